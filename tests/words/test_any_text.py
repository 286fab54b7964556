from hypothesis import given, settings
from hypothesis import strategies as st

from wordslam.words.chat import MOST_GUESSES, split_guesses
from wordslam.words.referee import Verdict, holds_answer, judge

FRAGMENTS = [*" ,\n?-.:'", "or ", "oder ", "not ", "no", "is it ", "a ", "hundert", "ii", "7", "ü"]
texts = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=4), max_size=12).map("".join)
languages = st.sampled_from(["de", "en"])
steady = settings(deadline=None, derandomize=True, database=None)


@steady
@given(texts, texts, languages)
def test_whatever_is_correct_gives_the_answer_away(answer, message, language):
    correct = judge(answer, message, language=language) is Verdict.CORRECT
    assert holds_answer(answer, message, language=language) or not correct


@steady
@given(texts, languages)
def test_guesses_are_a_few_pieces_of_the_message(message, language):
    guesses = split_guesses(message, language)
    assert len(guesses) <= MOST_GUESSES
    assert all(guess and guess in message for guess in guesses)
