import pytest

from wordslam.words.clues import Foul, foul


@pytest.mark.parametrize(
    ("word", "clue", "language", "expected"),
    [
        ("run", "she ran", "en", Foul.WORD),
        ("run", "a runner does it", "en", Foul.WORD),
        ("sun", "a sunflower faces it", "en", Foul.WORD),
        ("banana", "b4n4n4", "en", Foul.WORD),
        ("Haus", "viele Häuser", "de", Foul.WORD),
        ("sunflower", "yellow flowers", "en", Foul.PART),
        ("Sonnenblume", "mag die Sonne", "de", Foul.PART),
        ("cat", "rhymes with hat", "en", Foul.SOUND),
        ("Ball", "fängt mit B an", "de", Foul.SOUND),
        ("cat", "🐈", "en", Foul.ACTING),
        ("theatre", "the place for plays", "en", None),
        ("carpet", "your pet sheds on it, also in a car", "en", None),
        ("breakfast", "the day starts with this meal", "en", None),
    ],
)
def test_each_foul(word, clue, language, expected):
    assert foul(word, clue, language=language) is expected
