"""Play a short game on SimCord and picture every screen, at phone and desktop width.

    .venv/bin/pip install "simcord[screenshot]"    # and Chromium on PATH
    .venv/bin/python -m scripts.screenshots FOLDER

FOLDER/round.png is the README's picture.
"""

import asyncio
import os
import shutil
import sys
from functools import partialmethod
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from PIL import Image
from playwright.async_api import BrowserType

from tests.journeys.night import Night
from wordslam.app import create_bot
from wordslam.packs import bundled

SIZES = {"phone": (390, 844), "desktop": (1000, 760)}
GAP = 12


async def picture_a_game(night, folder):
    async def shot(name, viewer, channel, target=None):
        async with night.env.preview(channel, viewers=[viewer], layout="channel") as preview:
            for device, size in SIZES.items():
                await preview.screenshot(
                    folder / f"{name}-{device}.png",
                    viewer=viewer,
                    target=target or channel.history(viewer=viewer)[-1],
                    mode="viewport",
                    viewport=size,
                    allow_incomplete=True,
                )

    host, home = night.host, night.home
    await night.lobby(6, level="intro", rounds=2)
    await shot("lobby", host, home)
    await shot("settings", host, home, await night.press(host, "Settings"))
    await night.press(host, "Start")
    await night.open_cards()
    blue, orange = night.leader["blue"], night.leader["orange"]
    await shot("card", blue, home)
    for leader in (blue, orange):
        await night.on_panel(leader, "Ready")
    await shot("slam", night.guesser("blue"), night.room("blue"))

    words = bundled.load("classic-en").words
    clue = next(word.clue for word in words if word.text.upper() == night.word)
    cards = set(clue.replace("!", "").split()) - {"/"}
    others = [word for word in words if word.text.upper() != night.word]
    others.sort(key=lambda word: -len(cards.intersection(word.clue.replace("!", "").split())))
    await blue.slash(home, "place", cards=clue)
    await orange.slash(home, "place", cards=" ".join(clue.split()[:2]))
    for word in others[2:4]:
        await night.guess("orange", word.text)
    for guesser, word in zip(night.guessers["blue"], others, strict=False):
        await guesser.send(night.room("blue"), word.text)
    await night.press(blue, "Open my cards")
    await shot("desk", blue, home)
    await shot("board", night.guesser("blue"), night.room("blue"))
    await shot("type", blue, home, await night.on_panel(blue, "Type"))
    await night.on_panel(orange, "60 s")
    await shot("timer", blue, home)
    await night.on_panel(blue, "Edit")
    await shot("editor", blue, home)
    await night.guess("blue", night.word.lower())
    await shot("result", night.guesser("blue"), night.room("blue"))

    await host.slash(home, "game pause")
    await host.slash(home, "game status")
    await shot("status", host, home)
    await night.press(host, "Resume")
    await night.begin_round()
    for leader in night.leader.values():
        await night.on_panel(leader, "Give up")
    await shot("winner", host, home)
    await host.slash(home, "wordslam help")
    await shot("help", host, home)


def side_by_side(folder, names):
    width, height = SIZES["phone"]
    sheet = Image.new("RGB", (len(names) * (width + GAP) - GAP, height), "white")
    for number, name in enumerate(names):
        sheet.paste(Image.open(folder / f"{name}-phone.png"), (number * (width + GAP), 0))
    return sheet


async def main(folder):
    BrowserType.launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
    bot = create_bot()
    try:
        async with simcord.run(bot) as env:
            await picture_a_game(Night(env, [bot]), folder)
    finally:
        await bot.close()
    side_by_side(folder, ["desk", "board", "result"]).save(folder / "round.png", optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ.update(WORDSLAM_DATABASE=f"{scratch}/pictures.db", WORDSLAM_EDIT_INTERVAL="0")
        destination = Path(sys.argv[1])
        destination.mkdir(parents=True, exist_ok=True)
        asyncio.run(main(destination))
