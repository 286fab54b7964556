import pytest

from wordslam.words.folding import fold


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
