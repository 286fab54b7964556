"""What a host is told about packs: counts and line numbers, never words."""

from collections.abc import Iterator, Mapping, Sequence

from wordslam.packs.findings import Note
from wordslam.screens.text import say


def remarks(notes: Mapping[Note, Sequence[int | str]], most: int = 8) -> Iterator[str]:
    """A sentence for each kind of note, which names at most so many places."""
    for note, places in notes.items():
        distinct = list(dict.fromkeys(places))
        where = ", ".join(map(str, distinct[:most])) + (", …" if len(distinct) > most else "")
        lines = say("packs.line" if len(distinct) == 1 else "packs.lines", where=where)
        yield say(f"pack_note.{note}", count=number(len(places)), where=where, lines=lines)


def number(count: int) -> str:
    return f"{count:,}".replace(",", say("packs.thousands"))
