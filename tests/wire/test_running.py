"""The process as its host knows it: shards, signals, a bad disk, backups, metrics and logs."""

import asyncio
import random
import re
import resource
import socket

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from testkit.loopback.crowd import KINDS, Crowd
from testkit.loopback.limits import ROOMY, Limits
from testkit.loopback.party import TEAMS, Party
from testkit.loopback.people import Person
from testkit.loopback.server import TOKEN
from wordslam import cli


@pytest.fixture
def server_options():
    return {"limits": ROOMY, "latency": 0.002}


class Monitor:
    def __init__(self, bot):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        bot.settings["WORDSLAM_METRICS_PORT"] = str(self.port)

    async def get(self, path):
        async with aiohttp.request("GET", f"http://127.0.0.1:{self.port}{path}") as response:
            return response.status, await response.text()

    async def until_health(self, status):
        async with asyncio.timeout(30):
            while (await self.get("/health"))[0] != status:  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def value(self, name, **labels):
        families = text_string_to_metric_families((await self.get("/metrics"))[1])
        samples = (sample for family in families for sample in family.samples)
        return next(s.value for s in samples if (s.name, s.labels) == (name, labels))


async def resume(party):
    notice = await party.until(lambda: party.showing("Resume"))
    await party.host.press(notice, "Resume")
    await party.until(lambda: not party.showing("Resume"))


@pytest.mark.parametrize("server_options", [{"limits": ROOMY, "latency": 0.002, "shards": 3}])
async def test_each_shard_plays_as_soon_as_it_is_up_and_alone_when_another_is_down(server, bot):
    monitor, parties = Monitor(bot), [Party(server, patience=30) for _ in range(3)]
    parties.sort(key=lambda party: (party.guild.id >> 22) % 3)
    await bot.start(wait=False)
    for shard, party in enumerate(parties):
        async with asyncio.timeout(30):
            while shard not in server.gateway.sessions:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        assert shard == 2 or (await monitor.get("/health"))[0] == 503
        await party.start(rounds=3)
        await party.win_round("blue")
    await monitor.until_health(200)
    assert [session.shard for session in server.gateway.sessions.values()] == [
        [0, 3],
        [1, 3],
        [2, 3],
    ]

    server.faults.drop_gateway(seconds=60, shard=1)
    await monitor.until_health(503)
    up = [await monitor.value("wordslam_shard_connected", shard=str(n)) for n in range(3)]
    assert up == [1, 0, 1]
    await asyncio.gather(parties[0].win_round("blue"), parties[2].win_round("orange"))
    assert (parties[0].score(), parties[2].score()) == ((2, 0), (1, 1))
    assert await bot.stop() == 0


async def test_on_a_failing_disk_a_game_pauses_and_then_plays_on(server, bot):
    monitor, party = Monitor(bot), Party(server)
    await bot.start()
    await party.start(rounds=2)
    await party.begin_round()
    await party.place("blue")

    # No file of the process's can take another byte.
    _, most = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, most))
    assert "nothing changed" in (await party.leader["blue"].pick(party.panel("blue"), "red")).text
    for channel in (party.home, *map(party.room, TEAMS)):
        notice = await party.until(lambda channel=channel: party.showing("Resume", channel))
        assert "went wrong" in notice.text
    assert "nothing changed" in (await party.host.press(notice, "Resume")).text
    others = Party(server)
    assert "nothing changed" in (await others.host.slash(others.home, "slam")).text
    await monitor.until_health(503)
    assert await monitor.value("wordslam_paused_games", why="broken") == 1
    assert await monitor.value("wordslam_errors_total") == 3

    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (most, most))
    await monitor.until_health(200)
    await resume(party)
    await party.place("blue", "yellow")
    assert party.board("blue").cards == ["food", "yellow"]
    party.guess("blue", party.word)
    await party.until(lambda: party.score() == (1, 0))
    assert await monitor.value("wordslam_games", state="playing") == 1
    assert await monitor.value("wordslam_requests_total", status="200") > 20
    assert "Traceback" not in bot.log


@pytest.mark.parametrize("server_options", [{"limits": Limits(), "latency": 0.05}])
async def test_sigterm_under_load_ends_it_cleanly_in_five_seconds(server, bot):
    chance = random.Random(1)
    crowds = [Crowd(server, kind, chance) for kind in [*KINDS] * 2]
    await bot.start()
    playing = asyncio.gather(*(crowd.play_out() for crowd in crowds))
    await crowds[0].until(lambda: any(crowd.placed for crowd in crowds), 60)
    # Requests that are being retried, and others that are never answered.
    server.faults.fail(502, 10, "send")
    await crowds[0].until(lambda: any(request.status == 502 for request in server.requests), 60)
    server.latency, earlier = 6, len(bot.log)
    assert await bot.stop(seconds=5) == 0
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)
    assert "Traceback" not in bot.log[earlier:]
    assert "ERROR" not in bot.log[earlier:]
    assert not bot.database.with_name("wordslam.db-wal").exists()


async def test_a_backup_of_a_live_game_is_restored_after_a_crash(bot, party):
    await party.start(rounds=3)
    await party.win_round("blue")
    await party.begin_round()
    await party.place("orange", "yellow")
    assert await asyncio.to_thread(cli.main, ["backup", "copy"]) == 0
    await party.place("orange", "plant")
    known, call = party.word, party.call()
    assert cli.main(["restore", "copy"]) == 2
    await bot.kill()
    assert cli.main(["restore", "copy"]) == 0
    await bot.start()
    await resume(party)
    await party.until(lambda: party.call().id > call.id)
    await party.begin_round()
    assert party.word != known
    await party.place("orange")
    party.guess("orange", party.word)
    await party.until(lambda: party.score() == (1, 1))


async def test_messages_from_after_a_backup_are_not_taken_for_the_restored_games(
    server, bot, party
):
    await party.start(rounds=5)
    await party.begin_round()
    assert await asyncio.to_thread(cli.main, ["backup", "copy"]) == 0
    for _ in range(2):
        await party.win_round("blue")
    await bot.kill()
    assert cli.main(["restore", "copy"]) == 0
    for channel in (party.home, *map(party.room, TEAMS)):
        assert party.score(channel) == (2, 0)
    await bot.start()
    await resume(party)
    for score in [(0, 1), (0, 2)]:
        await party.win_round("orange")
        for channel in (party.home, *map(party.room, TEAMS)):
            await party.until(lambda channel=channel, score=score: party.score(channel) == score)


async def test_the_log_and_the_self_test_say_why_private_panels_were_slow(server, bot, party):
    await party.start()
    limited = server.faults.fail(429, 1, "webhook_edit", wait=0.02)
    await party.begin_round()
    assert not limited.left
    asked = await Person(party.world, party.guild).slash(party.home, "wordslam-admin self-test")
    await party.until(lambda: "discord.py" in asked.text, 30)
    assert "passed" in asked.text
    assert "whole server shares" in asked.text
    assert "Private panels are slow" in bot.log


async def test_logs_and_metrics_hold_no_secret_up_to_a_revoked_token(server, bot):
    bot.settings["WORDSLAM_LOG_LEVEL"] = "debug"
    monitor, party = Monitor(bot), Party(server)
    await bot.start()
    server.faults.fail(429, 1, "callback", wait=0.01)
    await party.start(rounds=2)
    await party.begin_round()
    word = party.word
    server.faults.fail(404, 1, "callback", code=10062)
    party.leader["blue"].pick(party.panel("blue"), "red")
    await party.place("blue")
    party.guess("blue", "quokka")
    await party.guessers("blue")[0].slash(party.room("blue"), "guess", text="wombat")
    party.guess("blue", word)
    await party.until(lambda: party.score() == (1, 0))
    _, metrics = await monitor.get("/metrics")

    server.faults.revoke_token()
    assert await bot.ended() == 2
    assert "Reset Token" in bot.log
    assert server.gateway.identifies == 1
    assert sum(request.status == 401 for request in server.requests) <= 6
    assert " DEBUG " in bot.log
    for secret in (TOKEN, *server.world.interactions, "quokka", "wombat", "Cleo"):
        assert secret not in bot.log + metrics
    # A word such as "server" has other reasons to be there, but not as data.
    assert not re.search(rf"""(['"]|# ){re.escape(word)}\b""", bot.log, re.IGNORECASE)
