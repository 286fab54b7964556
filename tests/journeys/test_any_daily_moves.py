"""Somebody tries everything at the daily words, and never scores a word twice or for free."""

import re
from collections import Counter, defaultdict
from random import Random

import pytest

from testkit.simulated.daily import HOUR, Daily
from testkit.stored import query
from wordslam.clues.notation import reference
from wordslam.clues.solving import TRIES
from wordslam.packs import bundled
from wordslam.screens.text import word

CARDS = {w.text: len(reference(w.clue).words) for w in bundled.load("classic-en").words if w.clue}
ZONES = ["UTC", "Pacific/Pago_Pago", "Australia/Sydney", "Pacific/Kiritimati"]
MOVES = {"right": 4, "wrong": 6, "card": 3, "give up": 1, "forget": 3, "zone": 2, "wait": 2}


@pytest.mark.parametrize("seed", range(4))
async def test_seen_is_seen_and_there_are_no_free_tries(night, seed):
    daily, rng, cheat = Daily(night), Random(seed), night.host
    drawn, named, misses, most_cards, scored = set(), set(), Counter(), defaultdict(int), 0

    def look():
        text = daily.panel(cheat).text
        drawn.update(daily.words)
        named.update(each for each in drawn if f"**{word(each.upper())}**" in text)
        if number := re.search(r"Word (\d) of", text):
            current = daily.words[int(number[1]) - 1]
            # Whatever is in play has not been named, and has no card or try handed back.
            assert current not in named
            assert len(daily.panel(cheat).cards) >= most_cards[current]
            assert misses[current] < CARDS[current] - 1 + TRIES
            most_cards[current] = len(daily.panel(cheat).cards)
            return current
        return None

    def points():
        return query("SELECT total(score) FROM daily_plays")[0][0]

    for step, move in enumerate(rng.choices(list(MOVES), list(MOVES.values()), k=45)):
        await daily.open(cheat)
        current, before, cards = look(), points(), len(daily.panel(cheat).cards)
        if move == "forget":
            await cheat.slash(night.home, "wordslam forget-me")
        elif move == "zone":
            await daily.settle(timezone=rng.choice(ZONES))
        elif move == "wait":
            await night.env.advance_time(rng.uniform(0, 14) * HOUR)
        elif current:
            if move == "right":
                await daily.guess(cheat, current)
                assert points() - before == max(1, 11 - cards)
                scored += 1
            elif move == "wrong":
                await daily.guess(
                    cheat, rng.choice(["xyzzy{}", "xy,zzy{}", "a or b{}"]).format(step)
                )
                misses[current] += 1
                most_cards[current] = min(cards + 1, CARDS[current])
            elif move == "card" and cards < CARDS[current]:
                await daily.press(cheat, "Next card")
            else:
                await daily.give_up(cheat)
            look()
    assert scored
