"""Measure Split's clue check: python benchmarks/fouls/score.py benchmarks/fouls/unseen.tsv

The cases are tab-separated, with the columns language, word, clue and expected ("fair" or a foul).
Times are CPU time, so that a busy machine does not count.
"""

import argparse
import csv
import itertools
import statistics
import string
import time
from collections.abc import Iterator
from pathlib import Path

from wordslam.languages import PLAYABLE
from wordslam.words.clues import foul
from wordslam.words.referee import warm_up
from wordslam.words.tokens import LONGEST_MESSAGE

# Each is repeated to fill a clue, and aims at one stage of the check. {} differs every time.
HOSTILE_UNITS = (
    *("a", "a ", "{} ", "sun{} ", "{}sonnenblumen{}kernbrotes ", "sunflow{} ", "s*{} ", "a-", "a'"),
    *("1", "1 ", "one ", "zweiundzwanzig ", "{}4 ", "a!", "{} letters ", "starts with {} "),
    *(":", " :a", "<@1", ") ", "ü", "а", "a\u200b", "\u0301\u0316", "\ufdfa", "한"),
)
HOSTILE_WORDS = (
    ("en", "sunflower"),
    ("en", "Snow White and the 7 Dwarfs"),
    ("de", "Sonnenblumenkernbrot"),
    ("de", "Schneewittchen und die sieben Zwerge"),
)
REPEATS = 3


def timed(word: str, clue: str, language: str) -> tuple[str, float]:
    start = time.process_time()
    call = foul(word, clue, language=language)
    return call or "fair", time.process_time() - start


def hostile_clue(unit: str, scraps: Iterator[str]) -> str:
    clue = ""
    while len(clue) < LONGEST_MESSAGE:
        clue += unit.replace("{}", next(scraps))
    return clue[:LONGEST_MESSAGE]


def report_accuracy(cases: list[dict[str, str]]) -> None:
    for language in ("all", *PLAYABLE):
        ours = [case for case in cases if language in ("all", case["language"])]
        for fair, label in ((False, "fouls caught"), (True, "fair clues refused")):
            calls = [c["call"] != "fair" for c in ours if (c["expected"] == "fair") == fair]
            share = sum(calls) / max(len(calls), 1)
            print(f"{language:3} {label}: {sum(calls)}/{len(calls)}, {share:.1%}")
    for case in cases:
        if case["call"] != case["expected"]:
            print("{word}: {clue!r} is {expected}, called {call}".format(**case))


def report_slowest() -> None:
    scraps = itertools.cycle(map("".join, itertools.product(string.ascii_lowercase, repeat=3)))
    times = {
        (word, unit): statistics.median(
            timed(word, hostile_clue(unit, scraps), language)[1] for _ in range(REPEATS)
        )
        for language, word in HOSTILE_WORDS
        for unit in HOSTILE_UNITS
    }
    slowest = max(times, key=times.__getitem__)
    print(f"slowest hostile clue: {times[slowest] * 1e3:.1f} ms on {slowest!a}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    with parser.parse_args().cases.open(encoding="utf-8", newline="") as lines:
        cases = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    warm_up()
    times = []
    for case in cases:
        case["call"], taken = timed(case["word"], case["clue"], case["language"])
        times.append(taken)
    report_accuracy(cases)
    times.sort()
    print(f"median {statistics.median(times) * 1e3:.2f} ms, ", end="")
    print(f"p99 {times[len(times) * 99 // 100] * 1e3:.2f} ms, slowest {times[-1] * 1e3:.2f} ms")
    report_slowest()


if __name__ == "__main__":
    main()
