import pytest

from wordslam.words.chat import split_guesses
from wordslam.words.referee import Verdict, judge


def finds(answer, message, language):
    guesses = (message, *split_guesses(message, language))
    return any(judge(answer, guess, language=language) is Verdict.CORRECT for guess in guesses)


def test_splits_at_commas_line_breaks_and_or():
    assert split_guesses("fig, pear\nplum, OR sea kale") == ("fig", "pear", "plum", "sea kale")


def test_german_splits_at_oder():
    assert split_guesses("Feige oder Birne or Kiwi", "de") == ("Feige", "Birne or Kiwi")


def test_only_the_first_five_count():
    assert split_guesses("a, b, c, d, e, f") == ("a", "b", "c", "d", "e")


@pytest.mark.parametrize(
    "message", ["orange", "1,000", "trick-or-treat", "fig or something", "or fig?", "???"]
)
def test_one_guess_stays_whole(message):
    assert split_guesses(f" {message}\n") == (message,)


def test_blank_text_holds_no_guess():
    assert split_guesses(" \n ") == ()


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("en", "it's not apple or kiwi"),
        ("en", "not apple, kiwi or pear"),
        ("en", "not apple,\nkiwi"),
        ("en", "it's not, um, kiwi"),
        ("en", "kiwi or apple is wrong"),
        ("en", "kiwi, nope"),
        ("en", "we already tried apple, kiwi"),
        ("en", "none of these:\napple\nkiwi"),
        ("de", "kein Apfel oder Kiwi"),
        ("de", "Kiwi oder Apfel ist es nicht"),
        ("de", "ich glaube nicht, dass es eine Kiwi ist"),
    ],
)
def test_a_denial_does_not_become_a_guess(language, message):
    assert not finds("kiwi", message, language)


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("en", "no, kiwi"),
        ("en", "kiwi, no?"),
        ("en", "kiwi, not apple"),
        ("en", "not apple, maybe kiwi?"),
        ("en", "not apple\nkiwi"),
        ("en", "not sure, kiwi or apple"),
        ("en", "forget-me-not, kiwi"),
        ("de", "nicht Apfel, sondern Kiwi"),
    ],
)
def test_a_guess_beside_a_denial_counts(language, message):
    assert finds("kiwi", message, language)


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="unknown language"):
        split_guesses("a, b", "fr")
