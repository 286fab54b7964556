import pytest
from discord import ui

from wordslam.games.people import Person
from wordslam.games.points import Sources
from wordslam.games.record import Rank, Record
from wordslam.screens import records
from wordslam.screens.languages import speaking


def text(view):
    return "\n".join(i.content for i in view.walk_children() if isinstance(i, ui.TextDisplay))


def stats(kinds):
    return records.stats("Ana", kinds, None, Sources(), Sources())


@pytest.mark.parametrize(
    ("language", "seconds", "shown"),
    [("en", 4.26, "4.3\u00a0s"), ("de", 4.26, "4,3\u00a0s"), ("en", 9.97, "10.0\u00a0s")],
)
async def test_a_best_time_is_shown_to_a_tenth(language, seconds, shown):
    with speaking(language):
        assert shown in text(stats({"split": Record(1, 1, 1, 1, seconds)}))


async def test_coop_and_practice_show_a_best_score_in_place_of_wins():
    bests = {"coop": Record(2, 0, 8, 9, None, 7), "practice": Record(1, 0, 0, 0, None, 0)}
    coop, practice = text(stats(bests)).split("### Practice")
    assert "Best score: **7**" in coop
    assert "Best score: **0**" in practice
    assert "Wins" not in coop + practice


async def test_games_with_bots_and_drop_in_runs_are_listed_apart():
    kinds = {"bots": Record(5, 0, 8, 9, None, 7), "dropin": Record(2, 0, 4, 0, None, 31)}
    runs, bots = text(stats(kinds)).split("### With bots")
    assert "🎲 Games: **5**\n💡" in bots
    assert "Best score: **31**" in runs
    assert "Wins: **2** of 5" in text(stats({"bots": Record(5, 2, 8, 9, None)}))


async def test_statistics_show_where_the_points_came_from():
    shown = text(records.stats("Ana", {}, None, Sources(27, 5), Sources(1200, 5, 0, 40)))
    assert shown.endswith(
        "🏅 Total: **32** (1,245)\n📅 Daily words: **27** (1,200)\n"
        "🧩 Left clues: **5** (5)\n🎲 Games: **0** (40)"
    )


async def test_the_leaderboard_has_wins_and_the_streak_beside_the_points():
    ranks = [Rank(1, 1, "Eli", 40, 2), Rank(2, 2, "Cleo", 9, 0), Rank(77, 3, "Ana", 1, 0)]
    streaks = {1: 3, 2: 0, 3: 1}
    shown = text(records.leaderboard("week", Person(3, "Ana"), ranks, streaks))
    assert (
        "🥇 **Eli** · 40 points\n-# 2 wins · 3-day streak\n🥈 **Cleo** · 9 points\n"
        "**77.** **Ana** · 1 point\n-# 1-day streak\n"
    ) in shown.replace("\u00a0", " ")
    assert "**Ben** has no place" in text(
        records.leaderboard("all", Person(9, "Ben"), ranks, streaks)
    )


async def test_a_large_tie_for_champion_names_ten():
    shown = records.champions([Rank(1, n, f"P{n}", 210, 0) for n in range(200)])
    assert shown.endswith("**P9**, and 190 more · 210 points each")
