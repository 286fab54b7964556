"""With the simulated players of benchmarks/split_length.py, whose pace is an assumption."""

from statistics import median

import pytest

from benchmarks.split_length import Pace, play
from testkit.rules.split import QUICK
from wordslam.games.split.settings import Length


@pytest.mark.parametrize("players", [3, 4, 7, 12])
def test_quick_fits_a_quarter_of_an_hour_and_points_are_scored(players):
    minutes, points = zip(*(play(players, QUICK, Pace(), seed) for seed in range(10)), strict=True)
    assert sorted(minutes)[-2] <= 15
    assert min(points) > 0


@pytest.mark.parametrize("length", Length)
@pytest.mark.parametrize("players", [3, 6])
def test_the_lobbys_estimate_is_near_the_simulated_length(players, length):
    minutes = median(play(players, length, Pace(), seed)[0] for seed in range(5))
    assert length.minutes(players) == pytest.approx(minutes, rel=0.15)
