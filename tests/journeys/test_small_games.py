"""Word Slam for three, two and one, from the lobby to the end."""

import re

import discord

from testkit.simulated.night import answer, refusal
from wordslam.packs import bundled
from wordslam.screens.controls import Controls


async def test_the_lobby_says_which_game_each_headcount_gives(night):
    await night.lobby(1)
    assert "**Start** to practise" in night.showing("Start").text
    titles = []
    for person in night.people[1:4]:
        await night.press(person, "Join")
        titles.append(night.showing("Start").text.splitlines()[0])
    assert titles == [
        "## Word Slam: co-op for two",
        "## Word Slam for three",
        "## Word Slam: two teams",
    ]


async def test_three_play_through_a_restart_to_a_tiebreaker(night):
    await night.start(3, rounds=2)
    assert not night.home.threads
    first = await night.lead_alone()
    word = night.word
    assert "<t:" in night.showing("Open my cards").text
    assert night.showing("Open my cards").cards == ["food"]
    assert "can't guess" in refusal(await first.slash(night.home, "guess", text=word))

    await night.restart()
    await night.press(night.host, "Resume")
    await night.press(first, "Open my cards")
    assert night.word == word
    assert word not in night.said()
    await night.on_panel(first, "They said it")
    speaker = night.guesser("blue")
    picker = next(s for s in night.private(first) if "Who said it" in s.text)
    assert word not in picker.text
    await first.select(picker.message, [str(speaker.id)])
    assert f"**{speaker.name}** said it aloud" in night.said()

    await night.lead_alone()
    await night.env.advance_time(120)
    assert "Time is up." in night.said()

    third = await night.lead_alone()
    assert third not in (first, speaker)
    await speaker.send(night.home, night.word)
    end = night.showing("Rematch").text
    assert f"{speaker.name} wins!" in end
    assert f"{speaker.name}\xa02 · {first.name}\xa01 · {third.name}\xa00" in end
    assert "Time runs out" not in night.said()


async def test_the_desk_stays_within_reach_as_guesses_arrive(night):
    await night.start(3)
    leader = await night.lead_alone()
    for number in range(9):
        await night.guesser("blue").send(night.home, f"quokka {number}")

    def last_few():
        return [message.id for message in night.home.history(viewer=leader)[-4:]]

    assert night.showing("Open my cards").message.id in last_few()
    assert night.panel(leader).message.id not in last_few()
    await night.pick(leader, "yellow")
    assert night.panel(leader).message.id in last_few()
    assert sum(bool(screen.secret) for screen in night.private(leader)) == 1
    assert night.showing("Open my cards").cards == ["food", "yellow"]


async def test_a_lone_leaders_message_is_deleted(night):
    await night.start(3)
    leader = await night.lead_alone()
    await leader.send(night.home, "think of quokkas")
    assert "quokkas" not in [message.content[-7:] for message in night.home.history()]
    assert "explain with cards alone" in night.said()


async def test_two_play_together_through_a_restart_and_then_beat_their_best(night):
    await night.start(2, rounds=2)
    leader = await night.lead_alone()
    await night.on_panel(leader, "They said it")
    assert "1 word together" in night.said()
    await night.restart()
    await night.press(leader, "Resume")
    assert await night.lead_alone() is not leader
    await night.on_panel(night.leader["blue"], "Give up")
    assert "your score to beat" in night.showing("Rematch").text

    await night.press(leader, "Rematch")
    await night.press(night.host, "Start")
    assert "to beat is 1" in answer(await leader.slash(night.home, "game status"))
    for _ in range(2):
        await night.lead_alone()
        await night.guesser("blue").slash(night.home, "guess", text=night.word)
    assert "A new best!\nIt was 1 before.\n### 2 words together" in night.showing("Rematch").text


async def test_practice_starts_one_tap_after_the_command_and_survives_a_restart(night):
    await night.start(1, rounds=3)
    ana, ben = night.people[:2]
    first = night.showing("Next card").cards
    assert 1 <= len(first) <= 2
    await night.env.advance_time(7.5)
    assert night.showing("Next card").cards[:-1] == first

    await night.restart()
    await night.env.advance_time(100)
    assert "paused" in refusal(await night.press(ana, "Next card"))
    await night.press(ana, "Resume")
    await night.env.advance_time(40)
    [word, *_] = night.solve_practice()
    await ana.send(night.home, word)
    assert "**Ana** guessed it, for" in night.said()

    assert "not in this game" in refusal(await night.press(ben, "Skip word"))
    await night.press(ben, "Join")
    await night.press(ben, "Skip word")
    skipped = next(screen for screen in night.public() if "skipped it" in screen.text)
    name = skipped.text.splitlines()[0].removeprefix("# 🏳️ ")
    [clue] = [w.clue for w in bundled.load("classic-en").words if w.text.upper() == name]
    assert re.findall(r"\b[A-Z]+\b", skipped.alt_text) == re.findall(r"\w+", clue.upper())
    await night.env.advance_time(60)
    assert "**Ben** skipped it" in night.said()
    assert "Ben\xa00" not in night.said()
    assert "Ben" in night.public()[0].text
    assert "Next card" not in [label for screen in night.public() for label in screen.buttons]


async def test_in_practice_points_and_bests_go_to_who_earned_them(night):
    ana, ben = night.people[:2]

    async def practise(host, *winners):
        night.host = host
        await night.start(1, rounds=len(winners))
        for person in winners:
            game = night.bots[-1].services.tables.at(night.guild.id, night.home.id).game
            await person.send(night.home, game.phase.word.text)
        return night.showing("Rematch").text

    end = await practise(ana, ben, ben)
    assert "### Ben\xa0" in end
    assert "Ana" not in end
    assert "Best score: **0**" in answer(await ana.slash(night.home, "wordslam stats"))
    assert "A new best for Ana!\nIt was 0 before" in await practise(ana, ana, ben)
    bens_best = end.partition("Ben\xa0")[2].split()[0]
    assert f"Ben's best is still {bens_best}." in await practise(ben, ana, ana)


async def test_small_games_need_no_thread_permissions(night):
    no_threads = discord.PermissionOverwrite(
        create_private_threads=False, send_messages_in_threads=False
    )
    night.home = night.guild.create_text_channel(
        "plain", overwrites={night.guild.default_role: no_threads}
    )
    await night.start(3)
    await night.lead_alone()
    assert night.showing("Open my cards").cards == ["food"]


async def test_a_best_score_is_for_games_of_one_length(night):
    async def to_beat(rounds):
        await night.start(1, rounds=rounds)
        status = answer(await night.host.slash(night.home, "game status"))
        for _ in range(rounds):
            await night.press(night.host, "Skip word")
        return "to beat" in status

    assert [await to_beat(rounds) for rounds in (1, 2, 1)] == [False, False, True]


async def test_a_game_whose_words_run_out_says_so(night):
    admin = night.with_role("Admin", manage_guild=True)
    await night.import_pack(admin, "tiny", b"quokka\nwombat")
    await night.lobby(2, pack="tiny")
    assert "only 2 rounds" in night.showing("Start").text
    await night.press(night.host, "Start")
    for _ in range(2):
        await night.on_panel(await night.lead_alone(), "They said it")
    assert "no more words" not in night.showing("Rematch").text
    await night.host.slash(night.home, "game undo")
    assert "no more words" in night.showing("Rematch").text


async def test_a_button_that_no_longer_exists_gets_an_answer(night, monkeypatch):
    usual = Controls.id
    monkeypatch.setattr(Controls, "id", lambda *a, **k: usual(*a, **k).replace("said_it", "who"))
    await night.start(3)
    leader = await night.lead_alone()
    assert "`/card`" in refusal(await night.on_panel(leader, "They said it"))
