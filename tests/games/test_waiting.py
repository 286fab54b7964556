import pytest

from testkit.rules.slam import refused
from wordslam.games.lifecycle import Countdown
from wordslam.games.refusal import Why
from wordslam.games.waiting import Wait


@pytest.mark.parametrize(
    ("rival_ready", "opened", "reminder", "passed_over"),
    [
        (False, False, 45, None),
        (False, True, 45, None),
        (True, False, 20, 45),
        (True, True, 65, 90),
    ],
)
def test_only_someone_who_is_waited_for_is_passed_over(rival_ready, opened, reminder, passed_over):
    assert Wait(0, False, rival_ready, opened, skippable=True).due == reminder
    assert Wait(0, True, rival_ready, opened, skippable=True).due == passed_over


def test_skipping_is_possible_after_45_seconds():
    wait = Wait(100, reminded=False, rival_ready=False, opened=False)
    wait.check_skip(145)
    with refused(Why.TOO_SOON_TO_SKIP):
        wait.check_skip(144.5)


def test_the_time_in_words_changes_at_thirty_and_ten_seconds():
    stated = [Countdown(0, left).shown.under for left in (60, 50, 40, 30, 20, 10)]
    assert stated == [60, 60, 60, 30, 30, 10]
