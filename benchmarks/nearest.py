"""Measure how often a word that is no card gets a right card.

    python benchmarks/nearest.py [FILE] [--misses]

The file has the columns pack, typed and right_cards, separated by tabs. Words that no list
of cards.toml names are also counted apart, since the table can only estimate their cards.
"""

import argparse
import csv
import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

from wordslam.clues import meanings
from wordslam.clues.nearest import CardFinder
from wordslam.packs import bundled

SAMPLES = Path(__file__).parent / "meaning" / "nearest.tsv"


def offered(typed: str, pack: str) -> list[str]:
    deck = bundled.load(pack).deck
    finder = CardFinder(deck.words, deck.language)
    card = finder.named(typed) or finder.implied(typed)
    return [card] if card else finder.nearest(typed)


@cache
def listed(language: str) -> set[str]:
    lists = tomllib.loads((meanings.folder(language) / "cards.toml").read_text("utf-8"))
    lines = (*lists["synonyms"].values(), *lists["related"].values())
    return {meanings.key(word, language) for line in lines for word in line.split()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=SAMPLES)
    parser.add_argument("--misses", action="store_true", help="list words with a wrong first card")
    args = parser.parse_args()
    results = defaultdict(list)
    for row in csv.DictReader(args.file.read_text("utf-8").splitlines(), delimiter="\t"):
        cards = offered(row["typed"], row["pack"])
        right = [card in row["right_cards"].split() for card in cards]
        language = bundled.load(row["pack"]).deck.language
        is_listed = meanings.key(row["typed"], language) in listed(language)
        for group in ("all", language, *([] if is_listed else [f"{language}, in no list"])):
            results[group].append((any(right[:1]), any(right[:3])))
        if args.misses and not any(right[:1]):
            print(f"{row['typed']}: {' '.join(cards)}")
    for group, hits in sorted(results.items()):
        first, three = (sum(column) / len(hits) for column in zip(*hits, strict=True))
        print(f"{group}: {len(hits)} words, first {first:.0%}, in the top three {three:.0%}")


if __name__ == "__main__":
    main()
