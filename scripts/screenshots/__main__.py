import argparse
import asyncio
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import AsyncMock

import pytest
import simcord
from playwright.async_api import async_playwright
from simcord.preview._capture import ManagedCapture

from scripts import screenshots
from scripts.screenshots import daily, dropin, evening, finales, left, nights, server, slam, split
from scripts.screenshots.camera import DESKTOP, PHONE, Camera
from testkit.simulated import simulator
from testkit.simulated.any_language import discord_locale
from wordslam.app import create_bot
from wordslam.languages import PLAYABLE

SCENES = {
    "teams": slam.teams,
    "private": evening.private,
    "bots": evening.bots,
    "evening": finales.evening,
    "three": slam.three,
    "coop": slam.coop,
    "practice": slam.practice,
    "dropin": dropin.runs,
    "split": split.game,
    "split-twelve": split.twelve,
    "daily": daily.days,
    "clue": left.clue,
    "night": nights.in_a_call,
    "server": server.commands,
}


async def picture(scene, language, folder, size):
    folder.mkdir(parents=True, exist_ok=True)
    bot = create_bot()
    try:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            with pytest.MonkeyPatch.context() as patch:
                # SimCord would start a browser for every screen, which takes most of the time.
                patch.setattr(ManagedCapture, "_ensure_browser", AsyncMock(return_value=browser))
                simulator.adjust(patch, lambda user: discord_locale(language))
                async with simcord.run(bot, settle_timeout=30) as env:
                    await scene(await Camera.set_up(env, bot, language, folder, size))
    finally:
        await bot.close()


parser = argparse.ArgumentParser(description=screenshots.__doc__.partition("\n")[0])
parser.add_argument("folder", type=Path)
parser.add_argument("scenes", nargs="*", metavar="scene", help=", ".join(SCENES))
parser.add_argument("--language", choices=PLAYABLE)
parser.add_argument("--desktop", action="store_const", const=DESKTOP, default=PHONE, dest="size")
args = parser.parse_args()

for language in [args.language] if args.language else PLAYABLE:
    for name in args.scenes or SCENES:
        with TemporaryDirectory() as scratch:
            os.environ.update(WORDSLAM_DATABASE=f"{scratch}/db", WORDSLAM_EDIT_INTERVAL="0")
            asyncio.run(picture(SCENES[name], language, args.folder / language, args.size))
