"""The packs that come with the bot: a folder each, of pack.toml, words.csv and cards.csv."""

import csv
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources.abc import Traversable
from typing import Any

from wordslam.clues.cards import Deck, ExplanationCard, Level, Menu, Pack, Word
from wordslam.clues.themes import Theme
from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.languages import PLAYABLE, folder, played_in
from wordslam.store.packs import PackSummary


@cache
def names() -> tuple[str, ...]:
    """Such as classic-en, for the folder en/packs/classic."""
    packs = ((pack, code) for code in PLAYABLE for pack in folder(code, "packs").iterdir())
    return tuple(sorted(f"{pack.name}-{code}" for pack, code in packs if pack.is_dir()))


def file_of(name: str, file: str) -> Traversable:
    pack, _, language = name.rpartition("-")
    return folder(language, "packs") / pack / file


def offered(*, adult: bool) -> list[str]:
    """The packs that a channel may play, given whether it is age-restricted."""
    return [name for name in names() if adult or not load(name).adult]


def any_adult(packs: Iterable[str]) -> bool:
    return any(name in names() and load(name).adult for name in packs)


def summaries(*, adult: bool) -> list[PackSummary]:
    packs = {name: load(name) for name in offered(adult=adult)}
    return [PackSummary(name, p.deck.language, len(p.words), p.adult) for name, p in packs.items()]


def classic(language: str) -> str:
    """The name of a language's classic pack, or of the English one if it has only wording."""
    return f"classic-{played_in(language)}"


def classic_deck(language: str) -> Deck:
    """The cards with which a server's own packs are played."""
    return _deck(classic(language))


@cache
def load(name: str) -> Pack:
    if name not in names():
        raise Refusal(Why.UNKNOWN_PACK, typed=name, packs=", ".join(offered(adult=False)))
    words = (
        Word(row["word"], Level(row["level"]), _filled(*row["aliases"].split("|")), row["clue"])
        for row in _rows(file_of(name, "words.csv"))
    )
    return Pack(tuple(words), _deck(name), _about(name)["adult"])


@cache
def _deck(name: str) -> Deck:
    """Apart from the words, since a file's clues are tried against every language's cards."""
    cards = (
        ExplanationCard(Menu(row["menu"]), _filled(row["word"], row["other_word"]))
        for row in _rows(file_of(name, "cards.csv"))
    )
    return Deck(_about(name)["language"], tuple(cards))


def _about(name: str) -> dict[str, Any]:
    return tomllib.loads(file_of(name, "pack.toml").read_text(encoding="utf-8"))


@cache
def of_theme(name: str, theme: Theme) -> tuple[Word, ...]:
    """A pack's words of one theme. Empty if its words.csv has no `themes` column."""
    words = zip(load(name).words, _rows(file_of(name, "words.csv")), strict=True)
    return tuple(word for word, row in words if theme in row.get("themes", "").split("|"))


def _rows(file: Traversable) -> list[dict[str, str]]:
    return list(csv.DictReader(file.read_text(encoding="utf-8").splitlines()))


def _filled(*cells: str) -> tuple[str, ...]:
    return tuple(filter(None, cells))
