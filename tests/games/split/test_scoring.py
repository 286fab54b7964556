from testkit.rules.slam import MODERATOR, person, refused
from testkit.rules.split import QUICK, Table, dots, in_round
from wordslam.games import moves, rules
from wordslam.games.lifecycle import Ending
from wordslam.games.refusal import Why
from wordslam.games.split import moves as do
from wordslam.games.split import views
from wordslam.games.split.events import results
from wordslam.games.tally import Tally
from wordslam.games.wrong_call import HandOver


def held(table, who):
    return tuple(card.colour for card in table.seat(who).cards)


def test_a_match_is_displayed_its_cards_are_discarded_and_a_new_condition_is_drawn():
    table = in_round()
    guesser = table.guessers[0]
    table.give(guesser, "GYB", wants="YYY RBG BBB", next_up="GGG")
    table.chat(guesser, "sunflower")
    assert (table.result.win.claimed, table.points(guesser)) == ((dots("RBG"),), 1)
    assert held(table, guesser) == table.result.win.holds == dots("Y")
    public = {player.id: player.displayed for player in views.public(table.game).players}
    assert public[guesser.id] == (dots("RBG"),)
    assert table.discarded == ["old 0", "old 2", "piano", "sunflower"]
    assert table.seat(guesser).conditions == (dots("YYY"), dots("BBB"), dots("GGG"))


def test_a_repeated_dot_needs_as_many_cards():
    table = in_round()
    guesser = table.guessers[0]
    table.give(guesser, "B", wants="RRB RBB GGG")
    table.chat(guesser, "sunflower")
    assert table.points(guesser) == 0
    goals = views.for_player(table.game, guesser.id).goals
    assert [goal.missing for goal in goals] == [dots("R"), dots("B"), dots("GGG")]


def test_if_several_conditions_match_the_oldest_is_taken():
    table = in_round()
    guesser = table.guessers[0]
    table.give(guesser, "BBGG", wants="YYY RGG RBB", next_up="YYY")
    table.chat(guesser, "sunflower")
    assert table.result.win.claimed == (dots("RGG"),)


def test_a_newly_drawn_condition_can_match_at_once():
    table = in_round()
    guesser = table.guessers[0]
    table.give(guesser, "BBGGY", wants="RBB YYY YYY", next_up="GGY")
    table.chat(guesser, "sunflower")
    assert table.result.win.claimed == (dots("RBB"), dots("GGY"))
    assert (table.points(guesser), held(table, guesser)) == (2, ())


def test_the_game_ends_after_the_round_that_leaves_too_few_cards_for_another():
    table = in_round("R sunflower", "B piano", "R owl", "G castle", "Y pizza", players=5, only=True)
    table.chat(table.guessers[0], "piano")
    table.wait(15)
    assert not table.game.ending
    table.win_round()
    assert table.game.ending is Ending.PLAYED_OUT


def test_in_quick_one_card_is_enough_for_another_round():
    table = in_round("R sunflower", "B piano", "R owl", length=QUICK, only=True)
    table.chat(table.guessers[0], "piano")
    assert [table.word(describer) for describer in table.describers] == ["sunflower", "owl"]
    table.win_round()
    assert [each.word for each in table.result.words] == ["sunflower", "owl"]
    assert table.game.ending is Ending.PLAYED_OUT


def last_round():
    return in_round("R sunflower", "B piano", only=True)


def test_the_most_displayed_win_conditions_win():
    table = last_round()
    scorer, hoarder = table.guessers
    table.give(scorer, "RR", wants="RRR YYY YYY")
    table.give(hoarder, "BBBB")
    table.chat(scorer, "sunflower")
    assert table.winners == {scorer.id}


def test_ties_go_to_the_most_unspent_word_cards():
    table = last_round()
    guesser, hoarder = table.guessers
    table.give(hoarder, "BB")
    table.chat(guesser, "sunflower")
    assert table.winners == {hoarder.id}


def test_ties_are_then_shared():
    table = last_round()
    guesser, other = table.guessers
    table.give(other, "B")
    table.chat(guesser, "sunflower")
    assert table.winners == {guesser.id, other.id}


def test_a_stopped_game_has_no_winner():
    table = in_round()
    table.chat(table.guessers[0], "sunflower")
    table.do(moves.Stop(table.host))
    assert (table.game.ending, table.winners) == (Ending.STOPPED, set())
    assert not any(tally.finished for tally in rules.tallies(table.game))


def test_undo_puts_back_cards_conditions_points_and_roles():
    table = in_round()
    describers, guesser = table.describers, table.guessers[0]
    table.give(guesser, "BBGGY", wants="RBB YYY YYY", next_up="GGY")
    before, cards = table.seat(guesser), table.all_cards
    conditions = sorted(table.game.conditions)
    table.do(moves.TheySaidIt(describers[0], guesser.id))
    table.begin_round()
    in_play = {table.word(describer) for describer in table.describers}
    table.do(moves.UndoResult(MODERATOR))
    assert (table.seat(guesser), table.points(guesser)) == (before, 0)
    assert sorted(table.game.conditions) == conditions
    assert set(table.describers) == set(describers)
    assert set(table.discarded) == {"sunflower", "piano", *in_play}
    assert (table.all_cards, table.game.round, rules.tallies(table.game)) == (cards, 1, [])
    with refused(Why.NOTHING_TO_UNDO):
        table.do(moves.UndoResult(MODERATOR))


def test_undo_wastes_no_card_that_nobody_saw():
    table = in_round()
    table.chat(table.guessers[0], "sunflower")
    table.do(moves.UndoResult(MODERATOR))
    assert table.discarded == ["piano", "sunflower"]


def test_undoing_a_blank_round_leaves_the_win_before_it_alone():
    table = in_round()
    guesser = table.guessers[0]
    table.chat(guesser, "sunflower")
    table.begin_round()
    table.wait(90)
    table.do(moves.UndoResult(MODERATOR))
    assert (held(table, guesser), table.game.round) == (dots("R"), 2)


def test_undo_takes_back_they_said_it_and_not_the_round_before():
    table = in_round(players=5)
    guesser = table.guessers[0]
    table.chat(guesser, "sunflower")
    table.wait(15)
    describers = table.begin_round()
    table.do(moves.TheySaidIt(describers[0])).do(moves.UndoResult(MODERATOR))
    assert (held(table, guesser), table.game.round) == (dots("R"), 2)
    assert set(table.describers) == set(describers)


def test_undoing_the_last_round_corrects_the_winner():
    table = last_round()
    guesser, other = table.guessers
    table.give(guesser, "RR", wants="RRR YYY YYY")
    table.give(other, "BBB")
    table.chat(guesser, "sunflower")
    table.do(moves.UndoResult(MODERATOR))
    assert table.winners == {other.id}


def test_a_game_is_tallied_for_the_statistics():
    table = last_round()
    (first, _), (guesser, _) = table.describers, table.guessers
    table.give(guesser, "RR", wants="RRR YYY YYY")
    table.wait(12)
    table.do(moves.PauseGame(first)).wait(100)
    table.do(moves.Resume(first)).chat(guesser, "sunflower")
    tallies = {tally.user: tally for tally in rules.tallies(table.game)}
    assert len(tallies) == 4
    assert tallies[first.id] == Tally(
        first.id, first.name, "split", finished=True, led=1, got_across=1, three_took_part=True
    )
    assert tallies[guesser.id] == Tally(
        guesser.id,
        guesser.name,
        "split",
        True,
        True,
        guesses=1,
        best_time=12,
        score=1,
        three_took_part=True,
    )


def test_only_the_length_of_a_typed_clue_is_kept_and_not_across_a_restart():
    table = Table().deal()
    for restart in (False, True):
        first, _ = table.begin_round()
        table.chat(first, "hmm hmm")
        if restart:
            table.restart()
            table.do(moves.Resume(first))
        table.do(do.Say(first, "hmm")).chat(table.guessers[0], table.word(first))
    assert [result.win.clue_words for result in results(table.game.log)] == [3, None]


def test_wrong_call_gives_no_card_to_somebody_who_had_only_just_joined():
    table = in_round()
    first, second = table.guessers
    table.do(moves.Join(person(9))).chat(first, "sunflower")
    place = len(table.game.log) - 1
    for other in (second, first):
        assert [p.id for p in rules.remedies(table.game, MODERATOR, place).takers] == [other.id]
        table.do(HandOver(MODERATOR, place, str(other.id)))
