"""What things are, have, do and look like: the cards that `descriptions.txt` gives each word.

A line is `banana: fruit yellow long`, or `Banane = banana` for the same thing as an English word.
A translated pack's word that names its English needs no line.
"""

import re
from collections.abc import Container, Iterator

from wordslam.clues import meanings, translation
from wordslam.languages import ENGLISH
from wordslam.steps import Steps

_LINE = re.compile(r"(.+?)(:| =) ([^:=]+)")


def read(keys: Container[str], language: str) -> Steps[dict[str, str]]:
    """The cards of each of these words that has a line, the most telling first."""
    described: dict[str, str] = {}
    in_english = yield from meanings.in_english(language, keys)
    for word, is_english, rest in lines(language):
        if (key := meanings.key(word, language)) in keys:
            if is_english:
                in_english[key] = meanings.key(rest, ENGLISH)
            else:
                described[key] = rest
        yield
    if in_english:
        english = yield from read(set(in_english.values()), ENGLISH)
        own_card = _own_cards(language)
        for key, name in in_english.items():
            if name in english and key not in described:
                described[key] = " ".join(own_card.get(card, "") for card in english[name].split())
            yield
    return described


def _own_cards(language: str) -> dict[str, str]:
    if translation.is_translated(language):
        return translation.cards(language)
    return {card: own for card, _, own in lines(language, "english_cards.txt")}


def lines(language: str, file: str = "descriptions.txt") -> Iterator[tuple[str, bool, str]]:
    """Each line's word, whether the rest names an English word rather than cards, and the rest."""
    with (meanings.folder(language) / file).open(encoding="utf-8") as text:
        for line in filter(None, map(str.strip, text)):
            if line.startswith("#"):
                continue
            if not (parts := _LINE.fullmatch(line)):
                raise ValueError(f"{language}/{file} has a line with no ': ' or ' = ': {line}")
            yield parts[1], parts[2] != ":", parts[3]
