"""`wordslam setup`, against the loopback server."""

import asyncio
import io
import stat
import sys
from pathlib import Path

import pytest

from testkit.loopback.limits import NO_LIMITS
from testkit.loopback.server import TOKEN, Server
from wordslam import cli, config
from wordslam.process import setup

EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
async def server(monkeypatch):
    async with Server(NO_LIMITS, latency=0) as running:
        monkeypatch.setenv("DISCORD_API_URL", running.api_url)
        yield running


@pytest.fixture
def dotenv(tmp_path):
    return tmp_path / ".env"


@pytest.fixture
def paste(server, monkeypatch, capsys):
    """Run the command, pasting each of these in turn. Gives its status and all that it printed."""

    async def run(*pastes, stdin=Terminal):
        waiting = list(pastes)

        def getpass(prompt):
            if not waiting:
                raise EOFError
            return waiting.pop(0)

        monkeypatch.setattr(setup, "getpass", getpass)
        monkeypatch.setattr(sys, "stdin", stdin("\n".join(pastes)))
        status = await asyncio.to_thread(cli.main, ["setup"])
        said = "".join(capsys.readouterr())
        assert TOKEN not in said
        return status, said

    return run


@pytest.mark.parametrize("stdin", [Terminal, io.StringIO])
async def test_a_good_token_is_saved_and_the_link_printed(server, paste, dotenv, stdin):
    status, said = await paste(TOKEN, stdin=stdin)
    assert (status, dotenv.read_text()) == (0, f"DISCORD_TOKEN={TOKEN}\n")
    assert stat.S_IMODE(dotenv.stat().st_mode) == 0o600
    assert f"client_id={server.world.bot.id}" in said
    assert "Intent is on" in said
    assert server.gateway.identifies == 0


async def test_an_intent_that_is_off_is_named_with_its_page(server, paste):
    server.world.application_flags = 0
    status, said = await paste(TOKEN)
    assert (status, "Intent is off" in said) == (0, True)
    assert f"applications/{server.world.bot.id}/bot" in said


@pytest.mark.parametrize(
    "pasted", [f" {TOKEN} ", f"<{TOKEN}>", f'DISCORD_TOKEN="{TOKEN}"', f"Bot {TOKEN}", TOKEN * 3]
)
async def test_a_clumsy_paste_is_understood(paste, pasted):
    await paste(pasted)
    assert config.load().token == TOKEN


@pytest.mark.parametrize("stdin", [Terminal, io.StringIO])
@pytest.mark.parametrize(
    ("pasted", "advice"),
    [
        ("old.reset.token", "does not accept"),
        ("1234567890123456789", "Application ID"),
        ("0f" * 32, "Public Key"),
        ("aB3-" * 8, "Client Secret"),
        ("\x16", "right-click"),
        ("", "Nothing was pasted"),
    ],
)
async def test_what_is_not_the_token_is_named_and_not_saved(paste, dotenv, pasted, advice, stdin):
    status, said = await paste(pasted, stdin=stdin)
    assert (status, advice in said, dotenv.exists()) == (2, True, False)


async def test_a_terminal_is_asked_again(paste):
    assert (await paste("old.reset.token", TOKEN))[0] == 0
    assert config.load().token == TOKEN


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (EXAMPLE, EXAMPLE.replace("\nDISCORD_TOKEN=\n", "\nDISCORD_TOKEN={}\n")),
        ("# für Jörg\r\nA='1'", "# für Jörg\r\nA='1'\r\nDISCORD_TOKEN={}\r\n"),
        ("A=1\r\nexport DISCORD_TOKEN = <the token>\r\nB=2", "A=1\r\nDISCORD_TOKEN={}\r\nB=2"),
    ],
    ids=["example", "no token", "bad token"],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
async def test_other_settings_stay(paste, dotenv, before, after, encoding):
    dotenv.write_bytes(before.encode(encoding))
    await paste(TOKEN)
    assert dotenv.read_bytes().decode() == after.replace("{}", TOKEN)


@pytest.mark.parametrize("file", [".env", ".env.txt", ".env.example"])
async def test_enter_takes_a_token_that_is_already_in_the_folder(paste, tmp_path, file):
    (tmp_path / file).write_text(f"DISCORD_TOKEN={TOKEN}")
    _, said = await paste("")
    assert f"There is a token in {file}." in said
    assert config.load().token == TOKEN


async def test_another_token_in_the_environment_is_pointed_out(paste, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "some.other.token")
    assert "and wins" in (await paste(TOKEN))[1]


@pytest.mark.parametrize(("status", "advice"), [(503, "Check the network"), (429, "in 10 min")])
async def test_when_discord_cannot_check_the_token_nothing_changes(
    server, paste, dotenv, status, advice
):
    dotenv.write_text("DISCORD_TOKEN=the.old.one")
    server.faults.fail(status, 1, wait=600)
    code, said = await paste(TOKEN)
    assert (code, advice in said, dotenv.read_text()) == (2, True, "DISCORD_TOKEN=the.old.one")


async def test_a_folder_named_like_the_file_is_named_before_any_question(server, paste, dotenv):
    dotenv.mkdir()
    status, said = await paste(TOKEN)
    assert (status, "is a folder" in said, server.requests) == (2, True, [])


@pytest.mark.parametrize("adds_bot", [False, True])
async def test_an_add_app_button_that_leaves_the_bot_out_is_named(server, paste, adds_bot):
    server.world.add_app_scopes += ["bot"] * adds_bot
    _, said = await paste(TOKEN)
    assert (f"{server.world.bot.id}/installation" in said) != adds_bot
