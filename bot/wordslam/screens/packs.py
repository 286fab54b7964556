"""What a host is told about packs: counts and line numbers, never words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from wordslam.games.cards import Level, Pack
from wordslam.packs.limits import MOST_PACKS
from wordslam.packs.problems import FileWarning
from wordslam.packs.reader import Reading
from wordslam.screens.text import lines, say, word
from wordslam.store.packs import PackSummary


def imported(name: str, reading: Reading, replaced: PackSummary | None) -> str:
    words = reading.words
    levels = Counter(w.level for w in words)
    aliases, clues = sum(bool(w.aliases) for w in words), sum(bool(w.clue) for w in words)
    return lines(
        say(
            "packs.replaced" if replaced else "packs.imported",
            pack=name,
            before=replaced and _words(replaced.size),
            words=_words(len(words)),
            language=say(f"packs.language_{reading.language}"),
        ),
        " · ".join(f"{say(f'level.{n}')}: {_number(levels[n])}" for n in Level if levels[n]),
        (aliases or clues) and say("packs.extras", aliases=_number(aliases), clues=_number(clues)),
        say("packs.play", pack=name),
        *(f"- {remark}" for remark in remarks(reading.warnings)),
    )


def exported(name: str, pack: Pack) -> str:
    language = say(f"packs.language_{pack.deck.language}")
    return say("packs.exported", pack=name, words=_words(len(pack.words)), language=language)


def listing(own: Sequence[PackSummary], bundled: Sequence[PackSummary]) -> str:
    """Too long for a plain message when the library is full, but not for a screen."""
    return lines(
        say("packs.own", count=len(own), most=MOST_PACKS),
        *(map(_entry, own) if own else [say("packs.none")]),
        say("packs.bundled"),
        *map(_entry, bundled),
    )


def blocked(text: str, *, in_a_pack: bool) -> str:
    return lines(
        say("blocking.blocked", word=word(text)), not in_a_pack and say("blocking.unknown")
    )


def unblocked(text: str) -> str:
    return say("blocking.unblocked", word=word(text))


def blocked_words(words: Sequence[str]) -> str:
    if not words:
        return say("blocking.none")
    return lines(say("blocking.heading", count=len(words)), " · ".join(map(word, words)))


def remarks(warnings: Mapping[FileWarning, Sequence[int | str]], most: int = 5) -> Iterator[str]:
    """A sentence for each kind of note, which names at most so many places."""
    for note, places in warnings.items():
        distinct = list(dict.fromkeys(places))
        where = ", ".join(map(str, distinct[:most])) + (", …" if len(distinct) > most else "")
        at = say("packs.line" if len(distinct) == 1 else "packs.lines", where=where)
        yield say(f"pack_note.{note}", count=_number(len(places)), where=where, lines=at)


def _entry(summary: PackSummary) -> str:
    language = say(f"packs.language_{summary.language}")
    entry = say("packs.entry", pack=summary.name, words=_words(summary.size), language=language)
    return say("packs.adult", entry=entry) if summary.adult else entry


def _words(count: int) -> str:
    return say("packs.one_word" if count == 1 else "packs.words", count=_number(count))


def _number(count: int) -> str:
    return f"{count:,}".replace(",", say("packs.thousands"))
