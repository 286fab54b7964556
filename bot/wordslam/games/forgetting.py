"""Taking every trace of a person out of a game, whichever game it is."""

from collections.abc import Iterator
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from wordslam.games.people import OwnWord, Person, Quote

S = TypeVar("S", bound=Struct)

NOBODY = "👤"
"""A stand-in's name, which needs no translation."""
_COLLECTIONS = (tuple, list, set, frozenset)


def forget(game: S, user: int) -> S:
    """The game with a nameless stand-in for this person, so that all else still adds up."""
    parts = list(_parts(game))
    stand_in = min([0, *(part for part in parts if type(part) is int)]) - 1

    def scrub(value: Any) -> Any:
        if isinstance(value, Quote) and value.by == user:
            value = value.withdrawn()
        if isinstance(value, Struct):
            fields = {name: scrub(field) for name, field in asdict(value).items()}
            if isinstance(value, Person) and value.id == user:
                fields["name"] = NOBODY
            return replace(value, **fields)
        if isinstance(value, dict):
            return {scrub(key): scrub(item) for key, item in value.items()}
        if isinstance(value, _COLLECTIONS):
            kept = (item for item in value if not (isinstance(item, OwnWord) and item.by == user))
            return getattr(value, "_make", type(value))(map(scrub, kept))
        return stand_in if type(value) is int and value == user else value

    scrubbed = cast("S", scrub(game))
    return game if scrubbed == game else scrubbed


def _parts(value: object) -> Iterator[object]:
    yield value
    if isinstance(value, Struct):
        value = tuple(asdict(value).values())
    elif isinstance(value, dict):
        value = (*value, *value.values())
    if isinstance(value, _COLLECTIONS):
        for item in value:
            yield from _parts(item)
