"""Drop-in runs, from the command to the channel's record."""

import re

import pytest

from testkit.simulated.night import answer, refusal
from testkit.stored import holding
from wordslam.store import games


def run_of(night, channel=None):
    return night.bots[-1].services.tables.at(night.guild.id, (channel or night.home).id).game


def word(night, channel=None):
    """A crowd would know it from the cards."""
    return run_of(night, channel).phase.word.text


def board(night):
    return night.showing("Pause")


async def play_run(night, *winners, channel=None):
    channel = channel or night.home
    await night.host.slash(channel, "dropin")
    for person in winners:
        await person.send(channel, word(night, channel))
    await night.env.advance_time(180)
    return night.showing("Rematch", channel).text


async def test_one_command_shows_a_card_and_a_passer_by_scores(night):
    ben = night.people[1]
    assert "Anyone can guess" in answer(await night.host.slash(night.home, "dropin"))
    assert board(night).cards
    assert "Just guess" in refusal(await ben.slash(night.home, "game join"))
    assert "Only the host, Ana" in refusal(await night.press(ben, "Skip word"))

    first = word(night)
    close = f"{first} window" if first == "shop" else f"{first} shop"
    await ben.send(night.home, f"is it a {close}")
    assert f"{close}**" in board(night).text.partition("Close: ")[2]
    await night.env.advance_time(53)
    long_enough = sum(map(str.isalnum, first)) > 3
    hint = f"letters, starting with **{first[0].upper()}**" if long_enough else "letters\n"
    assert hint in board(night).text
    await ben.send(night.home, first)
    assert "**Ben** guessed it, for" in night.said()
    assert "Word 2 · 3 lives" in board(night).text

    await night.press(night.host, "Skip word")
    assert "**Ana** skipped it." in night.said()
    assert "Word 3 · 2 lives" in board(night).text
    assert "1\xa0word · ❤️❤️🖤" in answer(await ben.slash(night.home, "game status"))
    await night.press(night.host, "Pause")
    await night.press(night.host, "End the run")
    assert "A new record: 1\xa0word!\n**Ana** stopped it." in night.showing("Rematch").text
    assert "Pause" not in [label for screen in night.public() for label in screen.buttons]


async def test_of_200_guessers_at_once_the_first_who_is_right_wins(night, monkeypatch):
    crowd = [night.guild.add_member(night.env.create_user(f"Viewer{n}")) for n in range(200)]
    await night.host.slash(night.home, "dropin")
    saves, save = [], games.save
    monkeypatch.setattr(games, "save", lambda *a, **k: saves.append(a) or save(*a, **k))
    for winner in range(190, 197):
        right = word(night)
        for number, viewer in enumerate(crowd if winner < 192 else crowd[winner:]):
            text = right if viewer in crowd[winner:] else f"quokka {number}"
            night.env.backend.create_message(night.home.id, viewer.id, text)
        await night.env.settle()
    assert re.findall(r"Viewer(\d+)\*\* guessed it", night.said()) == [*map(str, range(190, 197))]
    assert len(saves) == 7
    assert len(night.public()) == 1 + 7 + 1

    await night.env.advance_time(180)
    end = night.showing("Rematch").text
    assert (end.count("Viewer"), "and 2 more who scored" in end) == (5, True)
    assert "Viewer" in answer(await night.host.slash(night.home, "wordslam leaderboard"))


async def test_a_streamer_leads_from_a_desk_that_hides_the_word(night):
    streamer, ben = night.people[:2]
    await streamer.slash(night.home, "dropin", lead="me")
    first = word(night)
    assert night.panel(streamer).secret == f"||{first.upper()}||"
    assert "Ana** is looking at the next word" in board(night).text
    assert "no private cards" in refusal(await night.press(ben, "Open my cards"))
    await night.on_panel(streamer, "Another word")
    assert word(night) != first

    await night.on_panel(streamer, "Ready")
    await night.pick(streamer, "food")
    await streamer.slash(night.home, "place", cards="yellow")
    assert board(night).cards == ["food", "yellow"]
    assert night.panel(streamer).secret == f"||{word(night).upper()}||"
    assert word(night).upper() not in night.said().split()
    await ben.send(night.home, word(night))
    assert "**Ben** guessed it, for 9 points!" in night.said()

    # The next word is there with no further tap, and the desk can move to a quiet channel.
    assert night.panel(streamer).secret == f"||{word(night).upper()}||"
    quiet = night.guild.create_text_channel("quiet")
    await streamer.slash(quiet, "card")
    for _ in range(3):
        await streamer.click(night.panel(streamer, quiet).message, label="Ready")
        await streamer.slash(quiet, "place", cards="red")
        assert board(night).cards == ["red"]
        await night.env.advance_time(120)
    assert "That was the third miss" in night.showing("Rematch").text
    assert not any(streamer.mention in screen.text for screen in night.public())
    assert "Only the host" in refusal(await night.press(ben, "Rematch"))
    await night.press(streamer, "Rematch")
    assert night.panel(streamer).secret


async def test_a_run_survives_a_restart(night):
    ben, cleo = night.people[1:3]
    await night.host.slash(night.home, "dropin")
    await ben.send(night.home, word(night))
    await night.env.advance_time(8)
    cards, second = board(night).cards, word(night)
    await night.restart()
    await night.env.advance_time(300)
    await cleo.send(night.home, second)
    assert "Cleo" not in night.said()
    await night.press(cleo, "Resume")
    assert board(night).cards == cards
    await cleo.slash(night.home, "guess", text=second)
    assert night.said().count("guessed it") == 2
    assert night.said().count("drop-in") == 1


async def test_a_run_whose_caller_has_left_survives_a_restart(night):
    ben = night.people[1]
    await night.host.slash(night.home, "dropin")
    await night.host.slash(night.home, "game leave")
    await night.restart()
    await night.press(ben, "Resume")
    await ben.send(night.home, word(night))
    assert "**Ben** guessed it" in night.said()


@pytest.mark.parametrize("settings", [{"WORDSLAM_MESSAGE_CONTENT": "off"}])
async def test_without_message_content_a_run_is_played_with_guess(night):
    await night.host.slash(night.home, "dropin")
    assert "with `/guess`" in board(night).text
    await night.people[1].slash(night.home, "guess", text=word(night))
    assert "**Ben** guessed it" in night.said()


async def test_a_seat_in_another_game_keeps_nobody_from_a_run(night):
    await night.lobby(2)
    other = night.guild.create_text_channel("other")
    assert "**Ben** · " in await play_run(night, night.people[1], channel=other)


async def test_the_channel_keeps_its_record(night):
    ben = night.people[1]
    assert "A new record: 2\xa0words!" in await play_run(night, ben, ben)
    await night.restart()
    assert "record is 2 words" in await play_run(night, ben)
    assert (
        "A new record: 3\xa0words!\nThat was the third miss.\nThe record was 2"
        in await play_run(night, ben, ben, ben)
    )
    other = night.guild.create_text_channel("other")
    assert "record" not in await play_run(night, channel=other)

    # Two press Rematch at once, and the record that it sets is undone.
    await night.press(ben, "Rematch")
    assert not (await night.press(night.host, "Rematch")).followups
    for _ in range(4):
        await ben.send(night.home, word(night))
    await ben.slash(night.home, "game undo")
    await ben.slash(night.home, "game stop")
    assert "record is 3 words" in await play_run(night)


async def test_forget_me_erases_a_scorer_and_the_caller(night):
    ana, ben, cleo = night.people[:3]
    await play_run(night, ben, cleo)
    for person in (ana, ben):
        assert "1 saved game" in answer(await person.slash(night.home, "wordslam forget-me"))
    assert holding(ana.id, '"Ana"', ben.id, '"Ben"') == set()
    assert holding(cleo.id) == {"games", "game_people", "tallies"}
    assert "record is 2 words" in await play_run(night)
