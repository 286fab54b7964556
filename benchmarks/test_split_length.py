"""With the simulated players of benchmarks/split_length.py, whose pace is an assumption."""

import pytest

from benchmarks.split_length import Pace, play
from testkit.rules.split import QUICK


@pytest.mark.parametrize("players", [3, 4, 7, 12])
def test_quick_fits_a_quarter_of_an_hour_and_points_are_scored(players):
    minutes, points = zip(*(play(players, QUICK, Pace(), seed) for seed in range(10)), strict=True)
    assert sorted(minutes)[-2] <= 15
    assert min(points) > 0
