import pytest

from wordslam.words.folding import fold, spelling_key


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("  Tea-Time! ", "teatime"),
        ("Piña Colada", "pinacolada"),
        ("Süßstoff", "sussstoff"),
        ("Smørrebrød", "smorrebrod"),
        ("ＷＩＤＥ", "wide"),
        ("Кошка", "кошка"),
        ("R2-D2", "r2d2"),
        ("?!", ""),
    ],
)
def test_fold_keeps_only_plain_letters_and_digits(text, key):
    assert fold(text) == key


def test_an_accent_folds_alike_wherever_it_falls_in_a_long_text():
    assert fold("x" + "e\u0301" * 100) == "x" + "e" * 100


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Tea-Time!", "tea time"),
        ("café", "Cafe"),
        ("Bär", "BA\u0308R"),
        ("Käse", "Kaese"),
        ("Straße", "STRASSE"),
        ("naïve", "naive"),
        ("ёлка", "елка"),
        ("שָׁלוֹם", "שלום"),
        ("love ❤️", "love"),
    ],
)
def test_spellings_of_one_word_share_a_key(one, other):
    assert spelling_key(one) == spelling_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Bär", "Bar"), ("หม้อ", "หมอ"), ("かぎ", "かき"), ("काम", "कम"), ("мой", "мои")],
)
def test_a_mark_that_makes_another_word_makes_another_key(one, other):
    assert spelling_key(one) != spelling_key(other)
    assert fold(one) == fold(other)
