"""What the nearest cards and the bots go by."""

import gzip
import re
from collections.abc import Iterator

from testkit.check_language.reading import repeated, toml
from wordslam.clues import descriptions, meanings, translation
from wordslam.languages import ENGLISH, folder
from wordslam.packs import bundled
from wordslam.steps import at_once

_TRANSLATED = {
    "cards.toml": ("meaningless", "not_forms", "plural_endings", "forms", "synonyms", "related"),
    "typed.toml": ("filler", "doubtful", "privative_endings", "cards"),
}


def problems(language: str) -> Iterator[str]:
    here = meanings.folder(language)
    packs = [f"{p.name}-{language}" for p in folder(language, "packs").iterdir() if p.is_dir()]
    cards = {card for pack in packs for card in bundled.deck(pack).words}
    if not translation.is_translated(language):
        files = ("vocabulary.txt", "nearest.tsv.gz", "profiles.tsv.gz")
        yield from (f"{name} is missing" for name in files if not (here / name).is_file())
    else:
        for name, parts in _TRANSLATED.items():
            written = toml(here / name)
            yield from (f"{name} lacks {part}" for part in parts if part not in written)
            yield from (f"{name} needs no {part}" for part in written if part not in parts)
        yield from _of_everyday_words(language)
    lists = toml(here / "cards.toml")
    lacking = cards - lists.get("synonyms", {}).keys()
    yield from (f"cards.toml lacks {card} under [synonyms]" for card in sorted(lacking))
    for part in ("forms", "synonyms", "related"):
        unknown = lists.get(part, {}).keys() - cards
        yield from (f"cards.toml has {name} under [{part}], which is no card" for name in unknown)
    if translation.is_translated(language):
        unknown = set(" ".join(toml(here / "typed.toml").get("cards", {})).split()) - cards
        yield from (f"typed.toml has {name} under [cards], which is no card" for name in unknown)
    yield from _of_descriptions(language, packs, cards)


def _of_everyday_words(language: str) -> Iterator[str]:
    if not (source := meanings.folder(language) / "english.txt").is_file():
        return
    for line in source.read_text("utf-8").splitlines():
        if line.strip() and not line.startswith("#") and not re.fullmatch("[^=]+=[^=,]+", line):
            yield f"english.txt has a line that is not `word, word = english`: {line}"
    pairs = list(translation.everyday_words(language))
    keys = (meanings.key(word, language) for word, _ in pairs)
    yield from (f"english.txt has {key} twice" for key in repeated(keys))
    table = gzip.decompress((meanings.folder(ENGLISH) / "nearest.tsv.gz").read_bytes()).decode()
    known = {row.partition("\t")[0] for row in table.splitlines()}
    known.update(meanings.key(word.text, ENGLISH) for word in bundled.load("classic-en").words)
    for english in dict.fromkeys(english for _, english in pairs):
        if meanings.key(english, ENGLISH) not in known:
            yield f"english.txt: the English tables lack {english!r}; name one commoner word"


def _of_descriptions(language: str, packs: list[str], cards: set[str]) -> Iterator[str]:
    lines = list(descriptions.lines(language))
    keys = (meanings.key(word, language) for word, _, _ in lines)
    yield from (f"descriptions.txt has {key} twice" for key in repeated(keys))
    texts = [row["word"] for pack in packs for row in bundled.word_rows(pack)]
    by_key = {meanings.key(text, language): text for text in (*(w for w, _, _ in lines), *texts)}
    described = at_once(descriptions.read(by_key, language))
    known = {meanings.key(card, language) for card in cards}
    for key, text in by_key.items():
        if not (given := described.get(key, "").split()):
            yield f"descriptions.txt lacks {text}"
        if unknown := [card for card in given if meanings.key(card, language) not in known]:
            yield f"descriptions.txt gives {text} {unknown}, which are no cards"
