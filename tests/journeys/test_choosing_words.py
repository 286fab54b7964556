"""Words without a file, added in a lobby or with pack-add, and themes."""

from datetime import date

import pytest

from testkit.simulated.night import answer, refusal
from wordslam.clues.themes import Theme
from wordslam.packs import bundled

SETTINGS = {"level": ["easy"], "rounds": "", "packs": ["classic-en"], "strictness": ["friendly"]}


@pytest.fixture
def admin(night):
    return night.with_role("Admin", manage_guild=True)


async def add_words(night, person, text):
    form = await night.press(person, "Add words")
    return answer(await person.submit_modal(form, {"words": text}))


async def pack_add(night, admin, words, name="ours"):
    return answer(await admin.slash(night.home, "wordslam-admin pack-add", name=name, words=words))


def table(night):
    return night.bots[-1].services.tables.at(night.guild.id, night.home.id)


def dealt(night):
    return {word.text for card in table(night).game.piles.cards for word in card.words}


def of_theme(theme):
    return {word.text for word in bundled.of_theme("classic-en", Theme(theme))}


async def test_players_words_are_played_in_their_own_rounds_and_carry_over_to_a_rematch(night):
    await night.lobby(2, rounds=2)
    for person, name in zip(night.players, ("ana", "ben"), strict=True):
        assert f"{name}ish" in await add_words(night, person, f"{name}ish, {name}ology")
    assert "4 secret words" in night.showing("Start").text
    await night.restart()
    await night.press(night.host, "Start")
    first = await night.lead_alone()
    name = "Ana" if first is night.host else "Ben"
    assert night.word.lower() == f"{name.lower()}ish"
    assert night.word.lower() not in night.said().lower()
    await night.guesser("blue").send(night.home, night.word)
    assert f"A word from {name}" in night.said()
    await night.lead_alone()
    assert night.word.lower() not in ("anaish", "benish", "anaology", "benology")
    await night.guesser("blue").send(night.home, night.word)

    await night.press(first, "Rematch")
    assert "3 secret words" in night.showing("Start").text
    form = str((await night.press(first, "Add words")).modal)
    assert f"'value': '{name.lower()}ology'" in form


async def test_add_words_says_what_it_left_out_and_keeps_a_refused_list(night, admin):
    await admin.slash(night.home, "wordslam-admin block", word="Rude")
    await night.lobby(2)
    assert "not in this game" in refusal(await night.press(night.people[5], "Add words"))
    said = await add_words(night, night.host, "rude, food, **a*b, c1, C1, d1, e1, @everyone, g1")
    assert "**Your words:** \\*\\*a\\*b, c1, d1, e1, @\u200beveryone\n" in said
    for why in ("blocked them: rude", "themselves: food", "at most: g1", "dropped: 1 (C1)"):
        assert why in said

    said = await add_words(night, night.host, "karaoke\n???")
    assert "On line 2, a word has no letter or digit" in said
    assert "5 secret words" in night.showing("Start").text
    assert "karaoke" in str((await night.press(night.host, "Add words")).modal)
    assert "no words of your own" in await add_words(night, night.host, "")
    assert "secret word" not in night.showing("Start").text


async def test_adding_a_daily_word_does_not_give_it_away(night):
    await night.people[5].slash(night.home, "daily")
    [puzzle] = await night.bots[-1].services.daily.puzzles_before(night.guild.id, date.max)
    await night.lobby(2)
    for person, word in zip(night.players, puzzle.words, strict=False):
        assert "Left out" not in await add_words(night, person, word.text)
    await night.press(night.host, "Start")
    match = table(night).game
    assert (match.turn, match.phase.own_word) == (1, ())


async def test_own_words_off_allows_none_in_a_lobby(night, admin):
    await night.lobby(2)
    await add_words(night, night.host, "karaoke")
    await admin.slash(night.home, "wordslam-admin settings", **{"own-words": "off"})
    assert "own words off" in refusal(await night.press(night.host, "Add words"))
    await night.press(night.host, "Start")
    assert "karaoke" not in repr(table(night).game)
    await night.host.slash(night.home, "game stop")
    await night.lobby(1)
    assert "Add words" not in night.showing("Start").buttons


async def test_pack_add_makes_and_extends_a_pack_that_can_be_played(night, admin):
    assert "Added 2 words to **ours**" in await pack_add(night, admin, "creeper, ender pearl")
    said = await pack_add(night, admin, "Creeper, redstone, redstone, food")
    for part in ("now has 4 words", "as before: 1 word", "(redstone)", "themselves: 1 (food)"):
        assert part in said
    await night.start(2, pack="ours")
    assert dealt(night) | {table(night).game.phase.word.text} == {
        "creeper",
        "ender pearl",
        "redstone",
    }


async def test_pack_add_refuses_what_an_import_would_and_adds_nothing(night, admin):
    for words, why in [
        ("fine, " + "x" * 61, "has 61 characters; the limit is 60"),
        ("fine, ???", "nobody could guess it.\n> ???"),
        (", ,", "no words"),
        ("food", "explanation card"),
    ]:
        said = await pack_add(night, admin, words)
        assert why in said
        assert "Nothing was added" in said
    assert "classic-en" in await pack_add(night, admin, "fine", name="classic-en")
    assert not await night.bots[-1].services.library.own(night.guild.id)


async def test_a_theme_is_shown_dealt_and_kept_by_a_rematch_and_a_restore(night):
    await night.lobby(2, theme="animals", rounds=1)
    assert "classic-en · **Animals**" in night.showing("Start").text
    await night.press(night.host, "Start")
    assert dealt(night) <= of_theme("animals")
    redeal = await night.bots[-1].services.tables._redeal(table(night))
    assert {word.text for word in redeal.pack.words} <= of_theme("animals")
    await night.lead_alone()
    await night.guesser("blue").send(night.home, night.word)
    await night.press(night.host, "Rematch")
    assert "**Animals**" in night.showing("Start").text


async def test_the_lobbys_settings_choose_a_theme_and_take_it_back(night):
    await night.lobby(1)
    for theme, shown in [("gaming", True), ("any", False)]:
        form = await night.press(night.host, "Settings")
        await night.host.submit_modal(form, SETTINGS | {"theme": [theme]})
        assert ("**Gaming**" in night.showing("Start").text) is shown


async def test_a_drop_in_run_keeps_to_its_theme(night):
    await night.host.slash(night.home, "dropin", theme="food")
    assert "**Food and drink**" in night.said()
    assert len(dealt(night)) > 50
    assert dealt(night) <= of_theme("food")


@pytest.mark.parametrize("command", ["slam", "dropin"])
async def test_packs_without_words_of_a_theme_get_a_clear_answer(night, admin, command):
    await pack_add(night, admin, "creeper, redstone")
    said = refusal(await night.host.slash(night.home, command, pack="ours", theme="gaming"))
    assert "no words of that theme" in said
    assert "classic-en" in said
