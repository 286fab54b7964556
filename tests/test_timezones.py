import zoneinfo
from datetime import UTC, datetime
from importlib.resources import files

import pytest

from wordslam import timezones
from wordslam.languages import LANGUAGES

SUMMER = datetime(2026, 7, 1, 12, 31, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/Berlin", "Europe/Berlin"),
        (" europe/berlin ", "Europe/Berlin"),
        ("Berlin", "Europe/Berlin"),
        ("los angeles", "America/Los_Angeles"),
        ("Zürich", "Europe/Zurich"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Calcutta", "Asia/Kolkata"),
        ("utc", "UTC"),
        ("Etc/UTC", "UTC"),
        ("GMT+2", None),
        ("Georgia", None),
        ("", None),
    ],
)
def test_a_zone_is_found_by_its_name_or_its_city(typed, zone):
    assert timezones.find(typed, "en") == zone


def test_a_city_is_found_in_the_admins_language_and_in_english():
    assert timezones.find("Wien", "de") == timezones.find("Vienna", "de") == "Europe/Vienna"


@pytest.mark.parametrize(
    ("typed", "time"),
    [("EST", "08:31"), ("mst", "06:31"), ("GMT", "13:31"), ("CET", "14:31"), ("HST", "02:31")],
)
def test_an_abbreviation_is_not_an_hour_off_in_summer(typed, time):
    assert f"{SUMMER.astimezone(zoneinfo.ZoneInfo(timezones.find(typed, 'en'))):%H:%M}" == time


def test_every_iana_name_is_taken_but_for_fixed_offsets_which_know_no_summer():
    names = (files("tzdata") / "zones").read_text(encoding="utf-8").split()
    fixed = {f"Etc/GMT{hours:+}" for hours in range(-14, 13) if hours}
    assert {name for name in names if not timezones.find(name, "en")} == {*fixed, "Factory"}


@pytest.mark.parametrize(
    ("typed", "language", "first"),
    [
        ("zür", "en", "Zurich, Switzerland · 14:31"),
        ("ber", "en", "Berlin, Germany · 14:31"),
        ("schweiz", "de", "Zürich, Schweiz · 14:31"),
        ("Austria", "de", "Wien, Österreich · 14:31"),
        ("india", "en", "Kolkata, India · 18:01"),
        ("UK", "en", "London, United Kingdom · 13:31"),
        ("EST", "en", "New York, United States · 08:31"),
        ("PST", "en", "Los Angeles, United States · 05:31"),
        ("18:15", "en", "Kathmandu, Nepal · 18:16"),
        ("6:15 pm", "en", "Kathmandu, Nepal · 18:16"),
        ("2 pm", "en", "Berlin, Germany · 14:31"),
        ("UTC+5:45", "en", "Kathmandu, Nepal · 18:16"),
        ("gmt-2:30", "en", "St. John’s, Canada · 10:01"),
        ("", "en", "UTC · 12:31"),
    ],
)
def test_zones_are_suggested_by_city_country_and_current_time(typed, language, first):
    assert next(iter(timezones.suggest(typed, language, SUMMER).values())) == first


def test_a_time_is_matched_across_midnight():
    assert "UTC" in timezones.suggest("23:58", "en", datetime(2026, 7, 1, 0, 2, tzinfo=UTC))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_suggestion_fits_a_menu_and_is_taken_by_its_text_and_by_its_value(language):
    for zone, label in timezones.suggest("", language, SUMMER).items():
        assert len(label) <= 100
        assert timezones.find(label, language) == timezones.find(zone, language) == zone


def test_zones_work_on_a_system_that_has_none_of_its_own_as_windows():
    zoneinfo.reset_tzpath(to=[])
    try:
        berlin = zoneinfo.ZoneInfo.no_cache(timezones.find("Berlin", "en"))
    finally:
        zoneinfo.reset_tzpath()
    assert datetime(2026, 7, 1, 22, tzinfo=UTC).astimezone(berlin).day == 2
