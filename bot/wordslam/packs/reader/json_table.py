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
_SCALAR = re.compile(r'"((?:[^"\\]|\\.)*+)"|-?\d[\d.eE+-]*')
_BETWEEN_JSON_LINES = re.compile(r"(?<=\})(?=[ \t]*\n\s*\{)")
_ABOUT_THE_LIST = {"name", "title", "description", "author", "source", "version", "language"}
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def table(text: str) -> tuple[list[Row], Columns] | None:
    """None if the text is not meant as JSON."""
    if not text.lstrip().startswith(("{", "[")):
        return None
    if _BETWEEN_JSON_LINES.search(text):
        text = f"[{_BETWEEN_JSON_LINES.sub(',', text)}]"
    try:
        json.loads(text, parse_int=str)
        value = json.loads("\n".join(map(_with_line, enumerate(text.split("\n"), start=1))))
        records = list(islice(filter(None, _records(value)), MOST_ROWS + 1))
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


def _records(value: Value) -> Iterator[Record]:
    if isinstance(value, list):
        for item in value:
            yield _fields(item)
    elif isinstance(value, dict):
        nested: dict[str, Value] = {
            key: item for key, item in value.items() if isinstance(item, list | dict)
        }
        beside = {_entry(key).text.lower() for key in value if key not in nested}
        groups = nested if nested and beside & _ABOUT_THE_LIST else value
        named = [key for key in nested if labels.role(_entry(key).text) is Role.WORD]
        if len(groups) == len(nested) == 1:
            yield from _records(*nested.values())
        elif len(named) == 1 and groups is nested:
            yield from _records(value[named[0]])
        else:
            yield from _keyed(groups)


def _keyed(value: dict[str, Value]) -> Iterator[Record]:
    """The keys may be the words, or name groups of them."""
    for key, held in value.items():
        has_objects = isinstance(held, list) and any(isinstance(item, dict) for item in held)
        if isinstance(held, dict) or has_objects:
            for item in held if isinstance(held, list) else [held]:
                yield {0: [_entry(key)]} | _fields(item)
        else:
            yield {0: [_entry(key)], 1: list(_entries(held))}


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
