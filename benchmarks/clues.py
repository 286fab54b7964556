"""Measure a pack's reference clues against a guesser who sees nothing else.

    python benchmarks/clues.py sheet classic-en --seed 1 > sheet.tsv
    python benchmarks/clues.py score classic-en --seed 1 guesses.tsv

The sheet has a number and a clue on each line. The guesser answers with the number and up to
three guesses, separated by tabs. The bot's own referee judges them.
"""

import argparse
import random
from pathlib import Path

from wordslam.clues.cards import Level, Word
from wordslam.packs import bundled
from wordslam.words.referee import Verdict, judge

TRIES = 3
GROUPS = {
    "beginner and easy": (Level.BEGINNER, Level.EASY),
    "experienced and expert": (Level.EXPERIENCED, Level.EXPERT),
}


def score(sample: dict[int, Word], language: str, answers: Path) -> None:
    rows = (line.split("\t") for line in answers.read_text(encoding="utf-8").splitlines() if line)
    guesses = {int(number): tries[:TRIES] for number, *tries in rows}
    solved = set()
    for number, word in sample.items():
        tries = guesses.get(number, [])
        verdicts = [judge(word.text, t, aliases=word.aliases, language=language) for t in tries]
        if Verdict.CORRECT in verdicts:
            solved.add(number)
        else:
            print(f"missed\t{word.text}\t{word.level}\t{word.clue}\t{', '.join(tries)}")
    for name, levels in GROUPS.items():
        asked = {number for number, word in sample.items() if word.level in levels}
        right = len(asked & solved)
        print(f"{name}: {right} of {len(asked)} ({right / max(len(asked), 1):.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["sheet", "score"])
    parser.add_argument("pack", choices=bundled.names())
    parser.add_argument("guesses", type=Path, nargs="?")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--size", type=int, default=100)
    args = parser.parse_intermixed_args()

    pack = bundled.load(args.pack)
    sample = dict(enumerate(random.Random(args.seed).sample(pack.words, args.size), start=1))
    if args.task == "sheet":
        for number, word in sample.items():
            print(f"{number}\t{word.clue}")
    elif args.guesses:
        score(sample, pack.deck.language, args.guesses)
    else:
        parser.error("score needs the file of guesses")


if __name__ == "__main__":
    main()
