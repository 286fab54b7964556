"""A server removes the bot."""

import pytest
from simcord.backend import serializers

from testkit.simulated.daily import Daily
from testkit.simulated.night import Night, answer
from testkit.stored import contents, holding, query

DAY = 24 * 60 * 60


async def fill(night):
    """Leave something of every kind behind, and a game running."""
    await night.map_channels()
    await night.admin.slash(night.home, "wordslam-admin settings", level="expert")
    await night.start(rounds=3)
    await night.win_round("blue")


def traces(night):
    channels = [night.home, *night.mapped.values()]
    return holding(night.guild.id, *(thing.id for thing in (*channels, *night.people)))


async def tell(night, event, **payload):
    night.env.backend.emit(event, {"id": str(night.guild.id), **payload})
    await night.env.settle()


async def remove(night):
    """The server itself is kept, so that it can invite the bot back."""
    night.kept = night.env.backend.guilds.pop(night.guild.id)
    await tell(night, "GUILD_DELETE")


async def invite_back(night, event="join"):
    backend = night.env.backend
    backend.guilds[night.guild.id] = night.kept
    payload = serializers.guild_create_payload(backend, night.kept)
    # discord.py tells a join from the end of an outage by this field.
    await tell(
        night, "GUILD_CREATE", **payload | {"unavailable": None if event == "join" else False}
    )


async def reconnect(night, guilds):
    backend = night.env.backend
    user = serializers.user_payload(backend.bot_user)
    backend.emit("READY", {"user": user, "guilds": guilds, "shard": [0, 1]})
    await night.env.settle()


@pytest.mark.parametrize("restart", [False, True])
async def test_its_data_goes_after_thirty_days_and_no_other_servers(night, restart):
    other = Night(night.env, night.bots)
    await fill(other)
    await other.host.slash(other.home, "game stop")
    await fill(night)
    await night.import_pack(night.admin, "ours", b"quokka\nlighthouse\n")
    daily = Daily(night)
    await daily.settle(daily_channel=night.home)
    await daily.solve(night.host)
    await night.admin.slash(night.home, "wordslam-admin block", word="banana")
    night.env.backend.remove_guild(night.guild.id)
    await night.env.advance_time(20 * DAY)
    if restart:
        await night.restart()
    await night.env.advance_time(10 * DAY - 60)
    assert traces(night) >= {"servers", "tallies", "played_words", "team_channels", "packs"}
    assert traces(night) >= {"daily_words", "daily_plays", "morning_posts", "blocked_words"}
    theirs = {
        table: [row for row in rows if other.guild.id in row] for table, rows in contents().items()
    }

    await night.env.advance_time(120)
    assert not traces(night)
    assert all(set(theirs[table]) <= set(rows) for table, rows in contents().items())
    assert theirs["tallies"]


async def test_its_games_end_at_once_and_its_data_stays_if_the_bot_is_back_in_time(night):
    await fill(night)
    await remove(night)
    [(snapshot,)] = query("SELECT snapshot FROM games")
    assert "bot_removed" in snapshot

    await night.env.advance_time(DAY)
    await invite_back(night)
    assert "I was removed" in night.said()
    assert not query("SELECT * FROM earlier_access")
    await night.env.advance_time(60 * DAY)
    stats = await night.leader["blue"].slash(night.home, "wordslam stats")
    assert "Rounds led: **1**" in answer(stats)


@pytest.mark.parametrize("event", ["join", "available"])
async def test_the_days_count_from_the_latest_removal(night, event):
    await fill(night)
    await remove(night)
    await night.env.advance_time(20 * DAY)
    await invite_back(night, event)
    await remove(night)
    await night.env.advance_time(29 * DAY)
    assert traces(night)
    await night.env.advance_time(DAY + 1)
    assert not traces(night)


async def test_a_server_that_comes_back_too_late_starts_afresh(night):
    await fill(night)
    await remove(night)
    await night.env.advance_time(31 * DAY)
    await invite_back(night)

    assert "Expert" not in answer(await night.admin.slash(night.home, "wordslam-admin settings"))
    await night.admin.slash(night.home, "wordslam-admin channels", **night.mapped)
    await night.start()
    await night.win_round("orange")
    assert night.score == "Blue 0 – 1 Orange"


async def test_a_removal_while_the_bot_was_down_counts_from_its_start(night):
    await fill(night)
    del night.env.backend.guilds[night.guild.id]
    await night.restart()
    await night.env.advance_time(29 * DAY)
    assert traces(night)
    await night.env.advance_time(DAY + 1)
    assert not traces(night)


async def test_a_return_while_the_bot_was_down_is_noticed(night):
    await fill(night)
    await remove(night)
    night.env.backend.guilds[night.guild.id] = night.kept
    query("UPDATE servers SET removed_at = removed_at - ?", 40 * DAY)
    await night.restart()
    assert query("SELECT removed_at FROM servers") == [(None,)]
    assert "tallies" in traces(night)


async def test_an_outage_is_no_removal(night):
    await fill(night)
    await tell(night, "GUILD_DELETE", unavailable=True)
    await reconnect(night, [{"id": str(night.guild.id), "unavailable": True}])
    await night.env.advance_time(31 * DAY)
    assert query("SELECT removed_at FROM servers") == [(None,)]
    assert "tallies" in traces(night)


async def test_nothing_is_erased_until_every_shard_is_ready(night, monkeypatch):
    await fill(night)
    await remove(night)
    with monkeypatch.context() as patch:
        patch.setattr(night.bots[-1], "is_ready", lambda: False)
        await night.env.advance_time(31 * DAY)
    assert traces(night)
    await reconnect(night, [])
    assert not traces(night)
