"""Team games in one channel, each team's board in its players' own panels."""

import re
from random import Random

import pytest

from testkit.simulated.night import answer, refusal
from testkit.simulated.private import PrivateBoards


async def test_eight_play_aloud_for_40_minutes_with_one_tap_each_besides_leading(night):
    game = await PrivateBoards(night).start(8, rounds=21)
    for number in range(21):
        assert all(game.is_lowest(person) for person in night.players)
        blue, orange = await game.begin_round()
        assert [game.panel(person).cards for person in blue[1:]] == [["food"]] * 3
        assert [game.panel(person).cards for person in orange[1:]] == [["water"]] * 3
        await night.env.advance_time(115)
        await game.tap((blue, orange)[number % 2][0], "They said it")
    assert night.score == "Blue 11 – 10 Orange"
    assert not night.home.threads
    # Open my cards once each. Then, in each round, Ready twice and They said it once.
    assert game.taps == 8 + 21 * 3
    assert all("game is over" in game.panel(person).text for person in night.players)


async def test_no_public_message_shows_a_board_before_the_result(night):
    game = await PrivateBoards(night).start()
    before = night.said()
    blue, orange = await game.begin_round()
    assert night.said() == before
    await orange[1].send(night.home, game.panel(blue[0]).secret)
    assert "FOOD" in night.showing("Wrong call").alt_text
    assert night.score == "Blue 0 – 1 Orange"


async def test_a_panel_that_chat_buries_is_edited_at_once_and_moved_down_in_time(night):
    game = await PrivateBoards(night).start()
    blue, orange = await game.begin_round()
    for card in ("yellow", "plant"):
        for guess in ("pizza", "corn", "soup", "rice", "salt"):
            await orange[1].send(night.home, f"{guess} {card}")
        await night.pick(blue[0], card)
        assert game.panel(blue[1]).cards[-1] == card
    assert not game.is_lowest(blue[1])
    await night.env.advance_time(15)
    assert game.is_lowest(blue[1])


async def test_twenty_play_a_typed_game_with_no_chat(night):
    night.people += [night.guild.add_member(night.env.create_user(f"P{n}")) for n in range(13)]
    game, spectator = await PrivateBoards(night).start(20), night.people[20]
    await night.more(spectator, "Watch")
    blue, orange = await game.begin_round()
    word, before = game.panel(blue[0]).secret, len(night.home.history())
    assert "## `FOOD`" in str((await game.tap(blue[1], "Guess")).modal)
    for person, text in ((blue[1], "quokka, *wombat*"), (orange[1], f"{word} xl")):
        await game.guess(person, text)
    for person in (*blue[1:], *orange[1:], spectator):
        assert "**Blue:** quokka · " in game.panel(person).text
        assert "close" not in game.panel(person).text
        assert game.is_lowest(person)
    for leader in (blue[0], orange[0]):
        assert "quokka" in "".join(screen.text for screen in night.private(leader))
    assert len(night.home.history()) == before

    await game.guess(orange[2], word.lower())
    assert night.score == "Blue 0 – 1 Orange"


async def test_a_guess_that_was_begun_in_one_round_does_not_count_in_the_next(night):
    game = await PrivateBoards(night).start(6)
    blue, _ = await game.begin_round()
    forms = {person: await game.tap(person, "Guess") for person in blue[1:]}
    # SimCord takes no form from a message that is gone, so the panels stay where they are.
    night.bots[-1].services.panels._follow_ups.hold(night.guild.id, 600)
    await game.tap(blue[0], "They said it")
    await night.env.advance_time(2)
    blue, _ = await game.begin_round()
    slow = next(person for person in blue[1:] if person in forms)
    await slow.submit_modal(forms[slow], {"guess": game.panel(blue[0]).secret})
    assert night.score == "Blue 1 – 0 Orange"


async def test_the_bot_says_once_that_chat_buries_the_boards(night):
    game = await PrivateBoards(night).start(6)
    for told in (0, 1):
        blue, _ = await game.begin_round()
        for number in range(4):
            await game.guess(blue[2], f"wombat {number}")
        for number in range(4):
            assert night.said().count("Press **Guess**") == told
            await blue[1].send(night.home, f"quokka {number}")
        assert night.said().count("Press **Guess**") == 1
        await game.tap(blue[0], "They said it")


@pytest.mark.parametrize("settings", [{"WORDSLAM_EDIT_INTERVAL": "20"}])
async def test_guesses_wait_for_the_edit_interval_and_a_card_takes_them_along(night):
    game = await PrivateBoards(night).start()
    blue, orange = await game.begin_round()
    await game.guess(orange[1], "quokka")
    assert "quokka" not in game.panel(blue[1]).text
    await night.pick(blue[0], "yellow")
    assert "quokka" in game.panel(blue[1]).text
    await game.guess(orange[1], "wombat")
    await night.env.advance_time(45)
    assert "wombat" in game.panel(blue[1]).text


@pytest.mark.parametrize("boards", ["private", "channels"])
async def test_a_second_tap_never_stacks_a_second_private_line(night, boards):
    await night.start(boards=boards)
    for person in night.people[:5]:
        for label in ("Open my cards", "More", "Join" if person in night.players else "More"):
            await night.press(person, label)
            once = len(night.private(person))
            await night.press(person, label)
            assert len(night.private(person)) == once > 0
        await night.press(person, "Open my cards")
        assert len(night.private(person)) == 1


async def test_guess_and_open_my_cards_bring_the_panel_down(night):
    game = await PrivateBoards(night).start()
    blue, orange = await game.begin_round()
    await blue[1].slash(night.home, "guess", text="quite wrong")
    assert game.is_lowest(blue[1])
    assert not game.is_lowest(orange[1])
    await night.press(orange[1], "Open my cards")
    assert game.is_lowest(orange[1])
    assert game.panel(orange[1]).cards == ["water"]


async def test_a_panel_asks_for_a_tap_and_says_so_when_it_lapses(night):
    game = await PrivateBoards(night).start(6)
    blue, _ = await game.begin_round()

    async def lead_for(minutes):
        for _ in range(minutes):
            await night.env.advance_time(60)
            await night.on_panel(blue[0], "Point")

    await lead_for(12)
    assert game.panel(blue[1]).buttons == ["Guess"]
    await lead_for(2)
    await game.tap(blue[1], "Keep my cards open")
    await lead_for(2)
    assert (game.panel(blue[1]).cards, game.panel(blue[1]).buttons) == (["food"], ["Guess"])
    assert "stopped updating" in game.panel(blue[2]).text
    await night.on_panel(blue[0], "They said it")
    assert blue[2].mention in night.showing("More").text
    await blue[2].slash(night.home, "card")
    assert re.search("you lead Blue|You guess for Blue", game.panels(blue[2])[-1].text)


async def test_the_tap_is_asked_for_between_rounds_where_there_is_one_in_time(night):
    game = await PrivateBoards(night).start(8)
    blue, _ = await game.begin_round()
    for _ in range(3):
        await night.env.advance_time(220)
        await night.on_panel(blue[0], "Point")
    await night.on_panel(blue[0], "They said it")
    assert sum("Keep my cards open" in game.panel(person).buttons for person in blue) == 2


async def test_after_a_restart_one_tap_each_brings_the_boards_back(night):
    game = await PrivateBoards(night).start()
    blue, orange = await game.begin_round()
    await night.restart()
    await night.press(blue[1], "Resume")
    assert all(person.mention in night.showing("More").text for person in night.players)
    await game.open_all()
    await night.pick(blue[0], "yellow")
    assert game.panels(blue[1])[-1].cards == ["food", "yellow"]
    assert game.panels(orange[1])[-1].cards == ["water"]


async def test_a_late_joiner_gets_a_panel_with_one_tap(night):
    game = await PrivateBoards(night).start()
    await game.begin_round()
    late = night.people[4]
    await night.more(late, "Join")
    assert game.panel(late).cards == ["food"]
    assert "from the next round" in game.panel(late).text


@pytest.mark.parametrize("boards", ["private", "channels"])
async def test_a_spectator_watches_both_boards_and_never_the_word(night, boards):
    game, spectator = PrivateBoards(night), night.people[7]
    if boards == "private":
        await game.start()
        await night.more(spectator, "Watch")
        word = game.panel((await game.begin_round())[0][0]).secret
    else:
        await night.start()
        await night.more(spectator, "Watch")
        await night.begin_round()
        word = night.word
    assert len(game.panel(spectator).cards) == 2
    assert word not in game.panel(spectator).text
    assert "both boards" in refusal(await night.more(spectator, "Join"))
    assert "You're playing" in refusal(await night.more(night.host, "Watch"))


async def test_a_leader_can_credit_who_spoke(night):
    game = await PrivateBoards(night).start(6)
    blue, _ = await game.begin_round()
    await game.tap(blue[0], "They said it")
    panel = game.panel(blue[0])
    await blue[0].select(panel.message, [str(blue[2].id)], custom_id=next(iter(panel.menus)))
    assert f"**{blue[2].name}** said it for **Blue**" in night.said()
    assert "Right guesses: **1**" in answer(await blue[2].slash(night.home, "wordslam stats"))


async def test_a_voice_calls_chat_gets_private_boards_and_the_lobby_says_so(night):
    night.home = night.guild.create_voice_channel("call")
    await night.lobby(4)
    assert "Private boards" in night.showing("Start").text
    await night.press(night.host, "Start")
    game = PrivateBoards(night)
    await game.open_all()
    blue, _ = await game.begin_round()
    assert game.panel(blue[1]).cards == ["food"]


async def test_threads_refused_at_start_give_private_boards_with_a_word_of_why(night):
    await night.lobby(4)
    assert "thread of its own" in night.showing("Start").text
    night.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=5)
    await night.press(night.host, "Start")
    assert "private boards" in night.showing("Open my cards").text
    game = PrivateBoards(night)
    await game.open_all()
    blue, _ = await game.begin_round()
    await blue[1].send(night.home, game.panel(blue[0]).secret)
    assert night.score == "Blue 1 – 0 Orange"


async def test_the_lobby_offers_private_boards_when_somebody_sees_both_channels(night):
    await night.lobby(4)
    await night.press(night.with_role("Owner", administrator=True), "Join")
    assert "nobody can peek" in night.showing("Start").text
    await night.press(night.host, "Private boards")
    assert "can see both" not in night.showing("Start").text
    await night.press(night.host, "Start")
    assert not night.home.threads


@pytest.mark.parametrize("seed", range(2))
async def test_joins_leaves_and_idling_never_make_the_game_stick(night, seed):
    rng, game = Random(seed), await PrivateBoards(night).start(5, rounds=3)
    for _ in range(25):
        person, act = (
            rng.choice(night.people),
            rng.choice(["join", "leave", "ready", "card", "idle"]),
        )
        if act == "idle":
            await night.env.advance_time(rng.choice([50, 400, 1000]))
        elif act != "leave" or person is not night.host:
            result = await person.slash(night.home, "card" if act == "card" else f"game {act}")
            assert result.acknowledged
    for command in ("game join", "game resume"):
        for person in night.people:
            await person.slash(night.home, command)
    for _ in range(6):
        if "Rematch" in night.public()[-1].buttons:
            break
        for command in ("card", "game ready"):
            for person in night.people:
                await person.slash(night.home, command)
        leader = next(
            p for p in night.people if any("They said it" in s.buttons for s in game.panels(p)[-1:])
        )
        await night.pick(leader, "food")
        await night.on_panel(leader, "They said it")
    assert "Rematch" in night.public()[-1].buttons


async def test_after_an_undo_of_the_last_round_guessers_are_asked_back(night):
    game = await PrivateBoards(night).start(rounds=1)
    blue, _ = await game.begin_round()
    await game.tap(blue[0], "They said it")
    await night.host.slash(night.home, "game undo")
    assert blue[1].mention in night.showing("More").text
