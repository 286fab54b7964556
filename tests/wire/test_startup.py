"""The real process, as far as logging in."""

import asyncio
import shutil
import sqlite3
import ssl
import subprocess
import sys
from contextlib import closing

import pytest
from yarl import URL

from testkit.loopback.forked import ForkedBot
from testkit.loopback.limits import NO_LIMITS
from testkit.loopback.party import Party
from testkit.loopback.process import Bot
from testkit.loopback.server import Server
from wordslam.store.database import Database

pytestmark = pytest.mark.parametrize("server_options", [{"limits": NO_LIMITS, "latency": 0}])


async def complaint(bot):
    await bot.start(wait=False)
    assert await bot.ended() == 2, bot.log
    assert "Traceback" not in bot.log
    assert "secret" not in bot.log
    assert len(bot.log.splitlines()) <= 5
    return bot.log


@pytest.mark.parametrize(
    ("name", "value", "fix"),
    [
        ("DISCORD_TOKEN", "wrong.secret.token", "Reset Token"),
        ("WORDSLAM_EDIT_INTERVAL", "soon", "number of seconds"),
        ("WORDSLAM_DATABASE", f"{sys.executable}/wordslam.db", "Set WORDSLAM_DATABASE"),
    ],
)
async def test_a_fault_ends_in_a_few_lines_that_name_the_fix(bot, name, value, fix):
    bot.settings[name] = value
    assert fix in await complaint(bot)


async def test_an_api_that_does_not_answer_is_named(server, bot):
    server.api_url = "http://127.0.0.1:9/api/v10"
    assert "Check the network" in await complaint(bot)


async def test_a_gateway_that_does_not_answer_is_named(server, bot):
    server.gateway.url = "ws://127.0.0.1:9/gateway"
    assert "Check the network" in await complaint(bot)


async def test_a_file_that_is_no_database_is_left_as_it_is(bot):
    bot.database.write_text("my notes " * 100)
    assert "not a database" in await complaint(bot)
    assert bot.database.read_text() == "my notes " * 100


async def test_a_damaged_database_points_to_the_backup(bot):
    await (db := Database(bot.database)).open()
    [(page, size)] = await db.read(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'servers'"
    )
    await db.close()
    with bot.database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert "wordslam restore" in await complaint(bot)


async def test_a_metrics_port_that_is_taken_is_named(server, bot):
    bot.settings["WORDSLAM_METRICS_PORT"] = str(URL(server.api_url).port)
    assert "to a free port" in await complaint(bot)


async def test_a_database_from_a_newer_release_is_refused(bot):
    with closing(sqlite3.connect(bot.database)) as db:
        db.execute("PRAGMA user_version = 999")
    assert "newer wordslam" in await complaint(bot)


async def test_the_bot_offers_its_link_keeps_its_database_to_itself_and_stops_cleanly(
    server, bot, tmp_path
):
    await bot.start()
    (alias := tmp_path / "alias.db").symlink_to(bot.database)
    async with Bot(server, tmp_path, {"WORDSLAM_DATABASE": str(alias)}) as second:
        assert "already running" in await complaint(second)
    assert server.gateway.identifies == 1
    assert await bot.stop() == 0
    assert f"client_id={server.world.bot.id}" in bot.log
    assert "Traceback" not in bot.log
    assert "WARNING" not in bot.log


async def win_by_command(party):
    await party.place("blue")
    assert "/guess" in party.board("blue").text
    await party.guessers("blue")[0].slash(party.room("blue"), "guess", text=party.word)
    await party.until(lambda: party.score() == (1, 0))


async def test_without_the_intent_the_bot_says_so_and_plays(server, bot):
    server.world.application_flags = 0
    party = Party(server)
    await bot.start()
    assert "without the Message Content intent" in bot.log
    assert [request.route for request in server.requests].count("me") == 1
    await party.start()
    await party.begin_round()
    await win_by_command(party)


async def test_a_game_outlives_the_intent_being_switched_off(server, bot, party):
    await party.start()
    await party.begin_round()
    # The flags still allow it, so only the close code tells.
    server.gateway.hang_up(4014)
    await party.host.press(await party.until(lambda: party.showing("Resume"), 30), "Resume")
    assert "without the Message Content intent" in bot.log
    await party.begin_round()
    await win_by_command(party)


def registered(server):
    return {(command["name"], command["type"]): command for command in server.world.commands}


async def test_the_other_commands_of_a_token_are_kept_as_they_are(server, bot):
    theirs = [
        {"name": "roll", "type": 1, "description": "Dice", "name_localizations": {"de": "wurf"}},
        {"name": "slam", "type": 2, "description": ""},
        {"name": "game", "type": 1, "description": "Theirs"},
    ]
    owner = {"application_id": str(server.world.bot.id)}
    server.world.commands = theirs = [c | owner | {"id": str(n)} for n, c in enumerate(theirs, 1)]
    await bot.start()
    now = registered(server)
    assert [now["roll", 1], now["slam", 2]] == theirs[:2]
    assert now["slam", 1]["description_localizations"]["de"]
    assert now["game", 1]["options"]
    assert "had another /game" in bot.log
    await bot.restart()
    assert [request.route for request in server.requests].count("sync_commands") == 1


async def test_another_programs_command_is_left_for_it_to_answer(server, bot, party):
    server.world.commands.append({"id": "1", "name": "roll", "type": 1, "description": "Dice"})
    roll = party.host.slash(party.home, "roll")
    await party.start()
    assert str(roll.id) not in [request.path.get("interaction") for request in server.requests]
    assert "ERROR" not in bot.log


async def test_commands_that_another_program_removed_are_put_back(server, bot):
    await bot.start()
    server.world.commands = []
    await bot.restart()
    assert ("slam", 1) in registered(server)


@pytest.mark.parametrize(("status", "logged"), [(429, "Again in 3600 s"), (400, "refused")])
async def test_games_go_on_when_the_commands_cannot_be_registered(server, bot, status, logged):
    party = Party(server)
    await bot.start()
    await bot.kill()
    server.world.commands.remove(registered(server)["split", 1])
    server.faults.fail(status, 1, "sync_commands", wait=3600)
    await bot.start()
    await party.start()
    assert (logged in bot.log, "Traceback" in bot.log) == (True, False)
    assert await bot.stop() == 0


async def test_a_long_rate_limit_on_logging_in_says_how_long(server, bot):
    server.faults.fail(429, 1, "me", wait=600)
    assert "in 10 min" in await complaint(bot)


@pytest.mark.parametrize(
    ("status", "servers", "shards"), [(429, 1, 1), (404, 1, 1), (429, 1000, 2)]
)
async def test_the_bot_starts_without_discords_number_of_shards(
    server, bot, status, servers, shards
):
    party = Party(server)
    for _ in range(servers - 1):
        server.world.add_guild()
    server.faults.fail(status, 1, "gateway_bot", wait=23 * 3600)
    await bot.start(wait=False)
    async with asyncio.timeout(60):
        while 0 not in server.gateway.sessions:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    assert server.gateway.sessions[0].shard == [0, shards]
    await party.start()


@pytest.fixture
def self_signed(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    files = "-out", tmp_path / "certificate", "-keyout", tmp_path / "key"
    making = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
    subprocess.run([*making, *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(*files[1::2])
    return context


async def test_an_untrusted_certificate_is_not_blamed_on_the_network(
    server_options, self_signed, tmp_path
):
    async with (
        Server(**server_options, tls=self_signed) as server,
        ForkedBot(server, tmp_path) as bot,
    ):
        said = await complaint(bot)
    assert "Install Certificates.command" in said
    assert "Check the network" not in said
