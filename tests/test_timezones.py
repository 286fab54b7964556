import zoneinfo
from datetime import UTC, datetime

import pytest

from wordslam import timezones


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/Berlin", "Europe/Berlin"),
        (" europe/berlin ", "Europe/Berlin"),
        ("Berlin", "Europe/Berlin"),
        ("los angeles", "America/Los_Angeles"),
        ("utc", "UTC"),
        ("GMT+2", None),
        ("", None),
    ],
)
def test_a_zone_is_found_by_its_name_or_its_city(typed, zone):
    assert timezones.find(typed) == zone


def test_a_city_that_begins_as_typed_is_suggested_first():
    assert timezones.complete("ber")[:2] == ["Atlantic/Bermuda", "Europe/Berlin"]


def test_zones_work_on_a_system_that_has_none_of_its_own_as_windows():
    zoneinfo.reset_tzpath(to=[])
    try:
        berlin = zoneinfo.ZoneInfo.no_cache(timezones.find("Berlin"))
    finally:
        zoneinfo.reset_tzpath()
    assert datetime(2026, 7, 1, 22, tzinfo=UTC).astimezone(berlin).day == 2
