"""The referee's accuracy on the labelled cases, which are kept outside the repository."""

import csv
from pathlib import Path

import pytest

from wordslam.words.referee import Verdict, judge

CASES = Path(__file__).parents[3] / "shared" / "referee" / "guesses.tsv"
NEVER_ACCEPTED = {"neighbour-1", "superset", "substring", "number-wrong", "not-a-guess"}


def share_accepted(cases, expected, languages):
    calls = [
        c["accepted"] for c in cases if c["expected"] == expected and c["language"] in languages
    ]
    return sum(calls) / len(calls)


@pytest.mark.skipif(not CASES.exists(), reason="../shared/referee/guesses.tsv is absent")
def test_the_referee_meets_its_targets():
    with CASES.open(encoding="utf-8", newline="") as lines:
        cases = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    for case in cases:
        verdict = judge(case["answer"], case["message"], language=case["language"])
        case["accepted"] = verdict is Verdict.CORRECT

    assert share_accepted(cases, "accept", {"de", "en"}) >= 0.98
    assert share_accepted(cases, "reject", {"de", "en"}) <= 0.01
    for language in ("de", "en"):
        assert share_accepted(cases, "accept", {language}) >= 0.97
        assert share_accepted(cases, "reject", {language}) <= 0.015
    assert not [case for case in cases if case["accepted"] and case["kind"] in NEVER_ACCEPTED]
