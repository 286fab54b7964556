"""Team rooms, where a test needs a bot or rate limits of its own."""

import shutil

import pytest

from testkit.loopback.limits import ROOMY, Rate
from testkit.loopback.party import OPEN, TEAMS, Party
from wordslam.store import files


@pytest.mark.parametrize(
    "server_options", [{"limits": ROOMY._replace(other=Rate(2, 4)), "latency": 0.002}]
)
async def test_leaders_are_called_once_the_rooms_are_open(server, party):
    await party.map_channels()
    open_at_the_call = []

    def watch(message):
        if OPEN in message.buttons:
            open_at_the_call.append([len(party.room(team).overwrites) for team in TEAMS])

    server.world.watchers[party.guild].append(watch)
    await party.host.slash(party.home, "slam")
    lobby = await party.until(lambda: party.showing("Start"))
    for person in party.people[1:]:
        await person.press(lobby, "Join")
    await party.host.press(lobby, "Start")
    await party.until(lambda: "letting everyone into" in party.said())
    await party.until(party.call)
    await party.until(lambda: "letting everyone into" not in party.said())
    assert open_at_the_call
    assert all(counts == [4, 4] for counts in open_at_the_call)


@pytest.mark.parametrize("server_options", [{"limits": ROOMY, "latency": 0.002}])
async def test_a_backup_from_before_a_game_leaves_no_overwrite_behind(server, bot, party, tmp_path):
    await party.map_channels()
    blue, orange = party.mapped.values()
    # An admin's own: the same three permissions for a member, and one denied to a player.
    admins = {party.guild.owner.id: (68608, 0), party.host.id: (0, 1 << 15)}
    server.world.change(blue, overwrites=dict(admins))
    files.back_up(bot.database, backup := tmp_path / "backup.db")
    await party.start()
    await bot.kill()
    for part in tmp_path.glob("wordslam.db*"):
        part.unlink()
    shutil.copy(backup, bot.database)
    await bot.start()
    await party.until(lambda: (blue.overwrites, orange.overwrites) == (admins, {}))


@pytest.mark.parametrize("server_options", [{"limits": ROOMY, "latency": 0.002}])
async def test_a_thread_that_takes_minutes_is_not_waited_for(server, bot):
    party = Party(server)
    await bot.start()
    server.faults.fail(429, 1, "create_thread", wait=240)
    await party.host.slash(party.home, "slam")
    lobby = await party.until(lambda: party.showing("Start"))
    for person in party.people[1:]:
        await person.press(lobby, "Join")
    await party.host.press(lobby, "Start")
    await party.until(party.call)
    assert not party.home.threads
