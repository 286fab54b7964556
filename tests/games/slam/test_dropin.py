import msgspec
import pytest
from msgspec.structs import replace

from testkit.rules.dropin import Run
from testkit.rules.slam import BLUE, DECK, HOME, MODERATOR, WORDS, person, refused
from wordslam.clues.cards import Level, Word
from wordslam.clues.laying import Hint
from wordslam.games import moves, rules
from wordslam.games.lifecycle import Ending, Halt
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam import panel_views
from wordslam.games.slam.events import Outcome
from wordslam.games.slam.formats import Format
from wordslam.games.slam.settings import Difficulty
from wordslam.games.slam.state import Game
from wordslam.tables import seats

CARD_EVERY = 6
CLUE = "yellow plant / food!"
BEGINNER, EASY, EXPERIENCED, EXPERT = Level


def one_word(text="banana", clue=CLUE):
    """A run whose first word is this one."""
    return Run(words=(Word(text, BEGINNER, clue=clue), *WORDS[-9:]))


def led():
    return Run(Format.DROPIN_LED)


def saved(run):
    return msgspec.json.encode(rules.lasting(run.game))


def test_who_plays_anyone_in_any_number_with_no_lobby_join_or_seat():
    run = Run()
    for number in range(2, 62):
        run.guess(number)
    assert (run.view.score.words, run.view.score.scorers) == (60, 60)
    assert seats.taken(run.game) == set()
    for move in (moves.Join, moves.Leave, moves.Look):
        with refused(Why.NO_SEATS):
            run.do(move(person(2)))


def test_a_word_is_laid_a_card_at_a_time_for_one_minute():
    run, boards = one_word(), []
    for _ in range(3):
        boards.append(run.board(BLUE))
        run.wait(CARD_EVERY)
    assert boards == ["yellow", "yellow plant", CLUE]
    run.wait(59.9 - 3 * CARD_EVERY)
    assert not run.game.results
    run.wait(0.1)
    assert run.game.results[0].outcome is Outcome.TIME_UP


def test_a_word_has_two_hints_once_its_clue_is_all_down():
    run, hints = one_word(), []
    for _ in range(6):
        hints.append(run.view.hint)
        run.wait(CARD_EVERY)
    assert hints == [None, None, None, Hint((6,), None), Hint((6,), "b"), Hint((6,), "b")]


@pytest.mark.parametrize("cards", range(1, len(DECK.cards) + 1))
def test_every_length_of_clue_leaves_time_for_both_hints(cards):
    run = one_word(clue=" ".join(card.words[0] for card in DECK.cards[:cards]))
    hints = []
    for _ in range(10):
        if hint := run.view.hint:
            assert len(run.view.board.board.words) == cards
            hints.append(hint.first)
        run.wait(CARD_EVERY)
    assert hints[:3] == [None, "b", "b"]


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("ice cream", Hint((3, 5), "i")),
        ("Mercury (planet)", Hint((7,), "M")),
        ("rock 'n' roll", Hint((4, 1, 4), "r")),
        ("Äpfel & Co.", Hint((5, 2), "Ä")),
        ("🍌", None),
    ],
)
def test_a_hint_counts_only_the_letters_that_a_guess_needs(text, hint):
    run = one_word(text)
    run.wait(59)
    assert run.view.hint == hint


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("X", None),
        ("ox", None),
        ("owl", None),
        ("Mr. T", None),
        ("owl (bird)", None),
        ("kite", "k"),
    ],
)
def test_the_first_letter_is_not_given_where_it_is_a_third_of_the_word_or_more(text, first):
    run = one_word(text)
    run.wait(59)
    assert run.view.hint.first == first


def test_a_word_scores_its_first_right_guess_as_in_practice():
    run = one_word()
    run.wait(2 * CARD_EVERY)
    run.guess(2, "banana").guess(3, "banana")
    assert run.best == [(2, 8)]


def test_a_word_points_out_close_guesses_until_they_are_deleted():
    run = one_word()
    run.guess(2, "pizza")
    run.do(moves.Chat(person(3), HOME, "banana split", message=77))
    assert run.view.close == ("banana split",)
    run.do(moves.MessageDeleted(frozenset({77})))
    assert run.view.close == ()


@pytest.mark.parametrize(
    ("difficulty", "every_fifth"),
    [
        (Difficulty.INTRO, [BEGINNER, BEGINNER, EASY, EXPERIENCED, EXPERT]),
        (None, [BEGINNER, EASY, EXPERIENCED, EXPERT, EXPERT]),
        (Difficulty.EXPERIENCED, [EASY, EXPERIENCED, EXPERT, EXPERT, EXPERT]),
        (Difficulty.EXPERT, [EXPERIENCED, EXPERT, EXPERT, EXPERT, EXPERT]),
    ],
)
def test_a_run_grows_harder(difficulty, every_fifth):
    run = Run(difficulty=difficulty)
    for _ in range(25):
        run.guess(2)
    levels = [result.word.level for result in run.game.results]
    assert levels == [level for level in every_fifth for _ in range(5)]


def test_a_run_deals_the_words_that_the_server_has_gone_longest_without():
    played = {word.text: 5.0 for word in WORDS if word.text != "beginner 7"}
    assert Run(played=played).word == "beginner 7"


def test_a_run_ends_at_the_third_word_that_nobody_guesses():
    run = Run()
    run.wait(60)
    run.guess(2)
    run.do(do.Skip(run.host, run.game.turn))
    run.guess(2)
    assert (run.game.ending, run.view.score.lives) == (None, 1)
    run.wait(60)
    assert (run.game.ending, run.view.score.words) == (Ending.PLAYED_OUT, 2)
    run.do(moves.UndoResult(MODERATOR))
    assert (run.game.ending, run.view.score.lives) == (None, 1)


def test_a_run_that_nobody_plays_ends_by_itself():
    run = Run()
    run.wait(180)
    assert run.game.ending is Ending.PLAYED_OUT


def test_a_run_ends_with_its_packs_last_word():
    run = Run(words=WORDS[:2]).guess(2).guess(2)
    assert (run.game.ending, run.view.score.lives) == (Ending.PLAYED_OUT, 3)


def test_a_run_names_the_best_five_and_tallies_everyone_who_scored():
    run = Run()
    for number in (2, 3, 4, 5, 6, 7, 8, 8, 8, 7):
        run.guess(number)
    run.guess(9, "pizza").wait(180)
    assert run.best == [(8, 30), (7, 20), (2, 10), (3, 10), (4, 10)]
    assert [row.place for row in run.view.score.best] == [1, 2, 3, 3, 3]
    assert {(t.user, t.kind, t.score, t.finished, t.won) for t in rules.tallies(run.game)} == {
        (user, "dropin", {8: 30, 7: 20}.get(user, 10), True, False) for user in range(2, 9)
    }


def test_the_bot_needs_reference_clues_and_a_person_does_not():
    words = tuple(replace(word, clue="") for word in WORDS)
    with refused(Why.NO_CLUES_TO_LAY):
        Run(words=words)
    assert Run(Format.DROPIN_LED, words=words).begin_round().guess(2).best == [(2, 10)]


def test_lead_me_the_caller_leads_every_word_for_two_minutes():
    run = led().begin_round("yellow plant food").guess(2).begin_round()
    assert (run.best, run.leader(BLUE), run.view.hint) == ([(2, 8)], run.host, None)
    with refused(Why.LEADER_GUESS):
        run.do(moves.Guess(run.host, HOME, run.word))
    run.wait(119.9)
    assert len(run.game.results) == 1
    run.wait(0.1)
    assert (run.view.score.lives, run.leader(BLUE)) == (2, run.host)


def test_lead_me_a_word_said_aloud_counts_for_the_run_and_for_nobodys_points():
    run = led().begin_round()
    run.do(moves.TheySaidIt(run.host))
    assert (run.view.score.words, run.view.score.lives, run.best) == (1, 3, [])
    assert [tally.score for tally in rules.tallies(run.game)] == [0]


def test_lead_me_guesses_count_from_the_first_card_and_earn_no_notice_before():
    run = led().guess(2).begin_round(cards="").guess(2)
    assert (run.game.results, run.news) == ([], [])


def test_lead_me_only_the_leader_sees_the_word():
    run = led().begin_round()
    assert run.word in repr(panel_views.for_player(run.game, run.host.id))
    assert run.word not in repr((run.view, panel_views.for_player(run.game, 2)))


def test_lead_me_ends_when_the_leader_leaves():
    run = led().begin_round()
    run.do(moves.Leave(run.host))
    assert run.game.ending is Ending.EMPTY


@pytest.mark.parametrize("format", [Format.DROPIN, Format.DROPIN_LED])
@pytest.mark.parametrize("by", [person(1), MODERATOR])
def test_control_only_the_caller_and_moderators_skip_pause_or_stop(format, by):
    run = Run(format)
    if format is Format.DROPIN_LED:
        run.begin_round()
    for move in (
        lambda who: do.Skip(who, run.game.turn),
        moves.PauseGame,
        moves.Resume,
        moves.Stop,
    ):
        with refused(Why.NOT_HOST):
            run.do(move(person(2)))
        run.do(move(by))
    assert (run.game.results[0].by.id, run.game.ending) == (by.id, Ending.STOPPED)


def test_control_a_run_goes_on_without_its_caller():
    run = Run()
    run.do(moves.Leave(run.host))
    with refused(Why.NO_HOST):
        run.do(moves.Stop(run.host))
    assert run.guess(2).best == [(2, 10)]


def test_control_a_kicked_guesser_scores_no_more():
    run = Run()
    run.do(moves.Kick(run.host, 2))
    assert run.guess(2).best == []
    run.do(moves.Unkick(run.host, 2))
    assert run.guess(2).best == [(2, 10)]


def test_control_a_wrong_guess_is_neither_announced_nor_saved():
    run = one_word()
    before = run.game
    for number in range(2, 502):
        run.guess(number, "banana split" if number % 2 else f"pizza {number}")
    assert run.view.close
    assert rules.only_chatter(before, run.game)
    assert len(run.game.phase.heard) <= 400


def test_after_a_restart_anyone_resumes_with_the_time_that_was_left():
    run = one_word()
    run.wait(2 * CARD_EVERY)
    run.game = msgspec.json.decode(saved(run), type=Game)
    run.do(moves.Restarted(run.now))
    run.wait(500)
    assert (run.guess(2).best, run.game.pause.why) == ([], Halt.RESTART)
    run.do(moves.Resume(person(2)))
    assert run.game.phase.timer.ends == run.now + 48
    assert run.guess(2).best == [(2, 8)]


def test_the_longest_run_has_a_snapshot_that_grows_only_with_its_words():
    run, sizes = Run(), []
    for number in range(200):
        sizes.append(len(saved(run)))
        run.guess(number + 1000)
    assert (run.game.ending, run.view.score.words) == (Ending.PLAYED_OUT, 200)
    assert sizes[199] - sizes[150] < 1.1 * (sizes[50] - sizes[1])


def test_forgetting_a_scorer_or_the_caller_leaves_the_run_as_long():
    run = Run().guess(4242).guess(3)
    for user in (4242, run.host.id):
        run.do(moves.Forget(user))
    assert b"4242" not in saved(run)
    assert b"Player 1" not in saved(run)
    assert (run.view.score.words, [tally.user for tally in rules.tallies(run.game)]) == (2, [3])


@pytest.mark.parametrize("format", [Format.DROPIN, Format.DROPIN_LED])
def test_anyone_may_resume_or_replace_a_run_that_has_been_paused_for_two_minutes(format):
    run = Run(format)
    run.do(moves.PauseGame(run.host))
    run.wait(119)
    assert not rules.is_replaceable(run.game, run.now)
    with refused(Why.NOT_HOST):
        run.do(moves.Resume(person(5)))
    run.wait(1)
    assert rules.is_replaceable(run.game, run.now)
    run.do(moves.Resume(person(5)))
    assert not run.game.pause
