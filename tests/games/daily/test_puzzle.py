from random import Random

from msgspec.structs import replace

from wordslam.games.cards import Level, Word
from wordslam.games.daily.puzzle import choose
from wordslam.packs import bundled

CLASSIC = bundled.load("classic-en")


def pack_of(**levels):
    words = (
        Word(f"{level}{number}", Level(level), clue="yellow food")
        for level, count in levels.items()
        for number in range(count)
    )
    return replace(CLASSIC, words=tuple(words))


def levels(pack):
    return [word.level for word in choose(pack, {}, Random(1)).words]


def test_a_day_has_one_word_each_of_easy_experienced_and_expert():
    assert levels(CLASSIC) == ["easy", "experienced", "expert"]


def test_words_do_not_return_until_their_level_is_played_through():
    pack, last_played, days = pack_of(easy=4, experienced=5, expert=6), {}, []
    for day in range(1, 8):
        days.append([word.text for word in choose(pack, last_played, Random(day)).words])
        last_played |= dict.fromkeys(days[-1], day)
    for words, size in zip(zip(*days, strict=True), (4, 5, 6), strict=True):
        assert len(set(words[:size])) == size
        assert words[size] == words[0]


def test_a_level_without_words_borrows_from_the_nearest():
    assert levels(pack_of(beginner=9, experienced=1, expert=9)) == [
        "beginner",
        "experienced",
        "expert",
    ]
    assert levels(pack_of(easy=3)) == ["easy"] * 3


def test_words_without_a_clue_make_no_puzzle():
    pack = pack_of(easy=2)
    pack = replace(pack, words=(*pack.words, Word("quokka", Level.EXPERT)))
    assert choose(pack, {}, Random(1)) is None


def test_a_puzzle_keeps_only_the_cards_of_its_clues():
    deck = choose(pack_of(easy=3), {}, Random(1)).deck
    assert set(deck.cards) == {CLASSIC.deck.card("yellow"), CLASSIC.deck.card("food")}
