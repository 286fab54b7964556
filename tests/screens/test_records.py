import pytest
from discord import ui

from wordslam.games.people import Person
from wordslam.games.record import Placed, Rank, Record
from wordslam.screens import records
from wordslam.screens.languages import speaking


def text(view):
    return "\n".join(i.content for i in view.walk_children() if isinstance(i, ui.TextDisplay))


@pytest.mark.parametrize(
    ("language", "seconds", "shown"),
    [("en", 4.26, "4.3\u00a0s"), ("de", 4.26, "4,3\u00a0s"), ("en", 9.97, "10.0\u00a0s")],
)
async def test_a_best_time_is_shown_to_a_tenth(language, seconds, shown):
    with speaking(language):
        assert shown in text(records.stats("Ana", {"split": Record(1, 1, 1, 1, seconds)}))


async def test_coop_and_practice_show_a_best_score_in_place_of_wins():
    bests = {"coop": Record(2, 0, 8, 9, None, 7), "practice": Record(1, 0, 0, 0, None, 0)}
    coop, practice = text(records.stats("Ana", bests)).split("### Practice")
    assert "Best score: **7**" in coop
    assert "Best score: **0**" in practice
    assert "Wins" not in coop + practice


async def test_games_with_bots_and_drop_in_runs_are_listed_apart():
    kinds = {"bots": Record(5, 0, 8, 9, None, 7), "dropin": Record(2, 0, 4, 0, None, 31)}
    bots, runs = text(records.stats("Ana", kinds)).split("### Drop-in")
    assert "### With bots\n🎲 Games: **5**\n💡" in bots
    assert "Best score: **31**" in runs
    assert "Wins: **2** of 5" in text(records.stats("Ana", {"bots": Record(5, 2, 8, 9, None)}))


async def test_the_leaderboard_names_the_askers_place_in_each_list_that_has_them():
    ranks = [Rank(n, n, f"Player {n}", Record(1, 0, 0, 0, None)) for n in (1, 77)]
    lists = ranks, [Placed(1, 5, "Eli", 40)], [Placed(2, 77, "Player 77", 3)]
    shown = text(records.leaderboard("week", Person(77, "Ana"), *lists)).replace("\u00a0", " ")
    assert "**77.** **Player 77**" in shown
    assert (
        "### Drop-in\n🥇 **Eli** · 40 points\n### Daily streaks\n🥈 **Player 77** · 3 days" in shown
    )
    assert "**Ana** is no. 77 in games · no. 2 in streaks\n" in shown
    assert "**Ben** has no place" in text(records.leaderboard("all", Person(9, "Ben"), *lists))
