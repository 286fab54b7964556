"""Measure how soon a bot guesses a board's word, and what its guesses cost.

    python benchmarks/guesser.py [FILE] [--skill sharp] [--typed] [--own-words]

The file has the columns pack, word and board, separated by tabs. With --typed it has clue in place
of board: a leader's own words, which are laid as Type would lay them.
"""

import argparse
import csv
import random
import time
from collections import defaultdict
from collections.abc import Container, Iterable
from itertools import count
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace

from wordslam.clues import card_profiles, descriptions, meanings, notation, typed_text
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Pack
from wordslam.clues.guesser import Guesser, Skill, seconds_to_think
from wordslam.packs import bundled
from wordslam.steps import Steps, at_once

SAMPLES = Path(__file__).parent / "meaning" / "boards.tsv"
SWAPS = 5
WITHIN = (1, 3, 10)
SECONDS_A_CARD = 10
WITHIN_SECONDS = (30, 60)


def as_own_words(pack: Pack) -> Guesser:
    """A bot that knows the pack's words only by the table, as it would a server's own."""
    language = pack.deck.language
    hidden = {meanings.key(word.text, language) for word in pack.words}

    def read(keys: Container[str], language: str) -> Steps[dict[str, str]]:
        described = yield from descriptions.read(keys, language)
        return {key: cards for key, cards in described.items() if key not in hidden}

    with patch.object(card_profiles, "descriptions", read=read):
        return at_once(Guesser.learn(language, [replace(word, clue="") for word in pack.words]))


def board_of(row: dict[str, str], pack: Pack, *, typed: bool) -> Board:
    if not typed:
        return notation.reference(row["board"])
    secret = next(word for word in pack.words if word.text == row["word"])
    return typed_text.interpret(row["clue"], pack.deck, secret=secret).board(pack.deck)


def swapped(board: Board, deck: Deck, chance: random.Random) -> Board:
    if not board.words:
        return board
    gone = chance.choice(board.words)
    new = chance.choice([card for card in deck.words if card not in board.words])
    rows = tuple(tuple(new if card == gone else card for card in row) for row in board.rows)
    return Board(rows, new if board.pointer == gone else board.pointer)


def seconds_to_solve(guesser: Guesser, skill: Skill, word: str, board: Board) -> float:
    """From the first card, at the bot's shortest pauses, while the rest are laid one by one."""
    heard: list[str] = []
    for laid in range(1, len(board.words) + 1):
        cards = board.words[:laid]
        rows = tuple(tuple(card for card in row if card in cards) for row in board.rows)
        shown = Board(rows, board.pointer if board.pointer in cards else None)
        now: float = (laid - 1) * SECONDS_A_CARD
        until = max(WITHIN_SECONDS) if cards == board.words else now + SECONDS_A_CARD
        for made in count():
            if (now := now + seconds_to_think(skill, made)) > until:
                break
            heard += guesser.guesses(shown, heard, skill, count=1)
            if word in heard:
                return now
    return float("inf")


def shares(found: list[float], limits: Iterable[int] = WITHIN) -> str:
    return " / ".join(f"{100 * sum(x <= most for x in found) / len(found):.0f}" for most in limits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=SAMPLES)
    parser.add_argument("--skill", type=Skill, choices=list(Skill), default=Skill.SHARP)
    parser.add_argument("--typed", action="store_true")
    parser.add_argument("--own-words", action="store_true", help="hide clues and descriptions")
    args = parser.parse_args()
    rows = defaultdict(list)
    lines = args.file.read_text("utf-8").splitlines()
    for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
        rows[row["pack"]].append(row)

    chance = random.Random(1)
    found: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for name, its_rows in rows.items():
        pack = bundled.load(name)
        cases = [(row["word"], board_of(row, pack, typed=args.typed)) for row in its_rows]
        start = time.process_time()
        if args.own_words:
            guesser = as_own_words(pack)
        else:
            guesser = at_once(Guesser.learn(pack.deck.language, pack.words))
        prepared = time.process_time()
        for word, board in cases:
            boards = (board, *(swapped(board, pack.deck, chance) for _ in range(SWAPS)))
            for at, shown in enumerate(boards):
                guesses = guesser.guesses(shown, skill=args.skill, count=max(WITHIN))
                rank = guesses.index(word) + 1 if word in guesses else max(WITHIN) + 1
                for group in (name, "together"):
                    found[group]["swapped" if at else "plain"].append(rank)
        each = (time.process_time() - prepared) / len(cases) / (SWAPS + 1)
        times = [seconds_to_solve(guesser, args.skill, word, board) for word, board in cases]
        for group in (name, "together"):
            found[group]["seconds"] += times
        print(
            f"{name}: {len(pack.words)} words, {1000 * (prepared - start):.0f} ms to prepare, "
            f"{1000 * each:.1f} ms a guess"
        )
    print(f"% hit within {WITHIN} guesses, and laid card by card within {WITHIN_SECONDS} seconds")
    for group, its in sorted(found.items()):
        print(
            f"{group}: {len(its['plain'])} boards, {shares(its['plain'])}; "
            f"one card swapped, {shares(its['swapped'])}; "
            f"card by card, {shares(its['seconds'], WITHIN_SECONDS)}"
        )


if __name__ == "__main__":
    main()
