"""The referee's accuracy on labelled cases: the project's own, and larger sets if present."""

import csv
import os
from pathlib import Path

import pytest

from wordslam.words.chat import split_guesses
from wordslam.words.referee import Verdict, judge

OWN = Path(__file__).parent / "cases"
SAMPLES = os.environ.get("WORDSLAM_SAMPLES", "")
NEVER_ACCEPTED = {"neighbour-1", "superset", "substring", "number-wrong", "not-a-guess"}

each_folder = pytest.mark.parametrize(
    "folder",
    [
        pytest.param(OWN, id="own"),
        pytest.param(
            Path(SAMPLES, "referee").absolute(),
            id="samples",
            marks=pytest.mark.skipif(not SAMPLES, reason="WORDSLAM_SAMPLES is not set"),
        ),
    ],
)


def judged(path):
    """The file's cases, each judged as in a game: whole, and then guess by guess."""
    with path.open(encoding="utf-8", newline="") as lines:
        cases = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    for case in cases:
        message, language = case["message"], case["language"]
        case["accepted"] = any(
            judge(case["answer"], text, language=language) is Verdict.CORRECT
            for text in {message, *split_guesses(message, language)}
        )
    return cases


def share_accepted(cases, expected, languages=("de", "en")):
    calls = [
        c["accepted"] for c in cases if c["expected"] == expected and c["language"] in languages
    ]
    return sum(calls) / len(calls)


@each_folder
def test_the_referee_meets_its_targets_on_single_guesses(folder):
    cases = judged(folder / "guesses.tsv")
    assert share_accepted(cases, "accept") >= 0.99
    assert share_accepted(cases, "reject") <= 0.005
    for language in ("de", "en"):
        assert share_accepted(cases, "accept", {language}) >= 0.97
        assert share_accepted(cases, "reject", {language}) <= 0.015
    assert not [case for case in cases if case["accepted"] and case["kind"] in NEVER_ACCEPTED]


@each_folder
def test_the_referee_meets_its_targets_on_chat(folder):
    cases = judged(folder / "chat.tsv")
    for language in ("de", "en"):
        assert share_accepted(cases, "accept", {language}) >= 0.93
        assert share_accepted(cases, "reject", {language}) <= 0.04
