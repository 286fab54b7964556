import asyncio

import pytest
from discord.utils import utcnow

from testkit.rules.slam import refused
from wordslam.clues.cards import Level, Word
from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.packs import bundled, mixing, naming
from wordslam.packs.library import Library
from wordslam.packs.problems import PackProblem
from wordslam.store import packs as stored
from wordslam.store.daily import DailyWords
from wordslam.store.database import Database
from wordslam.store.servers import Servers

GUILD = 7


@pytest.fixture
async def db(tmp_path):
    database = Database(tmp_path / "packs.db")
    await database.open()
    yield database
    await database.close()


@pytest.fixture
def library(db):
    return Library(db, DailyWords(db, Servers(db), utcnow))


async def add(library, guild, name, data, language=None):
    reading = await library.read(data, language)
    return await library.add_words(guild, name, reading.language, reading.words)


async def test_an_own_pack_is_played_with_its_languages_classic_cards(library):
    await add(library, GUILD, "ours", b"Quokka\ngelb", "de")
    pack = await library.choose(GUILD, ["ours"], adult=False)
    assert pack.deck == bundled.load("classic-de").deck
    assert [word.text for word in pack.words] == ["Quokka"]
    assert len((await library.whole(GUILD, "ours", adult=False)).words) == 2


async def test_packs_of_one_language_mix_without_repeats(library):
    known = bundled.load("classic-en").words[0].text
    await add(library, GUILD, "ours", f"quokka\n{known.upper()}".encode())
    names = ["classic-en", "ours", "midnight-en"]
    both = len(bundled.load("classic-en").words) + len(bundled.load("midnight-en").words)
    assert len((await library.choose(GUILD, names, adult=True)).words) == both + 1


@pytest.mark.parametrize(
    ("names", "why"),
    [
        ("classic-en, classic-de", Why.MIXED_LANGUAGES),
        ("ours, classic-de", Why.MIXED_LANGUAGES),
        ("classic-en, midnight-en", Why.ADULT_PACK),
        ("../packs/classic-en", Why.UNKNOWN_PACK),
        ("theirs", Why.UNKNOWN_PACK),
    ],
)
async def test_packs_that_cannot_be_played_are_refused(library, names, why):
    await add(library, GUILD, "ours", b"quokka")
    await add(library, GUILD + 1, "theirs", b"quokka")
    with refused(why):
        await library.choose(GUILD, mixing.parse_names(names), adult=False)


async def test_a_pack_of_nothing_but_explanation_cards_is_refused(library):
    with refused(PackProblem.NOTHING_TO_DEAL):
        await add(library, GUILD, "ours", b"food\nyellow")
    assert await library.own(GUILD) == []


async def test_words_added_at_once_are_all_kept_and_a_known_word_stays_as_it_is(library):
    await add(library, GUILD, "ours", b"word,level\nquokka,expert")
    more = [[Word("QUOKKA", Level.EASY), Word(text, Level.EASY)] for text in ("bilby", "numbat")]
    added = await asyncio.gather(*(library.add_words(GUILD, "ours", "en", w) for w in more))
    assert added == [(1, 2), (1, 3)]
    pack = await library.whole(GUILD, "ours", adult=False)
    assert pack.words == (Word("quokka", Level.EXPERT), more[0][1], more[1][1])


@pytest.mark.parametrize(
    ("language", "count", "aliases", "why"),
    [
        ("de", 1, (), PackProblem.OTHER_LANGUAGE),
        ("en", 20_000, (), PackProblem.PACK_WOULD_OVERFLOW),
        ("en", 4000, ("x" * 60,) * 10, PackProblem.TOO_MUCH_TEXT),
    ],
)
async def test_adding_keeps_a_pack_within_its_limits(library, language, count, aliases, why):
    await add(library, GUILD, "ours", b"quokka")
    words = [Word(f"w{n}", Level.EASY, aliases) for n in range(count)]
    with refused(why):
        await library.add_words(GUILD, "ours", language, words)
    assert [pack.size for pack in await library.own(GUILD)] == [1]


async def test_two_imports_at_once_cannot_both_take_the_last_place(library):
    imports = (add(library, GUILD, f"pack-{n}", b"quokka") for n in range(51))
    outcomes = await asyncio.gather(*imports, return_exceptions=True)
    assert [o.why for o in outcomes if isinstance(o, Refusal)] == [PackProblem.LIBRARY_FULL]
    assert len(await library.own(GUILD)) == 50


async def test_a_game_draws_on_one_packs_worth_of_words_from_all_that_are_named(db, library):
    for name in "ab":
        words = [Word(f"{name}{n}", Level.EASY) for n in range(20_000)]
        await stored.save(db, GUILD, name, "en", words)
    assert len((await library.choose(GUILD, ["a"], adult=False)).words) == 20_000
    mixed = await library.choose(GUILD, ["a", "b"], adult=False)
    assert "".join(word.text[0] for word in mixed.words) == "a" * 10_000 + "b" * 10_000


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Ana's Friday  Night", "anas-friday-night"), ("Bu\u0308ro_2", "büro_2"), ("x" * 32,) * 2],
)
def test_a_name_survives_being_typed_into_a_list(typed, name):
    assert naming.own(typed) == name
    assert mixing.parse_names(f"classic-en, {name.upper()}") == ("classic-en", name)


@pytest.mark.parametrize("typed", ["", "a,b", "a;b", "_a_", "**a**", "@everyone", "../a", "x" * 33])
def test_a_name_that_could_split_format_or_overflow_is_refused(typed):
    with refused(PackProblem.BAD_PACK_NAME):
        naming.own(typed)
