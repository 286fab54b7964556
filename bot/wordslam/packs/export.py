"""Packs as CSV, which reads back unchanged and in which no cell is a formula."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import TextIO

from wordslam.clues.cards import Deck, Word
from wordslam.errors import Refusal
from wordslam.packs.cells import guarded, join_aliases
from wordslam.packs.limits import LARGEST_FILE, MEGABYTE
from wordslam.packs.problems import PackProblem
from wordslam.steps import Steps, at_once


def write_words(words: Iterable[Word], out: TextIO) -> None:
    at_once(_write(words, out, ","))


def write_cards(deck: Deck, out: TextIO) -> None:
    table = csv.writer(out, lineterminator="\n")
    table.writerow(["kind", "word", "other_word"])
    table.writerows([card.menu.kind, *card.words, ""][:3] for card in deck.cards)


def as_file(words: Iterable[Word], separator: str = ",") -> Steps[bytes]:
    """Excel takes a file for UTF-8 only if it has a byte order mark."""
    out = io.StringIO(newline="\r\n")
    yield from _write(words, out, separator)
    return out.getvalue().encode("utf-8-sig")


def check_fits(words: Sequence[Word]) -> Steps[None]:
    """Refuse words whose export would be too large to import again."""
    for separator in ",;":
        if len((yield from as_file(words, separator))) > LARGEST_FILE:
            raise Refusal(PackProblem.TOO_MUCH_TEXT, most=LARGEST_FILE // MEGABYTE)


def _write(words: Iterable[Word], out: TextIO, separator: str) -> Steps[None]:
    table = csv.writer(out, delimiter=separator, lineterminator="\n")
    table.writerow(["word", "level", "aliases", "clue"])
    for word in words:
        table.writerow(
            [guarded(word.text), word.level, guarded(join_aliases(word.aliases)), word.clue]
        )
        yield
