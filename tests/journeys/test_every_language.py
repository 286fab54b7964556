"""Each language that has a folder plays every game, and so does a pack in any other."""

import discord
import pytest

from testkit.simulated.any_language import NightInAnyLanguage, discord_locale
from testkit.simulated.daily import Daily
from testkit.simulated.night import answer
from testkit.simulated.simulator import holding_short_timers
from wordslam import private_api
from wordslam.clues import guesser
from wordslam.clues.cards import Level, Word
from wordslam.clues.notation import reference
from wordslam.demo.reading import Screen
from wordslam.games.split.settings import COUNT_SECONDS
from wordslam.games.venue import Team
from wordslam.languages import LANGUAGES, PLAYABLE
from wordslam.packs import bundled
from wordslam.screens.languages import language_of, locale
from wordslam.steps import at_once
from wordslam.store import packs as stored
from wordslam_cogs.translator import Translator

ITALIAN = """cane finestra cucchiaio cucina formaggio pioggia scarpa cavallo gatto albero fiore
treno aereo scuola chiesa ospedale cuoco castello strega fuoco acqua uovo pesce uccello farfalla
orologio chiave specchio ombrello cappello occhiali chitarra montagna spiaggia caffè
città""".split()  # noqa: SIM905
GERMAN = "Hund Fenster Löffel Küche Käse Brücke Regen Schuh Pferd Schule".split()  # noqa: SIM905


@pytest.fixture
def party(night):
    party = NightInAnyLanguage(night.env, night.bots, locales=night.locales)
    party.admin = party.with_role("Admin", manage_guild=True)
    return party


async def win_a_team_round(party, guesses=lambda word: [word.lower()], **options):
    """Gives the word, which only the last of Blue's guesses wins."""
    await party.gather("slam", 4, **options)
    await party.tap(party.host, "start")
    leaders = party.those(party.game.roster.leaders)
    for button in ("open", "ready"):
        for leader in leaders:
            await party.tap(leader, button)
    word, room = party.game.phase.word, party.home.threads[0]
    clue = word.clue or party.game.deck.words[0]
    await leaders[0].slash(party.home, "place", cards=clue)
    assert reference(clue).words[0].upper() in party.said(room)
    [guesser] = party.those(party.game.roster.playing(Team.BLUE)[1:])
    for guess in guesses(word.text):
        assert party.game.phase.word == word
        await guesser.send(room, guess)
    assert word.text.upper() in party.said().upper()
    assert getattr(party.game.phase, "word", None) != word
    await party.host.slash(party.home, "game stop")
    return word.text


async def win_a_split_round(party, **options):
    await party.gather("split", 4, **options)
    for button in ("start", "fill"):
        await party.tap(party.host, button)
    await party.tap(party.host, "conditions")
    await party.tap(party.host, "begin")
    with holding_short_timers():
        for describer in party.those(d for d in party.game.describers if not d.ready):
            await party.tap(describer, "open")
            await party.tap(describer, "ready")
        await party.env.advance_time(COUNT_SECONDS)
        word = party.game.describers[0].card.text
        assert word.upper() not in party.said().upper().split()
        await party.those(party.game.guessers)[0].send(party.home, word.lower())
        assert word.upper() in party.said().upper()
    await party.host.slash(party.home, "game stop")
    return word


@pytest.mark.parametrize("language", PLAYABLE)
async def test_a_team_game_split_a_run_and_the_daily_words(party, language):
    party.language, daily = language, Daily(party)
    for person in party.people:
        party.speak(person, discord_locale(language))
    await daily.settle(language=language)
    played = [await win_a_team_round(party), await win_a_split_round(party)]

    await party.host.slash(party.home, "dropin")
    played.append(party.game.phase.word.text)
    await party.people[1].send(party.home, played[-1].lower())
    assert party.game.phase.word.text != played[-1]
    await party.host.slash(party.home, "game stop")

    assert party.line("button.daily_share") in (await daily.solve(party.host)).buttons
    classic = {word.text for word in bundled.load(f"classic-{language}").words}
    assert {*played, *daily.words} <= classic


@pytest.mark.parametrize(
    ("theirs", "ours"), [("es-ES", "es"), ("es-419", "es"), ("fr", "fr"), ("pt-BR", "pt")]
)
def test_discords_locales_find_their_language(theirs, ours):
    assert language_of(discord.Locale(theirs)) == (ours if ours in LANGUAGES else "en")


async def test_commands_are_described_in_each_locale_and_fit_discords_limit(night):
    def size(part):
        """Of a text and its translations, Discord counts the longest."""
        texts = (
            max(map(len, [part.get(field, ""), *part.get(f"{field}_localizations", {}).values()]))
            for field in ("name", "description")
        )
        parts = [*part.get("options", ()), *part.get("choices", ())]
        return sum(texts) + len(str(part.get("value", ""))) + sum(map(size, parts))

    commands = await private_api.command_payloads(night.bots[0].tree, Translator())
    assert max(map(size, commands)) <= 8000
    [slam] = (command for command in commands if command["name"] == "slam")
    assert slam["description_localizations"] == {
        str(theirs): locale(language_of(theirs))["commands"][slam["description"]]
        for theirs in discord.Locale
        if language_of(theirs) != "en"
    }


async def ask(party, words, **options):
    file = "words.txt", "\n".join(words).encode()
    command = "wordslam-admin pack-import"
    asked = await party.admin.slash(party.home, command, name="ours", file=file, **options)
    return asked.response.message


async def listed(party):
    return answer(await party.admin.slash(party.home, "wordslam-admin pack-list"))


@pytest.mark.parametrize(
    ("words", "locale", "options", "preselected"),
    [
        (GERMAN, "en-US", {}, "German"),
        (GERMAN, "en-US", {"language": "en"}, "English"),
        (ITALIAN, "it", {}, "another language"),
        (ITALIAN, "en-US", {}, "English"),
    ],
)
async def test_an_import_asks_about_words_that_are_not_of_its_language(
    party, words, locale, options, preselected
):
    party.speak(party.admin, locale)
    asked = Screen(await ask(party, words, **options))
    assert "Few of these words are English" in asked.text
    assert f"words, {preselected}." in asked.text
    assert list(asked.menus.values()) == [[*PLAYABLE, "other"]]


async def test_words_of_the_chosen_language_are_not_asked_about(party):
    assert not Screen(await ask(party, GERMAN, language="de")).menus
    assert not Screen(await ask(party, ITALIAN, language="other")).menus


async def test_a_pack_in_any_other_language_plays_both_games_and_nothing_is_guessed_at(party):
    asked = await ask(party, ITALIAN)
    await party.admin.select(asked, ["other"])
    await party.admin.click(asked, label="Add")
    assert "another language" in await listed(party)
    assert "⚠️" not in await listed(party)

    def slips_first(word):
        return [f"{word}s", word + word[-1], word.upper()]

    assert await win_a_team_round(party, slips_first, pack="ours") in ITALIAN
    assert await win_a_split_round(party, pack="ours") in ITALIAN


def test_a_bot_knows_another_languages_words_by_their_clues_alone():
    words = Word("cane", Level.EASY, clue="animal house"), Word("mare", Level.EASY, clue="water")
    bot = at_once(guesser.prepare("other", words))
    assert bot.guesses(reference("animal")) == ["cane"]
    assert bot.guesses(reference("stick")) == []
    assert not at_once(guesser.can_know("other", [Word("cane", Level.EASY)]))


async def test_the_daily_words_never_mix_another_language_with_english(party):
    words = [Word(text, Level.EASY, clue="big animal") for text in ITALIAN[:2]]
    await stored.save(party.bots[0].services.db, party.guild.id, "ours", "other", words)
    daily = Daily(party)
    await daily.settle(pack="ours")
    await daily.open(party.host)
    assert not set(daily.words) & set(ITALIAN)


async def test_a_new_typed_pack_is_in_the_language_of_its_words(party):
    command = "wordslam-admin pack-add"
    await party.admin.slash(party.home, command, name="ours", words=", ".join(GERMAN))
    assert "**ours** · 10 words · German" in await listed(party)


async def test_a_pack_stored_earlier_keeps_its_words_and_name_and_is_pointed_out(party):
    words = [Word(text, Level.EASY) for text in ITALIAN]
    await stored.save(party.bots[0].services.db, party.guild.id, "classic-de", "en", words)
    assert "English · 0 with a clue ⚠️" in await listed(party)
    assert await win_a_team_round(party, pack="classic-de") in ITALIAN
    await party.admin.slash(party.home, "wordslam-admin pack-remove", name="classic-de")
    assert "⚠️" not in await listed(party)
