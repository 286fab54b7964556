"""Measure the referee's accuracy, speed and memory: python benchmarks/referee.py CASES.tsv

The cases are tab-separated, with the columns language, kind, answer, message and expected
("accept" or "reject"). As in a game, a message is accepted if it or one of its guesses is correct.
Times are CPU time, so that a busy machine does not count.
"""

import argparse
import csv
import resource
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

LONGEST_MESSAGE = 4000
REPEATS = 3

# Each is repeated to fill a message, and aims at one stage of the referee.
HOSTILE_UNITS = (
    *(
        "a",
        "a ",
        "banana ",
        "bananna, ",
        "is it ",
        "not a or ",
        "hmm ",
        "ab",
        "\n",
        " ",
        ",",
        "or ",
    ),
    *("1", "1,", "1.", "one ", "hundert", "zweiundzwanzig ", "i ", "ü", "ss ", "a-", "a'", "ha"),
    *("<", "<@1", "<:a", " :a", "](http://", "@", "*", "||a", ":D", "<3", "🍌", "a\u200b"),
    *("\u0301\u0316", "\uff9e\u0301", "\ufdfa", "\ufdfa ", "한", "⒛", "fermé ", "l'", "pas "),
)
HOSTILE_ANSWERS = (
    ("en", "banana", ("plantain", "yellow fruit")),
    ("en", "The Lord of the Rings", ("lord of rings", "lotr", "the two towers")),
    ("de", "Schneewittchen und die sieben Zwerge", ("Schneewittchen", "Die sieben Zwerge")),
    ("fr", "Blanche-Neige et les Sept Nains", ("Blanche-Neige",)),
    ("other", "Królewna Śnieżka", ()),
)

Case = dict[str, str]


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def seconds(call: Callable[[], object]) -> float:
    start = time.process_time()
    call()
    return time.process_time() - start


def hostile_messages() -> Iterator[str]:
    for unit in HOSTILE_UNITS:
        yield (unit * LONGEST_MESSAGE)[:LONGEST_MESSAGE]
    yield " ".join(f"b{number:x}n" for number in range(LONGEST_MESSAGE))[:LONGEST_MESSAGE]
    yield "".join(map(chr, range(0x4E00, 0x4E00 + LONGEST_MESSAGE)))
    # Short, but with many ways to tell filler from guess.
    for filler in ("hmm ", "ok lol ", "oh um ok er ah eh uh "):
        for guess in ("", "bananxx ", "lord of the rinxx ", "schneewitxen "):
            for words in (3, 6, 12, 18):
                padding = " ".join((filler * words).split()[:words])
                yield f"{padding} {guess}{padding}"


def report_accuracy(cases: list[Case], accepted: list[bool]) -> None:
    for language in ("all", *sorted({case["language"] for case in cases})):
        for expected, label in (("accept", "right"), ("reject", "wrong")):
            calls = [
                call
                for case, call in zip(cases, accepted, strict=True)
                if case["expected"] == expected and language in ("all", case["language"])
            ]
            share = sum(calls) / max(len(calls), 1)
            print(f"{language:3} {label} guesses accepted: {sum(calls)}/{len(calls)}, {share:.1%}")
    misses = Counter(
        case["kind"]
        for case, call in zip(cases, accepted, strict=True)
        if call != (case["expected"] == "accept")
    )
    print("misses by kind:", dict(misses.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    with parser.parse_args().cases.open(encoding="utf-8", newline="") as lines:
        cases = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))

    # Imported here, so that the libraries count towards the memory.
    baseline = peak_megabytes()
    from wordslam.words.chat import split_guesses
    from wordslam.words.referee import Verdict, holds_answer, judge, warm_up

    print(f"warm-up: {seconds(warm_up):.1f} s")

    calls = [
        partial(judge, case["answer"], case["message"], language=case["language"]) for case in cases
    ]
    times = sorted(map(seconds, calls))  # each case's first call, before anything is cached

    def is_accepted(case: Case) -> bool:
        message, language = case["message"], case["language"]
        return any(
            judge(case["answer"], text, language=language) is Verdict.CORRECT
            for text in (message, *split_guesses(message, language))
        )

    report_accuracy(cases, list(map(is_accepted, cases)))
    print(
        f"judge: median {statistics.median(times) * 1e6:.0f} µs, "
        f"p99 {times[len(times) * 99 // 100] * 1e3:.2f} ms, slowest {times[-1] * 1e3:.2f} ms"
    )

    slowest: dict[str, tuple[float, str]] = {}
    for message in hostile_messages():
        for language, answer, aliases in HOSTILE_ANSWERS:
            for call in (
                partial(judge, answer, message, aliases=aliases, language=language),
                partial(holds_answer, answer, message, aliases=aliases, language=language),
                partial(split_guesses, message, language),
            ):
                taken = statistics.median(seconds(call) for _ in range(REPEATS))
                name = call.func.__name__
                slowest[name] = max(slowest.get(name, (0, "")), (taken, message))
    for name, (taken, message) in slowest.items():
        print(f"{name}, slowest hostile message: {taken * 1e3:.1f} ms on {message[:24]!a}")
    print(f"memory: {peak_megabytes() - baseline:.0f} MB at its peak")


if __name__ == "__main__":
    main()
