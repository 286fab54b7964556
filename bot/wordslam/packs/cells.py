"""Text into a CSV cell and out of it again, past what spreadsheets do to it."""

import html
import re
from collections.abc import Sequence
from html.entities import html5

from wordslam.words.lists import entries, tidy

# After a separator too: a spreadsheet that expects the other one starts a cell there.
_FORMULA = r"""(?=[ "']{0,200}[-=+@＝＋－＠])"""
_TO_GUARD = re.compile(rf"(^|[,;]){_FORMULA}")
_GUARDED = re.compile(rf"(^|[,;])'{_FORMULA}")
# Ways of saying "text" to a spreadsheet, and whole numbers that it has given decimals.
_MANGLED = re.compile(r"""="(.*)"|'(\d{3,})|([1-9]\d{2,})[.,]00?""")
_ENTITY = re.compile(r"&(?:amp;)*(?:#\d{1,7};|#[xX][\da-fA-F]{1,6};|(\w{2,31};))")
_HTML_BREAK = re.compile(r"</?(?:br|div|p|li)(?:[ /][^<>]*)?>")
_HTML_STYLE = re.compile(r"</?(?:b|i|u|em|strong|span|font|img)(?: [^<>]*)?>")
_ALIAS_LIST = re.compile("[,;\n]")
_LONGEST_LIST = 1000
_NOTHING = {"-", "–", "—", "n/a", "#n/a", "null", "nan", "none"}


def guarded(text: str) -> str:
    """With an apostrophe wherever a formula could start."""
    return _TO_GUARD.sub(r"\1'", text)


def unguarded(cell: str) -> str:
    return _GUARDED.sub(r"\1", cell)


def unescaped(text: str) -> str:
    """With HTML's entities decoded. `html.unescape` alone would make "cut©" of "cut&copy"."""
    return _ENTITY.sub(lambda m: html5.get(m[1], m[0]) if m[1] else html.unescape(m[0]), text)


def clean(text: str) -> str:
    """Cleaning twice changes nothing, or an export would not come back the same."""
    for _ in range(10):
        before, text = text, tidy(_HTML_STYLE.sub("", _HTML_BREAK.sub(" ", unescaped(text))))
        if mangled := _MANGLED.fullmatch(text):
            text = mangled[mangled.lastindex or 0]
        if text == before:
            break
    return text


def is_blank(cell: str) -> bool:
    """Also for what stands in for nothing, where a cell is optional."""
    return not tidy(cell) or cell.lower() in _NOTHING


def split_aliases(cell: str) -> list[str]:
    """By bars or, where there is none, as any list."""
    if is_blank(cell):
        return []
    if "|" in cell or len(cell) > _LONGEST_LIST or not _ALIAS_LIST.search(cell):
        return cell.split("|")
    return [entry.text for entry in entries(cell)]


def join_aliases(aliases: Sequence[str]) -> str:
    cell = "|".join(aliases)
    return cell if split_aliases(cell) == list(aliases) else f"{cell}|"
