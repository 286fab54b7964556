import re

import discord
import pytest

from testkit.simulated.night import HIDDEN, Night, answer, refusal
from wordslam.demo.reading import Screen


def overwrites(night):
    channels = (night.env.bot.get_channel(room.id) for room in night.mapped.values())
    return [{target.id: each.pair() for target, each in c.overwrites.items()} for c in channels]


async def is_archived(night, team):
    return (await night.env.bot.fetch_channel(night.room(team).id)).archived


async def test_the_introductory_game_by_buttons_and_chat_in_threads(night):
    await night.start()
    ana, ben, cleo, dev = night.players
    assert [night.can_see(p, night.room("blue")) for p in night.players] == [1, 0, 1, 0]
    assert [night.can_see(p, night.room("orange")) for p in night.players] == [0, 1, 0, 1]

    led, words = [], set()
    for number, team in enumerate(["blue", "blue", "orange"] * 3 + ["blue"], start=1):
        assert f"Round {number} of 10" in night.showing("Open my cards").text
        await night.begin_round()
        word = night.word
        await night.pick(night.leader["orange"], "yellow")
        await night.guess(team, f"is it {word.lower()}?")
        for channel in (night.home, night.room("blue"), night.room("orange")):
            result = [s for s in night.public(channel) if "guessed it" in s.text][-1]
            assert word in result.text
            assert f"**{night.guesser(team).name}** guessed it" in result.text
            assert re.search(r"Blue[\w ]*: FOOD\.", result.alt_text)
            assert re.search(r"Orange[\w ]*: FOOD, YELLOW\.", result.alt_text)
            assert "`" not in result.text
        led.append(night.leader["blue"])
        words.add(word)

    assert led in ([ana, cleo] * 5, [cleo, ana] * 5)
    assert len(words) == 10
    assert "Blue wins!" in night.showing("Rematch").text
    assert night.score == "Blue 7 – 3 Orange"
    assert [await is_archived(night, team) for team in ("blue", "orange")] == [True, True]

    await night.press(dev, "Rematch")
    assert "already in" in refusal(await night.press(ben, "Rematch"))
    lobby = night.showing("Start").text
    assert "Ana (host), Cleo" in lobby
    assert "Ben, Dev" in lobby
    assert "Intro · 10 rounds" in lobby
    await night.press(ana, "Start")
    await night.win_round("orange")
    assert night.score == "Blue 0 – 1 Orange"


@pytest.mark.parametrize("settings", [{"WORDSLAM_MESSAGE_CONTENT": "off"}])
async def test_a_game_by_commands_alone_in_mapped_channels(night):
    ana, ben, cleo, dev = night.players = night.people[:4]
    await night.map_channels(
        {
            night.guild.default_role: HIDDEN,
            night.env.bot.user: discord.PermissionOverwrite(view_channel=True),
            ben: discord.PermissionOverwrite(view_channel=True, attach_files=False),
        }
    )
    as_it_was = overwrites(night)
    await ana.slash(night.home, "slam", rounds=2, level="expert")
    for player, team in ((ben, "orange"), (cleo, "orange"), (cleo, "blue"), (dev, "orange")):
        assert team.title() in answer(await player.slash(night.home, "game join", team=team))
    assert answer(await ana.slash(night.home, "game start")) == "The game is on!"
    assert [night.can_see(p, night.room("blue")) for p in night.players] == [1, 0, 1, 0]
    assert [night.can_see(p, night.room("orange")) for p in night.players] == [0, 1, 0, 1]

    for _ in range(2):
        night.read_the_call()
        for team, leader in night.leader.items():
            word = Screen((await leader.slash(night.room(team), "card")).response.message).secret
            await leader.slash(night.room(team), "game ready")
        await night.leader["orange"].slash(night.home, "place", cards="yellow plant / food!")
        assert night.board("orange").cards == ["yellow", "plant", "food"]
        assert "`/guess`" in night.board("orange").text
        wrong = await night.guesser("orange").slash(night.room("orange"), "guess", text="zzz")
        assert (wrong.ephemeral, answer(wrong)) == (
            False,
            f"**{night.guesser('orange').name}:** zzz",
        )
        await night.guesser("orange").slash(night.room("orange"), "guess", text=word)

    assert "Orange wins!" in night.said()
    assert night.score == "Blue 0 – 2 Orange"
    assert overwrites(night) == as_it_was
    assert night.home.threads == []


async def test_open_channels_are_closed_to_the_other_team_and_a_rematch_restores_them_too(night):
    await night.map_channels()
    await night.start(rounds=1)
    for _ in range(2):
        assert not night.can_see(night.host, night.room("orange"))
        await night.win_round("blue")
        assert overwrites(night) == [{}, {}]
        await night.press(night.host, "Rematch")
        await night.press(night.host, "Start")


async def test_a_tie_goes_to_a_tiebreaker(night):
    await night.start(rounds=2)
    await night.win_round("blue")
    await night.win_round("orange")
    assert "Tiebreaker 1" in night.showing("Open my cards").text
    await night.begin_round()
    await night.on_panel(night.leader["orange"], "They said it")
    assert f"Awarded by **{night.leader['orange'].name}**" in night.said()
    assert "Orange wins!" in night.showing("Rematch").text
    assert night.score == "Blue 1 – 2 Orange"


async def test_three_unsolved_tiebreakers_share_the_win_and_show_a_way_to_explain(night):
    await night.start(rounds=1)
    for _ in range(4):
        await night.begin_round()
        for leader in night.leader.values():
            await night.on_panel(leader, "Give up")
    assert night.said().count("One way:") == 4
    assert "Both teams win!" in night.showing("Rematch").text


async def test_two_games_at_once_keep_to_themselves(night):
    admin = night.with_role("Admin", manage_guild=True)
    await admin.slash(night.home, "wordslam-admin settings", language="en")
    other = Night(night.env, night.bots, night.guild, "spiele", ["Ida", "Jan", "Kai", "Lea"])
    await night.start(rounds=1)
    await other.start(rounds=1, pack="classic-de")
    assert f"<#{night.home.id}>" in refusal(await other.press(night.host, "Join"))
    await night.begin_round()
    await other.begin_round(place="Essen")
    await other.guess("blue", "Kuchenblech")
    assert "Kuchenblech" not in night.said(night.room("orange"))
    await other.guess("orange", other.word)
    await night.guess("blue", night.word)
    assert (night.score, other.score) == ("Blue 1 – 0 Orange", "Blue 0 – 1 Orange")


async def test_of_two_right_guesses_at_once_the_first_received_wins(night):
    await night.start(rounds=6)
    for teams in [("blue", "orange"), ("orange", "blue"), ("orange", "blue")]:
        await night.begin_round()
        word = night.word
        for team in teams:
            night.env.backend.create_message(night.room(team).id, night.guesser(team).id, word)
        await night.env.settle()
    assert night.score == "Blue 1 – 2 Orange"


async def test_undoing_the_deciding_call_reopens_the_threads(night):
    await night.start(rounds=1)
    await night.win_round("blue")
    await night.press(night.host, "Rematch")
    assert "`/game stop`" in refusal(await night.host.slash(night.home, "game undo"))
    await night.host.slash(night.home, "game stop")
    await night.host.slash(night.home, "game undo")
    assert "**Ana** undid the last result" in night.said()
    assert (night.score, await is_archived(night, "blue")) == ("Blue 0 – 0 Orange", False)
    await night.win_round("orange")
    assert "Orange wins!" in night.showing("Rematch").text
    assert await is_archived(night, "blue")


async def test_a_server_gets_fresh_words_in_its_next_game(night):
    words = []
    for _ in range(3):
        await night.start(level="intro", rounds=7)
        for _ in range(7):
            await night.begin_round()
            words.append(night.word)
            await night.on_panel(night.leader["blue"], "They said it")
    assert len(set(words)) == 21
