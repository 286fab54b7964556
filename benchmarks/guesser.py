"""Measure how soon a bot guesses a board's word, and what its guesses cost.

    python benchmarks/guesser.py [FILE] [--skill sharp] [--without-clues]

The file has the columns pack, word and board, separated by tabs. A pack named own-en stands for a
server's own list: the words of its rows, among classic-en's, and none with a clue.
"""

import argparse
import csv
import random
import time
from collections import defaultdict
from pathlib import Path

from msgspec.structs import replace

from wordslam.clues import notation
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Level, Pack, Word
from wordslam.clues.guesser import Guesser, Skill
from wordslam.packs import bundled
from wordslam.steps import at_once

SAMPLES = Path(__file__).parent / "meaning" / "boards.tsv"
OWN = "own-en"
OWN_SIZE = 700
SWAPS = 5
WITHIN = (1, 3, 10)


def own_pack(texts: set[str]) -> Pack:
    classic = bundled.load("classic-en")
    others = sorted({word.text for word in classic.words} - texts)
    filling = random.Random(0).sample(others, max(OWN_SIZE - len(texts), 0))
    return Pack(tuple(Word(text, Level.EASY) for text in (*texts, *filling)), classic.deck)


def swapped(board: Board, deck: Deck, chance: random.Random) -> Board:
    gone = chance.choice(board.words)
    new = chance.choice([card for card in deck.words if card not in board.words])
    rows = tuple(tuple(new if card == gone else card for card in row) for row in board.rows)
    return Board(rows, new if board.pointer == gone else board.pointer)


def shares(ranks: list[int]) -> str:
    return " / ".join(f"{100 * sum(r <= most for r in ranks) / len(ranks):.0f}" for most in WITHIN)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=SAMPLES)
    parser.add_argument("--skill", type=Skill, choices=list(Skill), default=Skill.SHARP)
    parser.add_argument("--without-clues", action="store_true")
    args = parser.parse_args()
    boards = defaultdict(list)
    for row in csv.DictReader(args.file.read_text("utf-8").splitlines(), delimiter="\t"):
        boards[row["pack"]].append((row["word"], notation.reference(row["board"])))

    chance = random.Random(1)
    ranks: dict[str, dict[bool, list[int]]] = defaultdict(lambda: defaultdict(list))
    for name, cases in boards.items():
        pack = own_pack({word for word, _ in cases}) if name == OWN else bundled.load(name)
        words = [replace(word, clue="") if args.without_clues else word for word in pack.words]
        start = time.process_time()
        guesser = at_once(Guesser.learn(pack.deck.language, words))
        prepared = time.process_time()
        for word, board in cases:
            for shown in (board, *(swapped(board, pack.deck, chance) for _ in range(SWAPS))):
                guesses = guesser.guesses(shown, skill=args.skill, count=max(WITHIN))
                rank = guesses.index(word) + 1 if word in guesses else max(WITHIN) + 1
                for group in (name,) if name == OWN else (name, "bundled packs together"):
                    ranks[group][shown is not board].append(rank)
        each = (time.process_time() - prepared) / len(cases) / (SWAPS + 1)
        print(
            f"{name}: {len(words)} words, {1000 * (prepared - start):.0f} ms to prepare, "
            f"{1000 * each:.1f} ms a guess"
        )
    print(f"% hit within {' / '.join(map(str, WITHIN))} guesses")
    for group, found in sorted(ranks.items()):
        plain, changed = found[False], found[True]
        print(f"{group}: {len(plain)} boards, {shares(plain)}; one card swapped, {shares(changed)}")


if __name__ == "__main__":
    main()
