"""What each language adds to the bot's memory, and how long loading it holds the event loop."""

import asyncio
import gc
import os
import time

from benchmarks.speed.usage import memory_mb
from wordslam.app import create_bot  # noqa: F401 - so that the libraries are not counted
from wordslam.clues import guesser
from wordslam.clues.loading import load_language
from wordslam.clues.nearest import CardFinder
from wordslam.languages import PLAYABLE
from wordslam.packs import bundled
from wordslam.screens.languages import speaking
from wordslam.screens.text import counted
from wordslam.steps import in_turns


async def use(language):
    """All that a team game with a bot needs."""
    await load_language(language)
    with speaking(language):
        counted("packs.words", 1000)
    await asyncio.sleep(0.002)
    pack = bundled.load(bundled.classic(language))
    await in_turns(guesser.prepare(language, pack.words))
    CardFinder(pack.deck.words, language).nearest(pack.words[0].text)


async def main():
    print("language", "MB", "CPU s", "longest hold, ms", sep="\t")
    for language in PLAYABLE:
        gc.collect()
        memory, cpu, longest = memory_mb(os.getpid()), sum(os.times()[:4]), 0
        task = asyncio.create_task(use(language))
        while not task.done():
            # CPU time, which other processes on a busy machine do not inflate.
            before = time.process_time()
            await asyncio.sleep(0.001)
            longest = max(longest, time.process_time() - before)
        await task
        gc.collect()
        added, seconds = memory_mb(os.getpid()) - memory, sum(os.times()[:4]) - cpu
        print(language, f"{added:.1f}", f"{seconds:.1f}", f"{1000 * longest:.0f}", sep="\t")


if __name__ == "__main__":
    asyncio.run(main())
