"""People playing with bots."""

from testkit.simulated.night import answer
from testkit.simulated.private import PrivateBoards
from wordslam.clues.notation import reference
from wordslam.packs import bundled


def clue_for(secret):
    return next(w.clue for w in bundled.load("classic-en").words if w.text.upper() == secret)


def words_that_begin_with(cards):
    words = (w for w in bundled.load("classic-en").words if w.level == "beginner")
    return [w.text for w in words if reference(w.clue).words[: len(cards)] == cards]


async def wait_for(night, text, count=1):
    for _ in range(30):
        if night.said().count(text) >= count:
            return
        await night.env.advance_time(6)
    raise AssertionError(night.said())


async def test_one_person_leads_a_bot_and_is_led_by_it(night):
    host = night.host
    await night.lobby(1, rounds=2)
    await night.press(host, "Add bot")
    assert all(part in night.showing("Start").text for part in ("co-op", "🤖 Bolt"))
    await night.press(host, "Start")

    await night.lead_alone(place="not")
    secret, posted = night.word, len(night.public())
    await host.slash(night.home, "place", cards="big red music")
    await night.env.advance_time(20)
    assert "**🤖 Bolt:** " in night.public()[-1].text
    assert len(night.public()) == posted
    await night.on_panel(host, "Clear")
    await host.slash(night.home, "place", cards=clue_for(secret))
    await wait_for(night, "**🤖 Bolt** guessed it")

    assert len(night.showing("Skip word").cards) == 1
    await night.env.advance_time(45)
    await host.send(night.home, ", ".join(words_that_begin_with(night.showing("Skip word").cards)))
    assert "2 words together" in night.showing("Rematch").text
    assert "bots" in answer(await host.slash(night.home, "wordslam stats"))
    assert host.name not in answer(await host.slash(night.home, "wordslam leaderboard"))
    await night.press(host, "Rematch")
    assert "🤖 Bolt" in night.showing("Start").text


async def test_two_friends_and_two_bots_race_in_threads_through_a_restart(night):
    await night.start(2, bots=2, rounds=2)
    await night.begin_round(place=None)
    await night.leader["blue"].slash(night.home, "place", cards="big red music")
    await night.env.advance_time(10)
    assert "🤖" in night.board("blue").text
    assert "Blue guessed" in night.board("orange").text
    await night.leader["orange"].slash(night.home, "place", cards=clue_for(night.word))
    await wait_for(night, "Blue 0 – 1 Orange")

    await night.env.advance_time(7)
    await night.restart()
    await night.press(night.host, "Resume")
    await night.env.advance_time(45)
    cards = night.board("orange").cards
    assert cards == night.board("blue").cards
    await night.leader["orange"].send(night.room("orange"), ", ".join(words_that_begin_with(cards)))
    assert "Orange wins" in night.showing("Rematch").text


async def test_a_host_tries_a_team_game_alone_on_private_boards(night):
    game = await PrivateBoards(night).start(1, bots=3, rounds=4, skill="gentle")
    await game.tap(night.host, "Ready")
    await wait_for(night, "Round 2 of 4")
    await night.env.advance_time(7)
    assert game.panel(night.host).cards
    assert "can't hear you" in game.panel(night.host).text
    await wait_for(night, "Round 3 of 4")
    assert game.panel(night.host).secret


async def test_split_after_a_game_with_bots_seats_only_the_people(night):
    await night.start(1, bots=1)
    await night.host.slash(night.home, "game stop")
    await night.press(night.host, "Play Split")
    assert "🤖" not in night.showing("Start").text
