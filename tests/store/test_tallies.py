from dataclasses import astuple

from wordslam.games.record import Record
from wordslam.games.tally import Tally
from wordslam.store import tallies

HERE, ELSEWHERE = 1, 2


async def played(db, game, *rows, guild=HERE):
    for row in rows:
        await db.write(f"INSERT INTO tallies VALUES (?{', ?' * 11})", guild, game, *astuple(row))


def finishers(kind, score, *users):
    return [Tally(user, f"Player {user}", kind, finished=True, score=score) for user in users]


async def test_a_best_score_belongs_to_exactly_those_who_finished(db):
    await played(db, 1, *finishers("coop", 4, 10, 11))
    await played(db, 2, *finishers("coop", 6, 10, 11), Tally(12, "Leaver", "coop", score=9))
    await played(db, 3, *finishers("coop", 20, 10, 12))
    await played(db, 4, *finishers("coop", 21, 10, 11, 12))
    await played(db, 5, *finishers("practice", 22, 10, 11))
    await played(db, 6, *finishers("coop", 23, 10, 11), guild=ELSEWHERE)
    await played(db, 7, *(Tally(user, "Stopped", "coop", score=24) for user in (10, 11)))

    assert await tallies.best_score(db, HERE, "coop", 0, [11, 10]) == 6
    assert await tallies.best_score(db, HERE, "coop", 0, [10]) is None
    assert await tallies.best_score(db, HERE, "coop", 0, []) is None


async def test_a_record_sums_each_kind_of_game_on_one_server(db):
    await played(db, 1, Tally(10, "Ana", "teams", True, True, guesses=3, led=2, best_time=9.0))
    await played(db, 2, Tally(10, "Ana", "trio", True, guesses=1, led=4, best_time=4.5, score=5))
    await played(db, 3, Tally(10, "Ana", "teams", guesses=1))
    await played(db, 4, Tally(10, "Ana", "practice", True, guesses=9, best_time=1.0, score=30))
    await played(db, 5, Tally(10, "Ana", "practice", guesses=9, score=40))
    await played(db, 6, Tally(10, "Ana", "split"))
    await played(db, 7, Tally(10, "Ana", "coop", True, score=7), guild=ELSEWHERE)

    assert await tallies.records(db, HERE, 10) == {
        "teams": Record(games=2, wins=1, guesses=5, led=6, best_time=4.5, best_score=5),
        "practice": Record(games=1, wins=0, guesses=18, led=0, best_time=1.0, best_score=30),
    }


async def test_only_beating_people_wins_a_place_and_those_who_are_level_share_one(db):
    await played(
        db,
        1,
        Tally(10, "Old name", "teams", True, True, guesses=1),
        Tally(11, "ben", "teams", True, guesses=5),
        Tally(12, "Cleo", "teams", True, guesses=5),
        Tally(13, "Undone", "teams"),
    )
    await played(db, 2, Tally(10, "Ana", "split", True, True, best_time=8.0))
    await played(db, 3, Tally(11, "ben", "practice", True, True, guesses=10, best_time=0.5))
    await played(db, 4, Tally(14, "Eli", "coop", True, True, guesses=4))
    await played(db, 5, Tally(15, "Alone", "practice", True, True, guesses=10))
    await played(db, 6, Tally(16, "Far away", "teams", True, True), guild=ELSEWHERE)

    ranks = await tallies.ranks(db, HERE, asker=10)
    assert [(s.place, s.name, s.record.wins, s.record.best_time) for s in ranks] == [
        (1, "Ana", 2, 8.0),
        (2, "ben", 0, None),
        (2, "Cleo", 0, None),
        (4, "Eli", 0, None),
    ]


async def test_a_long_leaderboard_has_the_first_ten_and_whoever_asks(db):
    await played(db, 1, *(Tally(n, f"Player {n}", "teams", guesses=100 - n) for n in range(1, 99)))
    assert [rank.place for rank in await tallies.ranks(db, HERE, 77)] == [*range(1, 11), 77]
    assert len(await tallies.ranks(db, HERE, asker=2)) == 10


async def test_games_with_bots_count_in_a_players_own_statistics_and_not_on_the_leaderboard(db):
    await played(
        db, 1, *(Tally(n, "Ana", "bots", True, True, guesses=9, score=9) for n in (10, 11))
    )
    assert list(await tallies.records(db, HERE, 10)) == ["bots"]
    assert not await tallies.ranks(db, HERE, 10)
    assert not await tallies.drop_in_points(db, HERE, 10)


async def test_drop_in_points_count_only_from_runs_in_which_two_people_scored(db):
    def run(**points):
        return [Tally(ord(name), name, "dropin", guesses=1, score=n) for name, n in points.items()]

    await played(db, 1, *run(A=500))
    await played(db, 2, *run(A=400, B=0))
    await played(db, 3, *run(A=10, B=8))
    await played(db, 4, *run(B=9, C=3))
    await played(db, 5, *run(A=90, C=90), guild=ELSEWHERE)

    async def points(first_game):
        rows = await tallies.drop_in_points(db, HERE, 0, first_game)
        return [(row.place, row.name, row.count) for row in rows]

    assert await points(0) == [(1, "B", 17), (2, "A", 10), (3, "C", 3)]
    assert await points(4) == [(1, "B", 9), (2, "C", 3)]
    assert not await tallies.ranks(db, HERE, 0)
