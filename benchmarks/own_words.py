"""Measure what a leader's own words put on the board at once.

    python benchmarks/own_words.py [FILE] [--boards]

The file has the columns pack, word and typed (or clue), separated by tabs. An optional column,
misleading, names the cards that were judged to mislead. After a change, read the boards again.
"""

import argparse
import csv
from collections import Counter, defaultdict
from pathlib import Path

from wordslam.clues import notation, typed_text
from wordslam.clues.cards import Level, Word
from wordslam.packs import bundled

SAMPLES = Path(__file__).parent / "meaning" / "first-thoughts.tsv"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=SAMPLES)
    parser.add_argument("--boards", action="store_true", help="list what each text lays")
    args = parser.parse_args()
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    lines = args.file.read_text("utf-8").splitlines()
    for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
        deck, text = bundled.load(row["pack"]).deck, row.get("typed") or row["clue"]
        board = typed_text.interpret(text, deck, secret=Word(row["word"], Level.EASY)).board(deck)
        cards = board.words
        count = counts[row["pack"]]
        count.update({"texts": 1, "with two cards": int(len(cards) >= 2), "cards": len(cards)})
        if "misleading" in row:
            count["misleading"] += len(set(cards) & set(row["misleading"].split()))
        if args.boards:
            print(row["word"], text, notation.write(board), sep="\t")
    for pack, count in counts.items():
        print(f"{pack}:", ", ".join(f"{number} {what}" for what, number in count.items()))


if __name__ == "__main__":
    main()
