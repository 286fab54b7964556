"""The referee's accuracy on labelled cases: the project's own, and a larger set if present."""

import csv
from pathlib import Path

import pytest

from wordslam.words.referee import Verdict, judge

OWN = Path(__file__).parent / "cases"
SHARED = Path(__file__).parents[3] / "shared" / "referee"
NEVER_ACCEPTED = {"neighbour-1", "superset", "substring", "number-wrong", "not-a-guess"}


def share_accepted(cases, expected, languages):
    calls = [
        c["accepted"] for c in cases if c["expected"] == expected and c["language"] in languages
    ]
    return sum(calls) / len(calls)


@pytest.mark.parametrize("folder", [OWN, SHARED], ids=["own", "shared"])
def test_the_referee_meets_its_targets(folder):
    if folder is SHARED and not SHARED.exists():
        pytest.skip("../shared/referee is absent")
    with (folder / "guesses.tsv").open(encoding="utf-8", newline="") as lines:
        cases = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    for case in cases:
        verdict = judge(case["answer"], case["message"], language=case["language"])
        case["accepted"] = verdict is Verdict.CORRECT

    assert share_accepted(cases, "accept", {"de", "en"}) >= 0.99
    assert share_accepted(cases, "reject", {"de", "en"}) <= 0.005
    for language in ("de", "en"):
        assert share_accepted(cases, "accept", {language}) >= 0.97
        assert share_accepted(cases, "reject", {language}) <= 0.015
    assert not [case for case in cases if case["accepted"] and case["kind"] in NEVER_ACCEPTED]
