import pytest

from wordslam.words.chat import split_guesses
from wordslam.words.referee import Verdict, judge


def finds(answer, message, language):
    guesses = (message, *split_guesses(message, language))
    return any(judge(answer, guess, language=language) is Verdict.CORRECT for guess in guesses)


def test_splits_at_commas_line_breaks_and_or():
    assert split_guesses("fig, pear\nplum, OR sea kale") == ("fig", "pear", "plum", "sea kale")


@pytest.mark.parametrize(
    "message",
    [
        *("fig/pear", "fig. pear", "fig.pear", "fig; pear", "fig... pear", "fig - pear"),
        *("fig -> pear", "fig (pear)", "fig 🤔 pear", "1. fig 2. pear", "1) fig\n2) pear"),
    ],
)
def test_splits_however_people_separate_guesses(message):
    assert split_guesses(message) == ("fig", "pear")


def test_a_question_keeps_its_mark():
    assert split_guesses("apple? baby?? mango!") == ("apple?", "baby??", "mango!")


@pytest.mark.parametrize("separator", [", ", "? ", " or ", " maybe ", " lol ", " "])
def test_no_separator_gets_a_sixth_guess_counted(separator):
    assert not finds("kiwi", separator.join(["fig", "pear", "plum", "lime", "date", "kiwi"]), "en")


@pytest.mark.parametrize(
    ("language", "message"),
    [
        *(
            ("en", message)
            for message in ("red is kiwi", "blue: kiwi", "cat, kiwi", "kiwi for red")
        ),
        *(("en", message) for message in ("teal's word is a kiwi", "pink has kiwi", "grey - kiwi")),
        ("en", "red is cat, blue is kiwi"),
        *(("de", message) for message in ("Rot ist Kiwi", "grün: kiwi", "Weiß hat eine Kiwi")),
        *(
            ("de", message)
            for message in ("Katze, Kiwi", "kiwi für türkis", "bei lila ist es kiwi")
        ),
    ],
)
def test_saying_whose_word_is_meant_is_fine(language, message):
    assert finds("kiwi", message, language)


def test_a_colour_before_the_word_makes_a_longer_term():
    assert not finds("panda", "is it a red panda", "en")


def test_german_splits_at_oder():
    assert split_guesses("Feige oder Birne or Kiwi", "de") == ("Feige", "Birne or Kiwi")


def test_only_the_first_five_count():
    assert split_guesses("a, b, c, d, e, f") == ("a", "b", "c", "d", "e")


def test_interjections_do_not_use_up_the_five():
    assert split_guesses("hmm, wait, ok, fig, idk, lol, pear") == ("fig", "pear")


@pytest.mark.parametrize(
    "message",
    [
        "orange",
        "1,000",
        "trick-or-treat",
        "fig or something",
        "or fig?",
        "???",
        "Dr. Who",
        "24/7",
        "AC/DC",
        "1. Advent",
        "see https://example.com/a?b",
        "<:fig:123> pear",
    ],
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
        ("en", "kiwi? already tried that"),
        ("en", "it's not... kiwi"),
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
        ("en", "not apple. kiwi"),
        ("en", "kiwi? apple was wrong"),
        ("en", "kiwi? no idea"),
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
        split_guesses("a, b", "xx")
