"""A JSON file as a table: a row for each object, or for each key with what it holds."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias

from wordslam.errors import Refusal
from wordslam.packs.limits import MOST_ROWS
from wordslam.packs.problems import PackProblem
from wordslam.packs.reader import columns, labels
from wordslam.packs.reader.columns import Columns
from wordslam.packs.reader.labels import Role
from wordslam.packs.reader.rows import Row
from wordslam.words.lists import Entry

Value: TypeAlias = "str | bool | list[Value] | dict[str, Value] | None"
"""Each string and key begins with its line, as in "3:kite", and numbers have become strings."""
Record: TypeAlias = dict[str | int, list[Entry]]
"""By a field's name or, where fields have none, by its place."""

# A plain list may begin with a checkbox, or be quoted in Python's way.
_SURELY_JSON = re.compile(r"""\s*(\[\s*)?\{\s*"|\s*\[\s*\[\s*\"""")
_COMMENT = re.compile(r"^[ \t]*(//|#).*", re.MULTILINE)
_SCALAR = re.compile(r'"((?:[^"\\]|\\.)*+)"|-?\d[\d.eE+-]*')
_BETWEEN_JSON_LINES = re.compile(r"(?<=\})(?=[ \t]*\n\s*\{)")
_ABOUT_THE_LIST = {"name", "title", "description", "author", "source", "version", "language"}
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def table(text: str) -> tuple[list[Row], Columns] | None:
    """None if the text is not meant as JSON."""
    text = _COMMENT.sub("", text)
    if not text.lstrip().startswith(("{", "[")):
        return None
    if _BETWEEN_JSON_LINES.search(text):
        text = f"[{_BETWEEN_JSON_LINES.sub(',', text)}]"
    try:
        json.loads(text, parse_int=str)
        value = json.loads("\n".join(map(_with_line, enumerate(text.split("\n"), start=1))))
        records = list(islice(filter(None, _records(value, {})), MOST_ROWS + 1))
    except RecursionError:
        raise Refusal(PackProblem.BAD_JSON, line=1) from None
    except json.JSONDecodeError as error:
        if _SURELY_JSON.match(text):
            raise Refusal(PackProblem.BAD_JSON, line=error.lineno) from None
        return None
    names = dict.fromkeys(name for record in records for name in record)
    places = {name: n for n, name in enumerate(names)}
    header = Row(0, {n: name for name, n in places.items() if isinstance(name, str)}, len(places))
    body = [_row(record, places) for record in records]
    return body, columns.under_header(header, body)


def _with_line(numbered: tuple[int, str]) -> str:
    """The parser keeps no positions, and a refusal must name the line."""
    number, line = numbered
    return _SCALAR.sub(
        lambda found: f'"{number}:{found[0] if found[1] is None else found[1]}"', line
    )


def _records(value: Value, keys: Record) -> Iterator[Record]:
    """The keys above a value may be words or name groups, so each depth of them is a column."""
    if isinstance(value, list) and (not keys or any(isinstance(item, dict) for item in value)):
        for item in value:
            yield from (keys | _fields(found) for found in list(_naming_words(item)) or [item])
    elif not isinstance(value, dict):
        yield keys | {1: list(_entries(value))}
    elif keys and any(
        isinstance(held, str) or labels.is_heading(_entry(key).text) for key, held in value.items()
    ):
        yield from _records([value], keys)
    else:
        nested = [key for key, held in value.items() if isinstance(held, list | dict)]
        beside = {_entry(key).text.lower() for key in value if key not in nested}
        named = [key for key in nested if labels.role(_entry(key).text) is Role.WORD]
        groups = (named or nested) if nested and beside & _ABOUT_THE_LIST else list(value)
        is_frame = not keys and len(groups) == 1 and groups[0] in nested
        for key in groups:
            yield from _records(value[key], {} if is_frame else keys | {-len(keys): [_entry(key)]})


def _naming_words(value: Value) -> Iterator[Value]:
    """The objects within it that have a field for the word."""
    if isinstance(value, dict):
        named = [held for key, held in value.items() if labels.role(_entry(key).text) is Role.WORD]
        yield from list(_naming_words(named or list(value.values()))) or [value] * bool(named)
    elif isinstance(value, list):
        yield from (found for item in value for found in _naming_words(item))


def _fields(item: Value) -> Record:
    fields: dict[str | int, Value]
    if isinstance(item, dict):
        fields = {_entry(key).text: held for key, held in item.items()}
    else:
        fields = dict(enumerate(item if isinstance(item, list) else [item], start=1))
    return {name: found for name, held in fields.items() if (found := list(_entries(held)))}


def _entries(value: Value) -> Iterator[Entry]:
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _entries(item)
    elif isinstance(value, str) and (entry := _entry(value)).text:
        yield entry


def _entry(value: str) -> Entry:
    line, _, text = value.partition(":")
    return Entry(int(line), _HALF_A_CHARACTER.sub("\ufffd", text).strip())


def _row(record: Record, places: dict[str | int, int]) -> Row:
    lists = {places[name]: entries for name, entries in record.items() if entries}
    cells = {n: "|".join(entry.text for entry in entries) for n, entries in lists.items()}
    return Row(min(entries[0].line for entries in lists.values()), cells, len(places), lists=lists)
