import csv
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordslam.words.clues import Foul, foul

CASES = Path(__file__).parent / "cases" / "fouls.tsv"


def each(en=(), de=()):
    rows = [(*pair, "en") for pair in en] + [(*pair, "de") for pair in de]
    return pytest.mark.parametrize(("word", "clue", "language"), rows)


@each(
    en=[
        ("run", "running fast"),
        ("run", "she ran"),
        ("run", "a runner does it"),
        ("piano", "a pianist plays it"),
        ("library", "ask a librarian"),
        ("singing", "you sing"),
        ("mouse", "three blind mice"),
        ("happy", "feeling unhappy"),
        ("ice cream", "icecreams"),
        ("seven", "the number 7"),
        ("can", "you can open it"),
    ],
    de=[
        ("Haus", "viele Häuser"),
        ("Haus", "ein Häuschen"),
        ("laufen", "er lief"),
        ("Bäcker", "in der Bäckerei"),
    ],
)
def test_the_word_its_inflections_and_derivations_are_fouls(word, clue, language):
    assert foul(word, clue, language=language) is Foul.WORD


@each(
    en=[("sun", "a sunflower faces it"), ("bee", "in beehives"), ("ear", "earrings hang there")],
    de=[("Ball", "beim Fußball"), ("Schule", "der Schulbus"), ("Donner", "am Donnerstag")],
)
def test_the_word_inside_a_compound_is_a_foul(word, clue, language):
    assert foul(word, clue, language=language) is Foul.WORD


@pytest.mark.parametrize(
    "clue",
    [
        *("b a n a n a", "b.a.n.a.n.a", "b-a-n-a-n-a", "ba na na"),
        *("b4n4n4", "B@N@N@", "ananab", "bananna", "banaaaaana"),
        *("ba**na**na", "b||anan||a", "ba\u200bna\u2063na", "bаnаnа", "ｂａｎａｎａ", "ʙᴀɴᴀɴᴀ"),
    ],
)
def test_a_disguise_does_not_hide_the_word(clue):
    assert foul("banana", f"it is a {clue}, really") is Foul.WORD


def test_an_alias_counts_as_the_word_but_its_parts_do_not():
    assert foul("sofa", "two couches", aliases=iter(["couch"])) is Foul.WORD
    assert foul("sofa", "a soft seat", aliases=["love seat"]) is None


@each(
    en=[
        ("sunflower", "follows the sun"),
        ("sunflower", "yellow flowers"),
        ("sunflower", "loves sunshine"),
        ("sunflower", "follows the **s**un"),
        ("ice cream", "made of ice"),
        ("underwater", "in the water"),
        ("Lord of the Rings", "they destroy a ring"),
        ("Apollo 13", "13 is unlucky"),
    ],
    de=[
        ("Sonnenblume", "mag die Sonne"),
        ("Erdbeere", "wächst auf der Erde"),
        ("Handschuh", "für die Hände"),
        ("Fahrrad", "man fährt damit"),
    ],
)
def test_a_real_part_is_a_foul(word, clue, language):
    assert foul(word, clue, language=language) is Foul.PART


@each(
    en=[
        ("theatre", "the place for plays"),
        ("carpet", "your pet sheds on it, also in a car"),
        ("elephant", "no ant"),
        ("Lord of the Rings", "the best of the fantasy books"),
        ("corner", "corn collects there"),
        ("car", "caring people scare easily on a carpet"),
        ("ear", "you hear early"),
        ("ring", "you are wearing and tearing it"),
        ("elf", "dress yourself as one"),
    ],
    de=[
        ("Eis", "kein Reis, kein Eisen"),
        ("Kleeblatt", "eine kleine Pflanze"),
        ("Tisch", "romantisch gedeckt"),
        ("Ente", "entdeckt man im Teich"),
        ("Wochenende", "zwei spannende Tage"),
        ("Spree", "Berliner sprechen davon"),
        ("Wolle", "Schafe wollen sie loswerden"),
        ("Herr der Ringe", "der Film mit Frodo"),
    ],
)
def test_accidental_substrings_and_function_words_pass(word, clue, language):
    assert foul(word, clue, language=language) is None


@each(
    en=[
        ("horse", "next to the house"),
        ("dog", "oh my god, it barks"),
        ("saw", "it was sharp, you see"),
        ("well", "we'll get water there"),
        ("goat", "have a go at milking it"),
        ("sos", "call 505"),
    ]
)
def test_another_word_is_no_disguise(word, clue, language):
    assert foul(word, clue, language=language) is None


@each(
    en=[
        ("cat", "rhymes with hat"),
        ("cat", "Sounds a bit like hat"),
        ("ball", "starts with b"),
        ("apple", "begins with an A"),
        ("carpet", "ends in -pet"),
        ("kitten", "mitten with a k"),
        ("goat", "four letters"),
        ("elephant", "3 syllables"),
        ("dog", "god backwards"),
    ],
    de=[
        ("Haus", "reimt sich auf Maus"),
        ("Haus", "klingt wie Maus"),
        ("Ball", "fängt mit B an"),
        ("Maus", "wie Haus, nur mit M"),
        ("Bär", "drei Buchstaben"),
    ],
)
def test_sound_and_spelling_hints_are_fouls(word, clue, language):
    assert foul(word, clue, language=language) is Foul.SOUND


@each(
    en=[
        ("thunder", "it makes a loud sound"),
        ("breakfast", "the day starts with this meal"),
        ("apple", "a good day starts with a bite of it"),
        ("alphabet", "it has 26 letters"),
        ("echo", "it sounds like you, but later"),
        ("haiku", "five syllables, then seven"),
        ("horseshoe", "shaped like the letter U"),
        ("Humpty Dumpty", "nursery rhyme with an egg"),
    ],
    de=[("Frühstück", "der Tag fängt mit Kaffee an"), ("Donner", "klingt bedrohlich")],
)
def test_the_sound_or_start_of_the_thing_passes(word, clue, language):
    assert foul(word, clue, language=language) is None


@pytest.mark.parametrize(
    "clue",
    [
        *("🐈", "❤", "🇩🇪", "1️⃣", "\U0001fae8", "<a:purr:123456789012345678>", ":paw_prints:"),
        *(":)", ":-D", "<3", "^_^", "=^.^=", "><>", r"¯\_(ツ)_/¯"),
        *("https://example.com/a.png", "[this](http://example.com)", "www.example.com"),
    ],
)
def test_emoji_emoticons_and_links_are_acting(clue):
    assert foul("cat", f"look {clue}") is Foul.ACTING


@pytest.mark.parametrize(
    "clue",
    [
        *("", "furry (mostly), small; purrs... yes?!", "hint: it purrs", "„miau“ – it’s a pet"),
        *("$5, 3 € or £2", "38.5 °C", "at 12:30:45", "<3 kg", "1 + 1 = 2", "Whiskas™", "pet → lap"),
        *("<@123456789012345678> has one", "see <#123456789012345678>", "<t:1700000000:R>"),
    ],
)
def test_punctuation_digits_signs_and_mentions_pass(clue):
    assert foul("cat", clue) is None


@each(
    en=[
        *(
            ("cat", clue)
            for clue in ("no 😂", "👍", "👍🏽", "🤷‍♀️", "yes!! 🎉", "so close 😭", "no :)")
        ),
        ("cat", "not a turtle 😅"),
        ("Big Bang", "think bigger"),
        ("Big Bang", "nope, way bigger! how it all began"),
        ("Big Bang", "you need to go a bit bigger"),
        ("hot dog", "getting hotter"),
        ("high school", "too high"),
        ("right angle", "you're on the right track"),
    ],
    de=[
        ("Richter", "andere Richtung"),
        ("Richter", "eher in Richtung Gesetz"),
        ("Richter", "ja, richtig 👍"),
        ("Großmutter", "denk größer"),
        ("Katze", "nee 😂"),
    ],
)
def test_reacting_to_a_guess_is_no_foul(word, clue, language):
    assert foul(word, clue, language=language) is None


@each(
    en=[
        ("cat", "no 🐈"),
        ("cat", "👍🐈"),
        ("thumb", "👍"),
        ("smile", ":)"),
        ("sad", "no :("),
        ("laughing gas", "no 😂"),
        ("onion", "cutting it makes you 😭"),
    ],
    de=[("Totenkopf", "💀"), ("Daumenkino", "ja 👍")],
)
def test_an_emoji_that_shows_the_word_or_is_part_of_a_clue_is_acting(word, clue, language):
    assert foul(word, clue, language=language) is Foul.ACTING


def test_steering_does_not_excuse_the_word_or_a_clue_with_a_part():
    assert foul("big", "think bigger") is Foul.WORD
    assert foul("Big Bang", "a bigger explosion") is Foul.PART
    assert foul("Big Bang", "closer, it goes bang") is Foul.PART


def test_a_remark_in_brackets_is_no_part_of_the_word():
    assert foul("Mercury (planet)", "the first planet") is None
    assert foul("Mercury (planet)", "mercury") is Foul.WORD


def test_the_word_is_found_at_the_end_of_a_long_clue():
    padding = " ".join(f"w{number}" for number in range(700))
    assert foul("sunflower", f"{padding} sunflowers") is Foul.WORD
    assert foul("sunflower", f"{padding} sun") is Foul.PART


def test_an_unknown_language_is_an_error():
    with pytest.raises(ValueError, match="unknown language"):
        foul("chat", "miaou", language="xx")


def test_the_development_set_has_no_fair_clue_refused_and_few_fouls_missed():
    with CASES.open(encoding="utf-8", newline="") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    passed = [row for row in rows if not foul(row["word"], row["clue"], language=row["language"])]
    fair = [row for row in rows if row["expected"] == "fair"]
    assert [row for row in fair if row not in passed] == []
    assert len(passed) - len(fair) <= 0.03 * (len(rows) - len(fair))


FRAGMENTS = [*" .-*'7ü\u200b", "sun", "er", "chen", "the ", " letters", "starts with ", "hundert"]
texts = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=4), max_size=12).map("".join)
languages = st.sampled_from(["de", "en"])
steady = settings(deadline=None, derandomize=True, database=None)


@steady
@given(texts, texts, st.lists(texts, max_size=2), languages)
def test_any_text_gets_an_answer(word, clue, aliases, language):
    assert foul(word, clue, aliases=aliases, language=language) in (None, *Foul)


@steady
@given(st.text("abcdeinrsäß7 ", min_size=1, max_size=60).filter(str.strip), languages)
def test_any_word_is_a_foul_as_its_own_clue(word, language):
    assert foul(word, word, language=language) is Foul.WORD
