"""Packs as CSV."""

import csv
from typing import TextIO

from wordslam.games.cards import Pack


def write_words(pack: Pack, out: TextIO) -> None:
    table = csv.writer(out, lineterminator="\n")
    table.writerow(["word", "level", "aliases", "clue"])
    table.writerows([w.text, w.level, "|".join(w.aliases), w.clue] for w in pack.words)


def write_cards(pack: Pack, out: TextIO) -> None:
    table = csv.writer(out, lineterminator="\n")
    table.writerow(["kind", "word", "other_word"])
    table.writerows([card.menu.kind, *card.words, ""][:3] for card in pack.deck.cards)
