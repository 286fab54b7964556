"""Registers the slash commands with Discord, beside any others that the application has."""

import asyncio
import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from wordslam import private_api
from wordslam.delivery.limits.answers import retry_after
from wordslam.process.failures import CONNECTION_FAILURES
from wordslam.store import commands as digests
from wordslam.store.database import Database
from wordslam_cogs.translator import Translator

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60
# Discord fills these in when it lists a command. They are no part of the command's definition.
_READ_ONLY = ("application_id", "version", "name_localized", "description_localized")


async def sync_until_done(tree: app_commands.CommandTree[Any], db: Database) -> None:
    """The bot plays meanwhile, with the commands that Discord has from its last start."""
    while (seconds := await _try_to_sync(tree, db)) is not None:  # noqa: ASYNC110
        await asyncio.sleep(seconds)


async def _try_to_sync(tree: app_commands.CommandTree[Any], db: Database) -> float | None:
    """Gives the seconds until the next try, if one is needed and could help."""
    try:
        await _sync(tree, db)
    except CONNECTION_FAILURES as error:
        seconds = retry_after(error)
        if seconds is None and isinstance(error, discord.HTTPException) and error.status < 500:
            log.error("Discord refused the slash commands, so some may be missing: %s", error)
            return None
        seconds = seconds or _RETRY_SECONDS
        log.warning("Cannot register the slash commands (%s). Again in %.0f s.", error, seconds)
        return seconds
    except Exception:
        log.exception("Cannot register the slash commands")
    return None


async def _sync(tree: app_commands.CommandTree[Any], db: Database) -> None:
    """Discord limits how often commands are created, so they are sent only when they differ."""
    application_id = tree.client.application_id
    ours = await private_api.command_payloads(tree, Translator())
    digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
    listed = {_key(command): command for command in await private_api.fetch_commands(tree.client)}
    # The digest alone would not show that another program on this token has removed them.
    all_listed = all(_key(command) in listed for command in ours)
    last_digest = await digests.synced(db, application_id)
    if all_listed and last_digest == digest:
        return
    for command in ours:
        namesake = listed.pop(_key(command), command)
        if last_digest is None and namesake["description"] != command["description"]:
            log.warning("This application had another /%s, which is replaced.", command["name"])
    if listed:
        names = ", ".join(name for name, _ in listed)
        log.info("Keeping this application's other commands: %s", names)
    # Discord deletes every command that the request leaves out.
    others = [
        {field: value for field, value in command.items() if field not in _READ_ONLY}
        for command in listed.values()
    ]
    await private_api.replace_commands(tree.client, ours + others)
    await digests.mark_synced(db, application_id, digest)


def _key(command: dict[str, Any]) -> tuple[str, int]:
    """A slash command and an entry in a context menu may have the same name."""
    return command["name"], command.get("type", discord.AppCommandType.chat_input.value)
