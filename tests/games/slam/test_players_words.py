"""The words that players add in the lobby."""

import pytest
from msgspec.structs import replace

from testkit.rules.slam import BLUE, ORANGE, ROOMS, Table, person, refused
from wordslam.games import moves, rules
from wordslam.games.slam import clue_uses, own_words, panel_views, views
from wordslam.games.slam import moves as do


def words_of(number):
    return [f"own {number} {n}" for n in range(5)]


def all_add(players=4, **settings):
    table = Table(players, **settings)
    for number in range(1, players + 1):
        table.do(do.SetOwnWords(person(number), words_of(number)))
    return table


def pool(table):
    return [own.text for own in table.game.own_words]


def author(table):
    return person(table.game.phase.author)


def test_each_player_may_add_up_to_five_words():
    table = all_add()
    with refused("too_many_own_words"):
        table.do(do.SetOwnWords(person(1), [*words_of(1), "sixth"]))
    with refused("not_playing"):
        table.do(do.SetOwnWords(person(9), ["onlooker"]))
    table.do(do.SetOwnWords(person(1), ["instead"]))
    assert own_words.of(table.game, 1) == ["instead"]
    with refused("already_started"):
        table.start().do(do.SetOwnWords(person(1), ["late"]))


@pytest.mark.parametrize(("players", "rounds"), [(2, 10), (3, 6), (4, 7), (5, 1)])
def test_players_words_fill_up_to_half_of_the_rounds_and_their_authors_lead(players, rounds):
    table = all_add(players, rounds=rounds).start().play(*[BLUE] * rounds)
    own = [result for result in table.game.results if result.word.text.startswith("own")]
    assert len({result.word.text for result in own}) == rounds // 2
    for result in own:
        assert result.author.id in result.leaders
        assert result.word.text in words_of(result.author.id)
    assert len(pool(table)) == 5 * players - rounds // 2


def test_two_leaders_take_turns_to_have_their_words_played():
    table = all_add(rounds=8).start().play(*[BLUE] * 4)
    assert {result.author.id for result in table.game.results} == {1, 2, 3, 4}


def test_a_tiebreaker_has_no_players_word():
    table = Table(rounds=2)
    table.do(do.SetOwnWords(person(1), words_of(1)))
    table.start().play(BLUE)
    table.play(ORANGE)
    assert table.game.progress.tiebreaker
    assert not table.game.phase.own_word


def test_a_word_that_a_guesser_added_too_is_not_dealt():
    table = Table(2, rounds=4)
    table.do(do.SetOwnWords(person(1), ["Karaoke"]))
    table.do(do.SetOwnWords(person(2), ["karaoke"]))
    table.start().play(*[BLUE] * 4)
    assert not any(result.author for result in table.game.results)


def test_a_players_word_is_on_no_other_card():
    table = Table(first_game=True)
    table.do(do.SetOwnWords(person(1), [f"Beginner {n}" for n in range(5)]))
    on_cards = {word.text for card in table.start().game.piles.cards for word in card.words}
    assert on_cards.isdisjoint(f"beginner {n}" for n in range(5))


def test_an_author_who_is_passed_over_takes_the_word_along_although_nobody_looked():
    table = all_add(6).start()
    word, first = table.word, author(table)
    table.wait(46)
    table.do(moves.SkipLeader(table.host, table.game.turn))
    assert not table.game.roster.leads(first.id)
    assert word not in [each.text for each in table.game.phase.draw.card.words]
    assert word in pool(table)


def test_a_word_that_the_other_leader_has_seen_is_used_up():
    table = all_add(6).start()
    word, first = table.word, author(table)
    rival = next(leader for leader in table.game.roster.leaders if leader.id != first.id)
    table.do(moves.Look(person(rival.id)))
    table.do(moves.Leave(first))
    assert word != table.word
    assert word not in pool(table)


def test_an_author_who_leaves_mid_round_and_returns_cannot_score_with_the_word():
    table = all_add(6).start()
    word, first = table.word, author(table)
    table.begin_round().do(moves.Leave(first))
    table.do(moves.Join(first))
    table.say(table.game.roster.get(first.id).team, word, by=first)
    assert (table.word, table.score) == (word, (0, 0))


def test_a_word_is_kept_when_its_author_picks_another_of_the_card():
    table = all_add(2).start()
    word, leader = table.word, author(table)
    table.do(moves.Look(leader))
    assert not rules.words_seen(table.game)
    table.do(do.PickWord(leader, (table.game.phase.position + 1) % 6))
    table.play(BLUE)
    assert table.game.results[0].author is None
    assert word in pool(table)


def test_no_players_word_is_dealt_in_a_round_that_a_bot_leads():
    table = all_add(1)
    for _ in range(3):
        table.do(do.AddBot(table.host))
    assert not table.start().game.phase.own_word


def test_players_words_are_secret_until_played():
    table = all_add()
    assert "own " not in repr(views.public(table.game))
    table.start().begin_round()
    for viewer in (table.guesser(BLUE), table.guesser(ORANGE), person(9)):
        assert "own " not in repr(panel_views.for_player(table.game, viewer.id))


def test_reserved_and_blocked_words_are_not_dealt_but_still_carry_over():
    table = Table(2, rounds=4)
    for number in (1, 2):
        table.do(do.SetOwnWords(person(number), [f"blocked {number}", f"daily {number}", "Food"]))
    table.do(do.Start(table.host, ROOMS, table.pack, {}, 1, barred=["BLOCKED 1", "blocked 2"]))
    table.do(moves.Reserved(frozenset({"Daily 1", "Daily 2"})))
    table.play(*[BLUE] * 4)
    assert not any(result.author for result in table.game.results)
    carried = own_words.carried_over(table.game, table.game.roster, {})
    assert [own.barred for own in carried] == [False] * 6


def test_no_clue_is_kept_for_a_players_word():
    table = all_add(2).start().begin_round("food yellow plant")
    table.say(BLUE, table.word)
    [result] = table.game.results
    assert clue_uses.worth_keeping(replace(result, author=None))
    assert clue_uses.worth_keeping(result) is None


def test_a_word_that_another_rematch_has_played_does_not_carry_over():
    table = all_add(2, rounds=1).start().play(BLUE)
    carried = own_words.carried_over(table.game, table.game.roster, {"own 1 0": table.now + 60})
    assert [own.text for own in carried] == [*words_of(1)[1:], *words_of(2)]


@pytest.mark.parametrize("started", [False, True])
def test_after_a_restore_players_words_are_dropped(started):
    table = all_add().start() if started else all_add()
    table.do(moves.Restarted(table.now))
    assert len(pool(table)) == 20
    table.do(moves.Restarted(table.now, moves.Redeal(table.pack, {}, 1)))
    assert "own " not in repr(table.game)


@pytest.mark.parametrize("stage", ["lobby", "briefing", "over"])
def test_forget_me_takes_a_players_unplayed_words_along(stage):
    table = all_add(6)
    leaver = person(1) if stage == "lobby" else author(table.start())
    if stage == "over":
        table.do(moves.Stop(table.host))
    table.do(moves.Forget(leaver.id))
    assert f"own {leaver.id} " not in repr(table.game)
    assert len(pool(table)) == 25
