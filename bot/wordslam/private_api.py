"""Work that discord.py and Python would do by default, and that this bot has no use for."""

import gc
from typing import Any

import discord

# Every screen is a cycle of objects. Few outlive a young collection this rare, and those that do
# must not wait for long.
_COLLECTION_THRESHOLDS = 5000, 3, 3


def skip_own_screens(client: discord.Client) -> None:
    """The gateway sends each screen back, with every edit and every press, to be parsed in full."""
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def without_screen(data: dict[str, Any]) -> None:
        if "message" in data:
            data = data | {"message": data["message"] | {"components": []}}
        parse_interaction(data)

    parsers["INTERACTION_CREATE"] = without_screen
    # An edit is never a guess.
    parsers["MESSAGE_UPDATE"] = lambda data: None


def tune_collector() -> None:
    """For the bot's own process, once it has loaded what it keeps for good."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
