from dataclasses import astuple

from wordslam.games.tally import Tally
from wordslam.store import tallies

HERE, ELSEWHERE = 1, 2


async def played(db, game, *rows, guild=HERE):
    for row in rows:
        await db.write(f"INSERT INTO tallies VALUES (?{', ?' * 10})", guild, game, *astuple(row))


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

    assert await tallies.best_score(db, HERE, "coop", [11, 10]) == 6
    assert await tallies.best_score(db, HERE, "coop", [10]) is None
    assert await tallies.best_score(db, HERE, "coop", []) is None
