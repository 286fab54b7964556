"""Time zones by the names that people type."""

from functools import cache
from importlib.resources import files

UTC = "UTC"


def find(typed: str) -> str | None:
    """The IANA name of a zone given in any case, or of a city alone, such as `new york`."""
    key = _key(typed)
    cities = (zone for zone in _places() if _key(zone).rpartition("/")[2] == key)
    return _zones().get(key) or next(cities, None)


def complete(typed: str) -> list[str]:
    """The zones whose name holds what was typed, those of a city that begins so first."""
    key = _key(typed)
    matching = (zone for zone in (UTC, *_places()) if key in _key(zone))
    return sorted(matching, key=lambda zone: not _key(zone).rpartition("/")[2].startswith(key))


def _key(name: str) -> str:
    return "_".join(name.casefold().split())


def _places() -> list[str]:
    # Not Etc/GMT+2 and its kind, which is two hours behind GMT and not what anybody means.
    return [zone for zone in _zones().values() if "/" in zone and not zone.startswith("Etc/")]


@cache
def _zones() -> dict[str, str]:
    # The package's list and not the system's, so that a database can move to another machine.
    names = (files("tzdata") / "zones").read_text(encoding="utf-8").split()
    return {_key(name): name for name in sorted(names)}
