import pytest

from wordslam.decoding import Decoded, decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["Bär", "Straße\r\nÖl\r\nTür", "crème brûlée", "Rubik’s Würfel"])
def test_text_as_editors_and_spreadsheets_save_it(text, encoding):
    assert decode(text.encode(encoding)) == Decoded(text, is_unicode=encoding != "cp1252")


@pytest.mark.parametrize("text", ["→ x", "🟢\n🔴\nkite", "kite™\n½ price"])
def test_utf_8_with_symbols_is_not_taken_for_windows_text(text):
    assert decode(text.encode()) == Decoded(text, is_unicode=True)


def test_an_empty_file_is_empty_text():
    assert decode(b"") == Decoded("", is_unicode=True)
