"""/wordslam forget-me. Names are unlike any word, so that the database can be searched for them."""

import sqlite3

import discord
import pytest

from testkit.simulated.daily import DAY, Daily
from testkit.simulated.night import Night, answer, refusal
from testkit.simulated.split import WORDS, Split
from testkit.stored import contents, holding, query
from wordslam.store import erasure, games, remnants

NAMES = [f"Zq{letter}xv" for letter in "abcdefgh"]


@pytest.fixture
def here(night):
    return Night(night.env, night.bots, names=NAMES, locales=night.locales)


async def forget(night, person):
    result = await person.slash(night.home, "wordslam forget-me")
    assert result.response.ephemeral
    return result


def traces(person):
    return holding(person.id, person.name)


async def play(night):
    await night.start(rounds=1)
    await night.win_round("blue")


@pytest.mark.parametrize("minutes_later", [0, 60])
async def test_a_finished_game_and_its_statistics_lose_one_player_only(here, minutes_later):
    await play(here)
    await here.env.advance_time(60 * minutes_later)
    winner = here.guesser("blue")
    others = query("SELECT * FROM tallies WHERE user_id != ? ORDER BY user_id", winner.id)
    assert traces(winner) == {"games", "game_people", "tallies", "thread_players"}

    receipt = answer(await forget(here, winner))
    assert "statistics from 1 game\n- Your name and ID in 1 saved game" in receipt
    assert not traces(winner)
    assert query("SELECT * FROM tallies ORDER BY user_id") == others
    assert winner.name not in here.public()[0].text
    assert "no records" in answer(await forget(here, winner))


async def test_undo_a_restart_and_a_rematch_do_not_bring_them_back(here):
    await play(here)
    gone = here.players[-1]
    await forget(here, gone)
    assert "over" in refusal(await here.host.slash(here.home, "game undo"))
    await here.restart()
    await here.press(here.host, "Rematch")
    lobby = here.showing("Start").text
    assert [p for p in here.players if p.name in lobby] == [p for p in here.players if p != gone]
    assert "👤" not in lobby
    assert not traces(gone)


@pytest.mark.parametrize("mapped", [False, True])
async def test_a_seated_host_leaves_and_the_others_play_on(here, mapped):
    if mapped:
        await here.map_channels()
    await here.start(6, rounds=3)
    await here.win_round("blue")
    await here.host.slash(here.home, "game undo")
    await here.win_round("blue")

    assert f"left the game in {here.home.mention}" in answer(await forget(here, here.host))
    assert not traces(here.host)
    here.players.remove(here.host)
    await here.with_role("Mod", manage_messages=True).slash(here.home, "game undo")
    for _ in range(3):
        await here.win_round("orange")
    assert here.score == "Blue 0 – 3 Orange"
    assert not traces(here.host)
    assert {user for (user,) in query("SELECT user_id FROM tallies")} == {
        player.id for player in here.players
    }


async def test_a_leader_who_is_forgotten_mid_round_hands_the_word_on(here):
    await here.start(6)
    await here.begin_round()
    leader, word = here.leader["blue"], here.word
    await forget(here, leader)
    await here.guess("orange", word)
    assert here.score == "Blue 0 – 1 Orange"
    assert not traces(leader)


@pytest.mark.parametrize("players", [1, 2, 3])
async def test_the_small_formats_forget_in_mid_game_too(here, players):
    await here.start(players)
    if players > 1:
        await here.lead_alone()
    await here.env.advance_time(120)
    for player in here.players:
        await forget(here, player)
        assert not traces(player)
    assert "Everyone left" in here.said()


async def test_split_forgets_a_writer_a_describer_a_guesser_and_its_winner(here):
    split = Split(here)
    await split.start(7, length="quick")

    async def forgotten(player):
        await forget(here, player)
        split.players.remove(player)
        return player

    await split.write(here.host, WORDS[0])
    gone = [await forgotten(here.host)]
    await split.fill()
    await split.win_round()
    describer, _ = await split.begin_round()
    gone.append(await forgotten(describer))
    await split.win_round(guesser := split.guessers[0])
    gone.append(await forgotten(guesser))
    await here.with_role("Mod", manage_messages=True).slash(here.home, "game undo")
    await split.play_out(split.players[0])

    [(winner,), *_] = query("SELECT user_id FROM tallies WHERE won")
    others = query("SELECT * FROM tallies WHERE user_id != ? ORDER BY user_id", winner)
    gone.append(await forgotten(next(p for p in split.players if p.id == winner)))
    assert query("SELECT * FROM tallies ORDER BY user_id") == others
    await here.restart()
    await here.press(split.players[0], "Rematch")
    assert not any(map(traces, gone))


async def test_the_only_player_in_a_lobby_closes_it(here):
    await here.lobby(1)
    await forget(here, here.host)
    assert "closed" in here.said()
    assert not traces(here.host)


async def test_a_moderator_who_only_undid_a_result_is_forgotten_too(here):
    await play(here)
    moderator = here.with_role("Zqmodxv", manage_messages=True)
    await moderator.slash(here.home, "game undo")
    assert traces(moderator)
    await forget(here, moderator)
    assert not traces(moderator)


async def test_a_game_that_cannot_be_read_goes_whole(here):
    await play(here)
    query("UPDATE games SET snapshot = '?' || snapshot")
    await here.restart()
    assert "1 saved game" in answer(await forget(here, here.host))
    assert not traces(here.host)


async def test_other_servers_keep_their_records_until_the_button_is_pressed(here, night):
    night.people[0] = night.host = night.guild.add_member(here.host.user)
    await play(here)
    await play(night)

    receipt = (await forget(here, here.host)).response
    assert query("SELECT guild_id FROM tallies WHERE user_id = ?", here.host.id) == [
        (night.guild.id,)
    ]
    await here.restart()
    await here.host.click(receipt.message, label="Erase on every server")
    assert "Erased on every server" in here.private(here.host)[-1].text
    assert not traces(here.host)


async def test_daily_scores_and_the_streak_go_but_the_servers_streak_stays(here):
    daily = Daily(here)
    await daily.settle(daily_channel=here.home)
    for _ in range(2):
        await daily.solve(here.host)
        await here.env.advance_time(DAY)
    assert traces(here.host) == {"daily_plays"}

    assert "daily words from 2 days" in answer(await forget(here, here.host))
    assert not traces(here.host)
    await daily.wait_until(9)
    assert here.host.name not in here.public()[-1].text
    assert "streak: **2 days**" in here.public()[-1].text


async def test_someone_who_never_played_is_answered_at_once_and_touches_no_game(here, monkeypatch):
    await play(here)
    moderator = here.with_role("Zqmodxv", manage_messages=True)
    await moderator.slash(here.home, "game undo")
    await here.win_round("blue")
    await here.env.advance_time(60 * 60)
    stranger = here.guild.add_member(here.env.create_user("Stranger"))
    before, steps = contents(), []

    def watch(owner, name):
        original = getattr(owner, name)

        def noted(*args, **kwargs):
            steps.append(name)
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, noted)

    watch(discord.InteractionResponse, "defer")
    watch(erasure, "games_naming")
    watch(games, "load")
    receipt = (await forget(here, stranger)).response
    await stranger.click(receipt.message, label="Erase on every server")
    assert "no records of you on any server" in here.private(stranger)[-1].text
    assert steps == ["defer", "games_naming"] * 2
    assert contents() == before
    assert "games" in traces(moderator)


async def test_a_wipe_that_fails_says_so_and_the_next_looks_for_the_name_again(
    here, monkeypatch, caplog
):
    person, sought = here.people[1], []

    def fails_once(file, page_size, traces):
        sought.append(set(traces))
        if len(sought) == 1:
            raise sqlite3.OperationalError("disk I/O error")

    await Daily(here).solve(person)
    monkeypatch.setattr(remnants, "are_left", fails_once)
    assert "couldn't finish erasing" in answer(await forget(here, person))
    assert "disk I/O error" in caplog.text
    caplog.clear()
    assert "couldn't" not in answer(await forget(here, person))
    assert person.name.encode() in sought[1]
