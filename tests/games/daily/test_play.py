import msgspec
import pytest
from msgspec.structs import replace

from wordslam.clues.cards import Level, Word
from wordslam.clues.notation import write
from wordslam.clues.solving import Judged
from wordslam.games.daily import play as rules
from wordslam.games.daily.play import Play
from wordslam.games.daily.puzzle import Puzzle
from wordslam.games.daily.views import for_player
from wordslam.packs import bundled

PUZZLE = Puzzle(
    (
        Word("banana", Level.EASY, (), "yellow plant / food!"),
        Word("lighthouse", Level.EXPERIENCED, ("beacon",), "building light water"),
        Word("gravity", Level.EXPERT, (), "down"),
    ),
    bundled.classic_deck("en"),
)


def after(*guesses):
    play = Play()
    for text in guesses:
        play, _ = rules.guess(PUZZLE, play, text)
    return play


def board(play):
    return write(for_player(PUZZLE, play).guessing.board)


def test_a_wrong_guess_or_next_card_shows_one_more_card():
    assert board(Play()) == "yellow"
    assert board(after("sun")) == board(rules.next_card(PUZZLE, Play())) == "yellow plant"
    whole = after("sun", "corn")
    assert board(whole) == "yellow plant / food!"
    assert rules.next_card(PUZZLE, whole) == whole


def test_after_the_last_card_there_are_three_tries():
    misses = ["sun", "corn", "lemon", "melon"]
    assert after(*misses, "banana").results == (3,)
    assert after(*misses, "pear") == Play(results=(None,))


def test_a_close_guess_says_so_and_is_free_once_a_word():
    play, judged = rules.guess(PUZZLE, Play(), "bandana")
    assert (judged, board(play)) == (Judged.CLOSE_AND_FREE, "yellow")
    play, judged = rules.guess(PUZZLE, play, "banana bread")
    assert (judged, board(play)) == (Judged.CLOSE, "yellow plant")
    assert not after("bandana", "banana").was_close


def test_scores_are_as_in_practice_and_guesses_are_judged_as_everywhere():
    play = rules.give_up(after("Bananas!", "tower", "is it a beacon?"))
    assert (play.results, play.score, play.is_over) == ((1, 2, None), 19, True)


@pytest.mark.parametrize("text", ["ba,nana", "ap,ple", "apple or pear", "sun, corn, pear", "???"])
def test_no_free_tries_an_input_that_could_have_won_costs_one_when_it_does_not(text):
    play, judged = rules.guess(PUZZLE, Play(), text)
    assert (play.results, play.cards) == (((1,), 1) if text == "ba,nana" else ((), 2))
    assert judged.is_miss == (text != "ba,nana")


def test_a_list_that_holds_the_answer_is_a_miss_like_any_other_list():
    holding, other = (rules.guess(PUZZLE, Play(), f"sun, {x}, corn") for x in ("banana", "pear"))
    assert (holding[0].cards, holding[1]) == (other[0].cards, other[1]) == (2, Judged.WRONG_LIST)


def test_an_answer_that_reads_like_a_list_can_be_guessed():
    puzzle = replace(PUZZLE, words=(Word("trick or treat", Level.EASY, (), "down"),))
    assert rules.guess(puzzle, Play(), "Trick or treat!")[1] is Judged.RIGHT


@pytest.mark.parametrize("first", ["lemon", "bandana"])
def test_a_guess_that_was_made_before_is_free_and_is_not_stored_as_text(first):
    play = after(first, "corn")
    assert rules.guess(PUZZLE, play, f" {first.upper()}!") == (play, Judged.REPEATED)
    assert first not in msgspec.json.encode(play).decode()
    assert not after(first, "banana").guessed


def test_after_a_restore_the_words_left_to_guess_are_new_and_finished_ones_stay():
    fresh = tuple(Word(text, Level.EASY, (), "up down") for text in ("lift", "yoyo", "tide"))
    redrawn = replace(PUZZLE, words=fresh, replaced=(PUZZLE.words,))
    play = rules.catch_up(redrawn, after("banana", "tower"))
    assert (play.score, play.cards, rules.current_word(redrawn, play).text) == (10, 1, "yoyo")
    play, _ = rules.guess(redrawn, play, "yoyo")
    again = replace(PUZZLE, replaced=(PUZZLE.words, fresh))
    view = for_player(again, rules.catch_up(again, play))
    assert [each.word.text for each in view.finished] == ["banana", "yoyo"]


def test_a_players_view_holds_no_word_that_is_still_to_guess_and_no_card_still_to_come():
    view = for_player(PUZZLE, after("banana"))
    assert view.guessing.board.words == ["building"]
    assert "lighthouse" not in repr(view)
    assert "gravity" not in repr(view)
