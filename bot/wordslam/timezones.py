"""Time zones by what people type: a city, a country, an abbreviation or the time there.

Only a place's zone is ever saved, as only that follows its summer time. The first search in a
language, and the first in each quarter of an hour, read hundreds of files: use a thread.
"""

import re
from datetime import datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel.core import get_global

from wordslam.languages import ENGLISH, cldr
from wordslam.words.folding import fold

UTC = "UTC"

# To IANA the first three have no summer time, but to those who type them they do.
_MEANT = {
    "EST": "America/New_York",
    "MST": "America/Denver",
    "GMT": "Europe/London",
    "EST5EDT": "America/New_York",
    "CST6CDT": "America/Chicago",
    "MST7MDT": "America/Denver",
    "PST8PDT": "America/Los_Angeles",
    "Etc/UTC": UTC,
    "Etc/GMT": UTC,
}
# Babel leaves out CLDR's short names.
_SHORT_COUNTRIES = {"US": "USA", "GB": "UK", "AE": "UAE"}
_BEFORE_TIME = " · "
_CLOCK = re.compile(r"(\d\d?)(?:[:.h](\d\d))?\s*(?:([ap])m)?")
_OFFSET = re.compile(r"(?:utc|gmt)?\s*([-+])(\d\d?)(?::(\d\d))?")
_QUARTER, _HALF_DAY = timedelta(minutes=15), timedelta(hours=12)


class _Place(NamedTuple):
    zone: str
    label: str
    names: tuple[str, ...]
    """Folded, each of which picks this zone."""
    countries: tuple[str, ...]
    """Folded, and only for suggestions: a country may have several zones."""


class _Clock(NamedTuple):
    offset: timedelta
    abbreviations: set[str]


def find(typed: str, language: str) -> str | None:
    """The IANA name for a zone's name or its city, in English or in that language."""
    # Discord sends a suggestion's text in place of its value once the command has been edited.
    key = fold(typed.partition(_BEFORE_TIME)[0])
    return next((place.zone for place in _places(language) if key in place.names), None)


def suggest(typed: str, language: str, now: datetime) -> dict[str, str]:
    """Labels such as `Zurich, Switzerland · 14:30` by zone, likeliest first. `now` is in UTC."""
    key = fold(typed.partition(_BEFORE_TIME)[0])
    clocks = _clocks(now.replace(minute=now.minute // 15 * 15, second=0, microsecond=0))
    asked = typed.strip().lower()
    clock_time, ahead = _CLOCK.fullmatch(asked), _OFFSET.fullmatch(asked)

    def fit(place: _Place) -> tuple[bool, ...]:
        clock, names = clocks[place.zone], (*place.names, *place.countries)
        if clock_time:
            return (_shows(now + clock.offset, *clock_time.groups()),)
        if ahead:
            distance = timedelta(hours=int(ahead[2]), minutes=int(ahead[3] or 0))
            return (clock.offset == (distance if ahead[1] == "+" else -distance),)
        return (
            key in place.names,
            key in place.countries or key in clock.abbreviations,
            any(name.startswith(key) for name in names),
            any(key in name for name in names),
        )

    fits = {place: found for place in _places(language) if any(found := fit(place))}
    return {
        place.zone: f"{place.label}{_BEFORE_TIME}{now + clocks[place.zone].offset:%H:%M}"
        for place in sorted(fits, key=fits.__getitem__, reverse=True)
    }


def _shows(there: datetime, hours: str, minutes: str | None, am_or_pm: str | None) -> bool:
    """Whether a clock shows the time that was typed, such as `14:30` or `2 pm`."""
    hour = int(hours) % 12 + 12 * (am_or_pm == "p") if am_or_pm else int(hours)
    if not minutes:
        return there.hour == hour
    # People's clocks differ by a few minutes, and zones by a quarter of an hour or more.
    apart = timedelta(hours=hour - there.hour, minutes=int(minutes) - there.minute)
    return abs((apart + _HALF_DAY) % (2 * _HALF_DAY) - _HALF_DAY) < _QUARTER / 2


@cache
def _places(language: str) -> list[_Place]:
    """UTC, then the zones that Windows offers, being those of large cities, and then the rest."""
    countries = _countries()
    aliases: dict[str, list[str]] = {zone: [zone] for zone in (UTC, *countries)}
    for alias, zone in (dict(get_global("zone_aliases")) | _MEANT).items():
        aliases.get(_MEANT.get(zone, zone), []).append(alias)
    large = set(get_global("windows_zone_mapping").values())
    places = []
    for zone, country in countries.items():
        city, english = (_city(zone, each) for each in (language, ENGLISH))
        in_full = [cldr(each).territories.get(country, country) for each in (language, ENGLISH)]
        label = f"{city}, {in_full[0]}"
        cities = (alias.rpartition("/")[2] for alias in aliases[zone])
        names = tuple(set(map(fold, (city, english, label, *cities, *aliases[zone]))))
        also = [country, _SHORT_COUNTRIES.get(country, country)]
        places.append(_Place(zone, label, names, tuple(set(map(fold, in_full + also)))))
    places.sort(key=lambda place: (large.isdisjoint(aliases[place.zone]), fold(place.label)))
    return [_Place(UTC, UTC, tuple(map(fold, aliases[UTC])), ()), *places]


def _city(zone: str, language: str) -> str:
    city: str | None = cldr(language).time_zones.get(zone, {}).get("city")
    return city or zone.rpartition("/")[2].replace("_", " ")


@cache
def _countries() -> dict[str, str]:
    # The package's list and not the system's, so that a database can move to another machine.
    table = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    return {zone: country for country, _, zone, *_ in rows}


@lru_cache(maxsize=1)
def _clocks(quarter: datetime) -> dict[str, _Clock]:
    """Clocks change on a quarter of an hour, so this is kept in place of megabytes of zones."""
    clocks = {}
    for zone in (UTC, *_countries()):
        there = quarter.astimezone(ZoneInfo(zone))
        seasons = {fold(there.replace(month=month, day=1).tzname() or "") for month in (1, 7)}
        clocks[zone] = _Clock(there.utcoffset() or timedelta(), seasons)
    return clocks
