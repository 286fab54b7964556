import asyncio
import gc
import io
import logging

import pytest
from discord import app_commands

from wordslam.process import logs

WORD = "banana"


@pytest.fixture
def written():
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(logs.Discreet("the.bot.token"))
    logging.getLogger().addHandler(handler)
    yield handler.stream.getvalue
    logging.getLogger().removeHandler(handler)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Bot the.bot.token", "Bot …"),
        ("POST /api/v10/interactions/12/aW50-_Z/callback", "/interactions/12/…/callback"),
        ("url='http://127.0.0.1/webhooks/12/aW50?wait=1'", "/webhooks/12/…?wait=1'"),
        ("GET http://me:hush@127.0.0.1/api", "http://…@127.0.0.1/api"),
    ],
)
def test_tokens_and_passwords_are_left_out(written, text, shown):
    logging.getLogger("discord.http").warning("%s", text)
    assert written().endswith(f"{shown}\n")


async def test_an_error_shows_where_it_came_from_but_not_what_it_quotes(written):
    async def look_up(interaction):
        try:
            {}[WORD]
        except KeyError as error:
            raise app_commands.CommandInvokeError(command, error) from error

    command = app_commands.Command(name="card", description="Cards", callback=look_up)
    await asyncio.wait([asyncio.create_task(look_up(None))])
    gc.collect()
    assert "in look_up" in written()
    assert "KeyError" in written()
    assert WORD not in written()


def test_the_systems_errors_keep_their_text(written):
    logging.getLogger("wordslam").error("Failed", exc_info=OSError(28, "No space left"))
    assert "No space left" in written()
