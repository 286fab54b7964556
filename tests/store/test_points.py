"""The week's points, from games played on the rules and saved as the bot saves them."""

from datetime import UTC, date, datetime, timedelta
from itertools import count

import pytest
from discord.utils import time_snowflake

from testkit.rules import split
from testkit.rules.dropin import Run
from testkit.rules.slam import BLUE, ORANGE, Table, person
from wordslam.games import moves, points, rules
from wordslam.games.points import Sources, Total
from wordslam.games.slam import moves as do
from wordslam.games.slam.formats import Format
from wordslam.games.tally import Tally
from wordslam.store import erasure, games
from wordslam.store.points import Period, Points
from wordslam.store.servers import Chosen, Servers

HERE, ELSEWHERE = 1, 2
MONDAY = datetime(2026, 1, 5, tzinfo=UTC)


class Server:
    def __init__(self, db):
        self.db, self.servers, self.numbers = db, Servers(db), count()
        self.points = Points(db, self.servers, HERE)

    async def save(self, table, *tallies, hours=12, guild=HERE):
        """The game's own tallies, unless others are given."""
        if not hasattr(table, "id"):
            table.id = time_snowflake(MONDAY + timedelta(hours=hours)) + next(self.numbers)
        saved = games.Saved(table.id, guild, table.game, 0)
        await games.save(self.db, saved, tallies=tallies or rules.tallies(table.game))

    async def score(self, kind, score, **when):
        await self.save(Table(), Tally(1, "Ana", kind, True, True, 3, score=score), **when)

    async def totals(self, period=None):
        return {each.user: each.points for each in await self.points.totals(period or Period())}


@pytest.fixture
def server(db):
    return Server(db)


async def test_a_word_guessed_or_got_across_gives_5_and_a_win_15(server):
    table = Table(4, rounds=5).start()
    blue, orange = ([p.id for p in table.game.roster.members(team)] for team in (BLUE, ORANGE))
    await server.save(table.play(BLUE, ORANGE, BLUE, BLUE, BLUE))
    assert await server.totals() == dict.fromkeys(blue, 35) | dict.fromkeys(orange, 5)
    assert [total.wins for total in await server.points.totals(Period())] == [1, 1, 0, 0]


async def test_a_word_given_away_was_not_got_across(server):
    table = Table(4).start().begin_round()
    table.say(BLUE, table.word, by=table.leader(BLUE))
    await server.save(table)
    assert table.score == (0, 1)
    assert not await server.totals()


async def test_split_gives_5_to_the_guesser_and_to_the_describer(server):
    table = split.Table(3).deal()
    (describer, _), [guesser] = table.begin_round(), table.guessers
    table.chat(guesser, table.word(describer))
    await server.save(table)
    assert await server.totals() == {describer.id: 5, guesser.id: 5}
    assert all(tally.three_took_part for tally in rules.tallies(table.game))


async def test_one_total_has_the_daily_words_left_clues_and_games(server, db):
    await db.write("INSERT INTO daily_plays VALUES (1, '2026-01-05', 1, 'Ana', 27, 1, '{}')")
    await db.write("INSERT INTO left_points VALUES (1, '2026-01-06', 1, 'Anna', 'solving', 5)")
    await db.write("INSERT INTO left_points VALUES (1, '2026-01-04', 1, 'Ana', 'leading', 2)")
    await server.score("dropin", 9)
    await server.score("dropin", 9, guild=ELSEWHERE)
    await server.save(Table(), Tally(1, "Ana", "split", True, True, 1, three_took_part=True))
    week = Period.week_of(date(2026, 1, 8))
    assert await server.points.sources(week, 1) == Sources(27, 5, 9, 20)
    assert await server.points.totals(week) == [Total(1, "Anna", 61, 1)]
    assert await server.totals(Period.week_before(date(2026, 1, 8))) == {1: 2}
    assert await server.totals() == {1: 63}


async def test_drop_in_and_coop_together_give_up_to_30_a_day_in_the_servers_zone(server):
    await server.servers.choose(HERE, Chosen(timezone="Asia/Tokyo"))
    for kind, hours in (("dropin", -9), ("coop", 3), ("dropin", 14.9)):
        await server.score(kind, 20, hours=hours)
    assert await server.points.totals(Period()) == [Total(1, "Ana", 30, 0)]
    await server.score("coop", 7, hours=15)
    assert await server.totals() == {1: 37}


async def test_practice_and_games_with_bots_give_none(server):
    await server.score("practice", 90)
    await server.score("bots", 90)
    assert not await server.totals()


async def test_a_change_of_zone_does_not_lift_the_daily_limit(server):
    for zone in ("UTC", "Pacific/Kiritimati", "Pacific/Honolulu"):
        await server.servers.choose(HERE, Chosen(timezone=zone))
        await server.score("dropin", 50)
        assert await server.totals() == {1: 30}


async def test_forget_me_does_not_lift_the_daily_limit(server, db):
    await server.score("dropin", 50)
    await erasure.erase_player(db, 1, HERE)
    assert not await server.totals()
    await server.score("dropin", 50)
    assert await server.totals() == {1: 30}


async def test_a_run_led_for_an_accomplice_has_the_daily_limit(server):
    run = Run(Format.DROPIN_LED)
    for _ in range(6):
        run.begin_round().guess(2)
    await server.save(run)
    assert await server.totals() == {2: 30}


@pytest.mark.parametrize("seated", [3, 4, 6])
async def test_two_people_among_idle_seats_have_the_daily_limit(server, seated):
    """The leader says that an idle player spoke the word, in one short game after another."""
    for _ in range(8):
        table = Table(seated, rounds=1).start().begin_round()
        table.do(moves.TheySaidIt(table.leader(BLUE), table.guesser(BLUE).id))
        await server.save(table)
    await server.score("dropin", 50)
    assert max((await server.totals()).values()) == 30


async def test_a_third_who_joins_and_leaves_lifts_no_limit(server):
    for _ in range(8):
        table = Table(2, rounds=5).start()
        table.do(moves.Join(person(3)))
        table.do(moves.Leave(person(3)))
        await server.save(table.play(*[BLUE] * 5))
    assert await server.totals() == {1: 30, 2: 30}


async def test_a_round_that_falls_to_an_idle_player_is_not_their_taking_part():
    table = Table(6).start().begin_round()
    table.do(moves.Leave(table.leader(ORANGE)))
    table.say(BLUE, table.word)
    assert not any(tally.three_took_part for tally in rules.tallies(table.game))


async def test_erasing_one_of_three_takes_nothing_from_the_others(server, db):
    table = Table(3, rounds=12).start()
    for _ in range(10):
        table.play(BLUE)
    await server.save(table)
    before = await server.totals()
    table.do(moves.Forget(3))
    await server.save(table)
    await erasure.erase_player(db, 3, HERE)
    assert await server.totals() == {1: before[1], 2: before[2]}
    assert before[1] > 30


def test_nobody_is_two_people_by_erasing_themselves():
    table = Table(6).start().begin_round()
    table.do(do.GiveUp(table.leader(BLUE)))
    table.do(do.GiveUp(erased := table.leader(ORANGE)))
    table.do(moves.Forget(erased.id))
    assert not points.are_enough([*table.game.results[0].leaders, erased.id])


def test_the_first_ten_and_whoever_asks_are_ranked_and_a_tie_is_shared():
    totals = [Total(n, f"Player {n}", 100 - n // 2, 0) for n in range(99)]
    ranks = points.best_and_asker(totals, 77, without=())
    assert [rank.place for rank in ranks] == [1, 1, 3, 3, 5, 5, 7, 7, 9, 9, 77]
    assert [rank.user for rank in points.champions(totals, without=())] == [0, 1]
    assert [rank.user for rank in points.champions(totals, without={0, 1})] == [2, 3]
