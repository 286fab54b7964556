"""The packs that come with the bot: a folder each, of pack.toml, words.csv and cards.csv."""

import csv
import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources.abc import Traversable

from wordslam.clues import translation
from wordslam.clues.cards import Deck, ExplanationCard, Level, Menu, Pack, Word
from wordslam.clues.themes import Theme
from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.languages import ENGLISH, OTHER, PLAYABLE, folder, played_in
from wordslam.steps import Steps, collect
from wordslam.store.packs import PackSummary
from wordslam.words.folding import fold


@cache
def names() -> tuple[str, ...]:
    """Such as classic-en, for the folder en/packs/classic."""
    packs = ((pack, code) for code in PLAYABLE for pack in folder(code, "packs").iterdir())
    return tuple(sorted(f"{pack.name}-{code}" for pack, code in packs if pack.is_dir()))


def file_of(name: str, file: str) -> Traversable:
    return folder(_language(name), "packs") / name.rpartition("-")[0] / file


def offered(*, adult: bool) -> list[str]:
    """The packs that a channel may play, given whether it is age-restricted."""
    return [summary.name for summary in summaries(adult=adult)]


def any_adult(packs: Iterable[str]) -> bool:
    return any(name in names() and summary(name).adult for name in packs)


def summaries(*, adult: bool) -> list[PackSummary]:
    return [each for each in map(summary, names()) if adult or not each.adult]


@cache
def summary(name: str) -> PackSummary:
    """It loads no word, so that listing the packs costs nothing for those that nobody plays."""
    about = tomllib.loads(file_of(name, "pack.toml").read_text(encoding="utf-8"))
    _, *rows = filter(None, file_of(name, "words.csv").read_bytes().splitlines())
    return PackSummary(name, _language(name), len(rows), about["adult"], is_bundled=True)


def classic(language: str) -> str:
    """The name of a language's classic pack, or of the English one if it has none."""
    return f"classic-{played_in(language)}"


@cache
def classic_deck(language: str) -> Deck:
    """The cards with which a server's own packs are played. Those of `other` are in English."""
    classics = deck(classic(language))
    return Deck(OTHER, classics.cards) if language == OTHER else classics


def holds(name: str, text: str) -> Steps[bool]:
    """Whether the pack has a word that is spelt so, accents apart. It loads nothing."""
    rows = _rows(file_of(name, "words.csv"))
    return fold(text) in (yield from collect(fold(row["word"]) for row in rows))


@cache
def load(name: str) -> Pack:
    if name not in names():
        raise Refusal(Why.UNKNOWN_PACK, typed=name, packs=", ".join(offered(adult=False)))
    return Pack(tuple(map(word_of, word_rows(name))), deck(name), summary(name).adult)


@cache
def deck(name: str) -> Deck:
    cards = (
        ExplanationCard(Menu(row["menu"]), _filled(row["word"], row["other_word"]))
        for row in _rows(file_of(name, "cards.csv"))
    )
    return Deck(_language(name), tuple(cards))


@cache
def of_theme(name: str, theme: Theme) -> tuple[Word, ...]:
    """A pack's words of one theme. Empty if its words.csv has no `themes` column."""
    words = zip(load(name).words, word_rows(name), strict=True)
    return tuple(word for word, row in words if theme in row.get("themes", "").split("|"))


def word_of(row: dict[str, str]) -> Word:
    return Word(row["word"], Level(row["level"]), _filled(*row["aliases"].split("|")), row["clue"])


def word_rows(name: str) -> Iterator[dict[str, str]]:
    """In a translated pack, an empty level, clue or themes is that of the English word."""
    language, rows = _language(name), _rows(file_of(name, "words.csv"))
    if not translation.is_translated(language):
        yield from rows
        return
    english = {row["word"]: row for row in word_rows(classic(ENGLISH))}
    cards = translation.cards(language)
    for row in rows:
        if same := english.get(translation.english_of(row)):
            row["level"] = row["level"] or same["level"]
            row["themes"] = row["themes"] or same["themes"]
            row["clue"] = row["clue"] or re.sub(r"\w+", lambda card: cards[card[0]], same["clue"])
        yield row


def _language(name: str) -> str:
    return name.rpartition("-")[2]


def _rows(file: Traversable) -> Iterator[dict[str, str]]:
    return csv.DictReader(file.read_text(encoding="utf-8").splitlines(), restval="")


def _filled(*cells: str) -> tuple[str, ...]:
    return tuple(filter(None, cells))
