"""The answers to words that were typed, for a pack or in a lobby."""

from collections.abc import Iterator, Sequence

from wordslam.errors import Refusal
from wordslam.packs.library import Added
from wordslam.packs.reader.reading import Reading
from wordslam.screens.packs import added_to
from wordslam.screens.text import (
    advice,
    language_named,
    lines,
    listed,
    plain,
    say,
)

_NAMED = 5


def refused(refusal: Refusal) -> str:
    """As for a file, but with the word, since all may be on one line."""
    culprit = refusal.details.get("typed") if "line" in refusal.details else None
    return lines(
        advice(refusal),
        culprit and f"> {plain(str(culprit))}",
        say("typed_words.not_added"),
    )


def added_to_pack(name: str, reading: Reading, outcome: Added) -> str:
    return lines(
        added_to(name, len(reading.words), outcome),
        *remarks(reading),
        say("typed_words.play", pack=name, language=language_named(reading.language)),
    )


def remarks(reading: Reading) -> Iterator[str]:
    for note, words in reading.warnings.items():
        yield "- " + say(f"pack_note.{note}", count=len(words), lines=some_of(words))


def some_of(words: Sequence[object]) -> str:
    named = [plain(str(word)) for word in words[:_NAMED]]
    return listed([*named, "…"] if words[_NAMED:] else named)
