import pytest

from wordslam.words.referee import holds_answer


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("cat", "come on, think of my CAT!"),
        ("mouse", "there are mice in the barn"),
        ("The Jungle Book", "like that jungle book film"),
        ("rainbow", "look for the rain bow up there"),
        ("meat", "it is m e a t you fools"),
        ("cloud nine", "I am on cloud 9 today"),
        ("cat", "look <:cat:123> here"),
        ("walrus", "warlus"),
        ("cat", "blah " * 790 + "cat"),
    ],
    ids=lambda text: text[:20],
)
def test_naming_the_answer_gives_it_away(answer, message):
    assert holds_answer(answer, message)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("cat", "see the catalogue"),
        ("meat", "call me at six"),
        ("ice cream", "the ice is thin, and so is the cream"),
        ("cat", ""),
    ],
)
def test_other_words_do_not(answer, message):
    assert not holds_answer(answer, message)


def test_an_alias_gives_it_away():
    assert holds_answer("sofa", "get off the couches now", aliases=iter(["couch"]))


def test_an_umlaut_may_be_left_off_unless_that_makes_another_word():
    assert holds_answer("Käse", "ich mag kase sehr", language="de")
    assert not holds_answer("Bär", "wir gehen in die bar", language="de")
