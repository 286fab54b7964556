"""Packs as CSV, which reads back unchanged and in which no cell is a formula."""

import csv
import io
from collections.abc import Iterable
from typing import TextIO

from wordslam.games.cards import Deck, Word
from wordslam.packs.cells import guarded, join_aliases


def write_words(words: Iterable[Word], out: TextIO, separator: str = ",") -> None:
    table = csv.writer(out, delimiter=separator, lineterminator="\n")
    table.writerow(["word", "level", "aliases", "clue"])
    table.writerows(
        [guarded(word.text), word.level, guarded(join_aliases(word.aliases)), word.clue]
        for word in words
    )


def write_cards(deck: Deck, out: TextIO) -> None:
    table = csv.writer(out, lineterminator="\n")
    table.writerow(["kind", "word", "other_word"])
    table.writerows([card.menu.kind, *card.words, ""][:3] for card in deck.cards)


def as_file(words: Iterable[Word], separator: str = ",") -> bytes:
    """Excel takes a file for UTF-8 only if it has a byte order mark."""
    out = io.StringIO(newline="\r\n")
    write_words(words, out, separator)
    return out.getvalue().encode("utf-8-sig")
