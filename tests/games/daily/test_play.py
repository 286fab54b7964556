import pytest

from wordslam.games.cards import Level, Word
from wordslam.games.daily import play as rules
from wordslam.games.daily.play import Judged, Play
from wordslam.games.daily.puzzle import Puzzle
from wordslam.games.daily.views import for_player
from wordslam.games.refusal import Refusal
from wordslam.games.slam.notation import write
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
    play, judged = rules.guess(PUZZLE, play, "bandana")
    assert (judged, board(play)) == (Judged.CLOSE, "yellow plant")
    assert not after("bandana", "banana").was_close


def test_scores_are_as_in_practice_and_guesses_are_judged_as_everywhere():
    play = rules.give_up(after("Bananas!", "tower", "is it a beacon?"))
    assert (play.results, play.score, play.is_over) == ((1, 2, None), 19, True)


@pytest.mark.parametrize(
    "text", ["apple, banana, corn", "apple or pear", "hmm, banana", " ", "???"]
)
def test_a_list_or_an_empty_guess_is_refused_whatever_it_holds(text):
    with pytest.raises(Refusal, match="one_daily_guess"):
        rules.guess(PUZZLE, Play(), text)


def test_a_players_view_holds_no_word_that_is_still_to_guess_and_no_card_still_to_come():
    view = for_player(PUZZLE, after("banana"))
    assert view.guessing.board.words == ["building"]
    assert "lighthouse" not in repr(view)
    assert "gravity" not in repr(view)
