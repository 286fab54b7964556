"""The bot that docs/hosting.md shows, as a process, with discord.py's own rate limiter."""

import re
import sys
from pathlib import Path

from testkit.loopback.faults import BLOCK_PAGE, DROP
from testkit.loopback.party import Party
from testkit.loopback.process import Bot

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
# The extension leaves connecting to the bot's owner, so it does not read the two addresses.
ON_LOOPBACK = """
from wordslam import config, private_api
settings = config.load()
private_api.redirect(settings.api_url, settings.gateway_url)
"""


async def test_the_documented_bot_plays_a_round_and_outlasts_faults(server, tmp_path):
    [example] = re.findall(r"```python\n(.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)
    party = Party(server)
    command = [sys.executable, "-u", "-c", ON_LOOPBACK + example]
    async with Bot(server, tmp_path, command=command) as bot:
        await bot.start()
        await party.start(rounds=1)
        await party.win_round("blue")
        assert party.score() == (1, 0)

        party = Party(server)
        blocked = server.faults.fail(BLOCK_PAGE, 1, "add_member")
        await party.start(rounds=1)
        await party.begin_round()
        dropped = server.faults.fail(DROP, 1, "callback")
        pick = await party.leader["blue"].pick(party.panel("blue"), "food")
        assert "food" in pick.text.lower()
        assert (blocked.left, dropped.left, party.showing("Resume")) == (0, 0, None)
    assert "Traceback" not in bot.log
