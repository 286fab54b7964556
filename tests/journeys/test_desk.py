import pytest

from testkit.simulated.night import answer, refusal
from wordslam.demo.reading import Screen
from wordslam.packs import bundled


@pytest.fixture
async def blue(night):
    """Blue's leader, at the desk of a round that has just started."""
    await night.start(6, rounds=3)
    await night.begin_round(place=None)
    return night.leader["blue"]


def rows(night):
    lines = night.board("blue").text.replace("\N{NO-BREAK SPACE}", " ").splitlines()
    return [line.removeprefix("## ") for line in lines if line.startswith("## ")]


def guesses(night, leader):
    [message] = [s for s in night.private(leader) if "**Blue:**" in s.text]
    return message.text


def edits_of_private_panels(night):
    return sum(r.path.endswith("@original") for r in night.env.http_requests)


async def test_leaders_see_the_guess_card_and_may_pick_another_word(night):
    await night.start()
    await night.open_cards()
    blue, orange = night.leader.values()
    outdated, first = night.panel(blue), night.word
    assert "the die shows" in outdated.text
    await blue.slash(night.home, "card")
    await night.on_panel(blue, "Ready")

    [others] = night.panel(orange).menus.values()
    assert len(others) == 5
    await night.pick(orange, others[0])
    assert night.word == night.panel(orange).secret != first
    await night.on_panel(orange, "Ready")
    shown = await blue.click(outdated.message, label="Ready")
    assert Screen(shown.response.message).secret == night.word
    assert "WORD!" not in night.said(night.room("blue"))

    await night.on_panel(blue, "Ready")
    assert "They said it" in night.panel(orange).buttons
    for team in ("blue", "orange"):
        assert "🔵 WORD! 🟠 SLAM!" in night.board(team).text


async def test_every_card_is_in_one_of_six_sorted_menus(night, blue):
    menus = list(night.panel(blue).menus.values())
    assert len(menus) == 6
    assert all(menu == sorted(menu) for menu in menus)
    assert sorted(word for menu in menus for word in menu) == sorted(
        bundled.load("classic-en").deck.words
    )


async def test_the_board_follows_the_desk(night, blue):
    for word in ("food", "hot"):
        await night.pick(blue, word)
    await night.on_panel(blue, "New row")
    for word in ("fly", "not", "cold"):
        await night.pick(blue, word)
    await night.on_panel(blue, "Point")
    assert rows(night) == ["`FOOD` `COLD`", "`FLY` 👉 `NOT`"]
    assert night.board("orange").cards == []

    await night.on_panel(blue, "Edit")
    await night.pick(blue, "fly")
    await night.on_panel(blue, "← Move")
    await night.on_panel(blue, "← Move")
    await night.on_panel(blue, "Point")
    await night.pick(blue, "food")
    await night.on_panel(blue, "Remove")
    await night.on_panel(blue, "Done")
    assert rows(night) == ["👉 `FLY` `COLD`", "`NOT`"]

    await night.on_panel(blue, "Clear")
    assert rows(night) == []
    assert "Place a card first" in refusal(await night.on_panel(blue, "Edit"))
    await night.on_panel(blue, "Back")
    await night.on_panel(blue, "Undo")
    assert night.board("blue").cards == ["fly", "cold", "not"]
    assert sum(screen.is_board for screen in night.public(night.room("blue"))) == 1


async def test_the_type_box_holds_the_board_and_keeps_text_that_was_not_laid(night, blue):
    await blue.slash(night.home, "place", cards="yel plant")
    box = await night.on_panel(blue, "Type")
    assert "'value': 'yellow plant'" in str(box.modal)
    await blue.submit_modal(box, {"board": "yelow plant / food!"})
    assert "yelow → YELLOW" in night.panel(blue).text
    assert night.board("blue").cards == ["yellow", "plant", "food"]

    box = await night.on_panel(blue, "Type")
    assert "'value': 'yellow plant / food!'" in str(box.modal)
    await night.host.slash(night.home, "game pause")
    assert "paused" in refusal(await blue.submit_modal(box, {"board": "circle / food!"}))
    await night.host.slash(night.home, "game resume")
    box = await night.on_panel(blue, "Type")
    assert "'value': 'circle / food!'" in str(box.modal)
    await blue.submit_modal(box, {"board": "circle / food!"})
    assert rows(night) == ["`CIRCLE`", "👉 `FOOD`"]
    assert "`CIRCLE` /" in night.panel(blue).text


async def test_place_suggests_cards_to_leaders_alone(night, blue):
    async def suggested(person, typed):
        return [c["value"] for c in await person.autocomplete(night.home, "place", "cards", typed)]

    assert await suggested(blue, "food / yel") == ["food / yellow"]
    assert len(await suggested(blue, "")) == 25
    assert await suggested(night.guesser("blue"), "") == []


async def test_guesses_reach_both_leaders_without_redrawing_a_desk(night, blue):
    for leader in night.leader.values():
        await night.pick(leader, "food")
    redraws = edits_of_private_panels(night)
    await night.guess("blue", "quokka")
    await night.guess("orange", f"big {night.word}".lower() + " thing")
    assert edits_of_private_panels(night) == redraws
    for leader in night.leader.values():
        assert "Blue:** quokka" in guesses(night, leader)
        assert "big" in guesses(night, leader)
    assert "Blue guessed: quokka" in night.board("orange").text
    assert "close" not in night.board("blue").text.replace(night.word.lower(), "")


async def test_the_board_is_posted_afresh_once_chat_has_pushed_it_up(night, blue):
    await night.pick(blue, "food")
    for text in ("zzz", "yyy", "xxx", "vvv"):
        await night.guess("blue", text)
    assert night.room("blue").last_message.id == night.board("blue").message.id
    assert sum(screen.is_board for screen in night.public(night.room("blue"))) == 1


async def test_the_timer_is_proposed_shown_and_ends_the_round(night, blue):
    orange, word = night.leader["orange"], night.word
    await night.on_panel(blue, "60 s")
    await night.on_panel(orange, "Not yet")
    assert "No timer for now" in guesses(night, blue)
    await night.env.advance_time(15)
    assert "Time is up" not in night.board("blue").text

    await night.on_panel(blue, "60 s")
    assert "Blue wants a 60-second timer" in guesses(night, orange)
    await night.env.advance_time(10)
    countdown = f"<t:{int(night.env.now().timestamp()) + 60}:R>"
    assert countdown in night.board("orange").text
    assert countdown in guesses(night, blue)
    await night.env.advance_time(60)
    assert f"{word}\nTime is up" in night.said()
    assert night.score == "Blue 0 – 0 Orange"


async def test_an_offer_to_give_up_reaches_the_other_leader(night, blue):
    await night.on_panel(blue, "Give up")
    assert "wants to give up" in guesses(night, night.leader["orange"])
    await night.on_panel(blue, "Play on")
    assert all("give up" not in screen.text for screen in night.private(night.leader["orange"]))


async def test_when_the_round_ends_the_desk_sends_its_leader_to_guess(night, blue):
    await night.pick(blue, "food")
    await night.guess("blue", night.word)
    [panel] = night.private(blue)
    assert f"<#{night.room('blue').id}>" in panel.text
    assert panel.buttons == []


async def test_a_desk_older_than_its_token_works_at_the_next_press(night, blue):
    await night.pick(blue, "food")
    for _ in range(4):
        await night.env.advance_time(240)
        await night.guess("blue", "quokka")
    await night.guess("blue", "wombat")
    await night.pick(blue, "yellow")
    assert "wombat" in night.private(blue)[-1].text
    assert night.board("blue").cards == ["food", "yellow"]


async def test_a_wrong_press_gets_private_advice_and_changes_nothing(night, blue):
    old_desk = night.panel(blue)
    await blue.slash(night.home, "card")
    await night.pick(blue, "food")
    guesser, spectator, room = night.guesser("blue"), night.people[7], night.room("blue")
    elsewhere = night.guild.create_text_channel("elsewhere")
    before = night.said(), night.said(room)
    for result, advice in [
        (await blue.slash(room, "guess", text=night.word), "can't guess"),
        (await blue.slash(room, "place", cards="qqq"), "no card"),
        (await guesser.slash(room, "place", cards="food"), f"You guess in <#{room.id}>"),
        (await guesser.slash(night.home, "guess", text="zzz"), f"<#{room.id}>"),
        (await guesser.slash(elsewhere, "card"), f"Yours is in <#{night.home.id}>"),
        (await guesser.slash(room, "game resume"), "isn't paused"),
        (
            await night.guesser("orange").slash(night.room("orange"), "guess", text="zzz"),
            "first card",
        ),
        (await night.people[1].slash(night.home, "game stop"), "Only the host"),
        (await night.host.slash(night.home, "game start"), "already started"),
        (await night.host.slash(night.home, "game kick", player=spectator), "not in this game"),
        (await night.press(spectator, "Open my cards"), "Join"),
        (await spectator.slash(elsewhere, "game leave"), "`/slam`"),
    ]:
        assert advice in refusal(result)
    assert (night.said(), night.said(room)) == before

    await night.guess("blue", night.word)
    assert "earlier round" in refusal(await blue.click(old_desk.message, label="They said it"))
    assert night.score == "Blue 1 – 0 Orange"
    await night.host.slash(night.home, "game stop")
    assert "is over" in refusal(await blue.click(old_desk.message, label="Type"))


async def test_status_shows_the_score_and_the_order_of_leading(night, blue):
    status = answer(await night.people[7].slash(night.home, "game status"))
    assert "Blue 0 – 0 Orange" in status
    order = next(line for line in status.splitlines() if line.startswith(blue.name)).split(" → ")
    await night.pick(blue, "food")
    await night.guess("blue", night.word)
    night.read_the_call()
    assert order[1].startswith(night.leader["blue"].name)


async def test_place_leaves_nothing_below_a_desk_that_is_in_sight(night, blue):
    for card in ("food", "qqq", "yellow"):
        await blue.slash(night.home, "place", cards=card)
    [desk] = night.private(blue)
    assert "`FOOD` `YELLOW`" in desk.text


async def test_answers_to_place_in_another_channel_do_not_pile_up(night, blue):
    for card in ("food", "yellow", "plant"):
        await blue.slash(night.room("blue"), "place", cards=card)
    [receipt] = night.private(blue, night.room("blue"))
    assert receipt.text == "`FOOD` `YELLOW` `PLANT`"
    assert receipt.text in night.panel(blue).text
