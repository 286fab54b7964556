from msgspec.structs import astuple

from wordslam.games.record import Record
from wordslam.games.tally import Tally
from wordslam.store import tallies

HERE, ELSEWHERE = 1, 2


async def played(db, game, *rows, guild=HERE):
    for row in rows:
        await db.write(f"INSERT INTO tallies VALUES (?{', ?' * 13})", guild, game, *astuple(row))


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
