from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from testkit.rules.slam import BLUE, ORANGE, WORDS, Table, person, refused
from wordslam.clues import edits, guesser, notation
from wordslam.clues.guesser import Skill
from wordslam.games import moves, rules
from wordslam.games.lifecycle import Ending
from wordslam.games.refusal import Why
from wordslam.games.slam import bots, panel_views, views
from wordslam.games.slam import moves as do
from wordslam.games.slam.formats import Format
from wordslam.games.slam.settings import Supply
from wordslam.packs import bundled
from wordslam.steps import at_once

CLUELESS = tuple(replace(word, clue="") for word in WORDS)


def with_bots(people, count, **options):
    table = Table(people, **options)
    for _ in range(count):
        table.do(do.AddBot(table.host))
    return table


def people_get_ready(table):
    for leader in table.game.roster.people_leading:
        table.ready(leader.team)
    table.wait(6)
    return table


def bots_leading(table):
    return [bool(leader.bot) for leader in table.game.roster.leaders]


def give_up(table):
    for leader in people_get_ready(table).game.roster.leaders:
        table.do(do.GiveUp(leader.actor))


@cache
def classic():
    pack = bundled.load("classic-en")
    return pack, at_once(guesser.prepare("en", pack.words))


def test_only_the_host_adds_and_removes_bots_and_they_fill_seats_like_people():
    table = with_bots(1, 1)
    assert table.game.format is Format.COOP
    table.do(moves.Join(person(2)))
    for move in (do.AddBot, do.RemoveBot):
        with refused(Why.NOT_HOST):
            table.do(move(person(2)))
    table.do(do.RemoveBot(table.host))
    with refused(Why.NO_BOT):
        table.do(do.RemoveBot(table.host))


@pytest.mark.parametrize("friend_comes_after", range(3))
def test_people_are_spread_over_both_teams(friend_comes_after):
    table = with_bots(1, friend_comes_after)
    table.do(moves.Join(person(2)))
    for _ in range(2 - friend_comes_after):
        table.do(do.AddBot(table.host))
    for seed in range(4):
        roster = table.game.roster
        assert [sorted(bool(p.bot) for p in roster.members(t)) for t in (BLUE, ORANGE)] == [
            [False, True]
        ] * 2
        table.do(do.Shuffle(table.host, seed))


def test_a_friend_who_joins_late_plays_on_the_team_of_bots():
    table = with_bots(1, 3).start()
    table.do(moves.Join(person(2)))
    assert {player.team for player in table.game.roster.people} == {BLUE, ORANGE}


def test_racing_a_person_a_bot_takes_time_over_its_cards_by_its_skill():
    table = people_get_ready(with_bots(1, 3).start())
    bot = table.leader(ORANGE)
    desk = panel_views.for_player(table.game, bot.id)
    unhurried, gentle, normal, sharp = (bots.lead(bot, desk, s).seconds for s in (None, *Skill))
    assert gentle > normal > sharp > unhurried


def test_two_bots_lead_with_different_clues_where_the_word_has_several():
    table = people_get_ready(with_bots(1, 3).start())
    bot = table.leader(ORANGE)
    desk = panel_views.for_player(table.game, bot.id)
    several = replace(desk.secret, clue="yellow", other_clues=("food",))

    def laid(team, racing=None):
        return bots.lead(bot, replace(desk, secret=several, team=team), racing).move.edit

    assert [laid(team).board.words for team in (BLUE, ORANGE)] == [["yellow"], ["food"]]
    assert laid(ORANGE, racing=Skill.SHARP) == laid(BLUE)


def test_a_game_needs_one_person_and_ends_when_the_last_leaves():
    lobby = with_bots(1, 4)
    lobby.do(moves.Leave(lobby.host))
    with refused(Why.TOO_FEW_PLAYERS):
        lobby.start()
    table = with_bots(1, 4).start()
    table.do(moves.Leave(table.host))
    assert table.game.ending is Ending.EMPTY


@pytest.mark.parametrize(("people", "count"), [(2, 2), (3, 2), (2, 3), (4, 3)])
def test_in_teams_bots_lead_in_the_same_rounds_and_everybody_gets_to_lead(people, count):
    table, led = with_bots(people, count, rounds=12).start(), set()
    for _ in range(12):
        assert len(set(bots_leading(table))) == 1
        led |= {leader.id for leader in table.game.roster.leaders}
        give_up(table)
    assert len(led) == people + count


def test_with_words_that_have_no_clue_only_people_lead():
    table = with_bots(2, 2, words=CLUELESS).start()
    for _ in range(3):
        assert bots_leading(table) == [False, False]
        give_up(table)
    table.wait(45)
    table.do(moves.SkipLeader(table.host, table.game.turn))
    assert bots_leading(table) == [False, False]
    alone = with_bots(1, 3, words=CLUELESS)
    alone.do(do.Agree(alone.host, alone.game.settings, Supply.of(alone.pack)))
    with refused(Why.BOTS_NEED_CLUES):
        alone.start()


def test_a_bot_is_always_ready_and_starts_no_clock_on_a_person():
    table = with_bots(1, 3).start()
    table.wait(240)
    assert table.game.roster.leads(1)
    table.ready(BLUE)
    assert panel_views.for_player(table.game, table.leader(ORANGE).id).word == table.word


def test_bots_do_not_keep_an_abandoned_game_going():
    table = people_get_ready(with_bots(1, 1).start())
    table.place(BLUE, "food")
    touched = table.game.touched
    table.wait(30)
    table.do(moves.Guess(table.guesser(BLUE), table.game.venue.home, "pizza"))
    assert table.game.touched == touched


def test_games_with_bots_count_apart_and_only_for_people():
    table = people_get_ready(with_bots(2, 2, rounds=1).start())
    table.place(BLUE, "food")
    table.say(BLUE, table.word)
    assert sorted((t.user, t.kind) for t in rules.tallies(table.game)) == [(1, "bots"), (2, "bots")]


@pytest.mark.parametrize("name", bundled.names())
def test_a_bot_lays_the_reference_clue_a_card_at_a_time(name):
    pack = bundled.load(name)
    table = with_bots(1, 1)
    table.pack = pack
    give_up(table.start())
    table.wait(0)
    start, (bot,) = table.game, table.game.roster.bots
    for word in Random(1).sample(pack.words, 25):
        table.game = replace(start, phase=replace(start.phase, word=word))
        clue = notation.reference(word.clue)
        for count in range(1, len(clue.words) + 1):
            table.do(bots.lead(bot.actor, panel_views.for_player(table.game, bot.id)).move)
            assert table.game.phase.sides[BLUE].board.words == clue.words[:count]
        assert table.game.phase.sides[BLUE].board == clue
        assert bots.lead(bot.actor, panel_views.for_player(table.game, bot.id)) is None


@pytest.mark.parametrize("seed", range(12))
def test_changing_the_secret_word_changes_none_of_a_bots_guesses_until_one_is_right(seed):
    (pack, knowledge), rng = classic(), Random(seed)
    table = with_bots(1, 1)
    table.pack = pack
    people_get_ready(table.start())
    explained, *others = rng.sample(pack.words, 3)
    for card in notation.reference(explained.clue).words:
        table.do(do.Arrange(table.host, edits.PickCard(card)))
    start, (bot,), skill, runs = table.game, table.game.roster.bots, rng.choice(list(Skill)), []
    began = table.now
    for secret in (explained, *others):
        table.now = began
        table.game, guesses = replace(start, phase=replace(start.phase, word=secret)), []
        while len(guesses) < 15 and not table.game.results:
            move = bots.guess(bot.actor, views.for_guesser(table.game, bot), knowledge, skill)
            guesses.append(move.text)
            table.wait(4)
            table.do(move)
        runs.append(guesses)
    longest = max(runs, key=len)
    assert len(set(longest)) == len(longest) == 15
    assert all(run == longest[: len(run)] for run in runs)
