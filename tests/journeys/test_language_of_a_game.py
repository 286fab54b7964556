"""The ruling on language: a game is in the right one without any set-up."""

from datetime import date

import discord
import pytest

from testkit.simulated.daily import Daily
from testkit.simulated.night import answer
from wordslam.screens.languages import locale

DAY = 24 * 60 * 60


def set_on_discord(night, locale, *features):
    guild = night.bots[-1].get_guild(night.guild.id)
    guild.preferred_locale, guild.features = discord.Locale(locale), list(features)


def lobby(night):
    return night.showing("Start").text


async def choose_language(night, language):
    admin = night.with_role("Admin", manage_guild=True)
    await admin.slash(night.home, "wordslam-admin settings", language=language)


async def daily_languages(night, person):
    await person.slash(night.home, "daily")
    puzzles = await night.bots[-1].services.daily.puzzles_before(night.guild.id, date.max)
    return [puzzle.deck.language for puzzle in puzzles]


async def test_german_phones_on_a_new_server_get_a_german_game(night):
    night.speak(night.host, "de")
    await night.host.slash(night.home, "slam")
    for person in night.people[1:4]:
        await night.press(person, "Mitspielen")
    assert "classic-de" in lobby(night)
    await night.restart()
    await night.press(night.host, "Start")
    assert "Runde 1 von 10" in night.said()
    assert any("Team Blau" in thread.name for thread in night.home.threads)
    assert "Blue 0 – 0 Orange" in answer(await night.people[1].slash(night.home, "game status"))


@pytest.mark.parametrize(
    ("chosen", "server", "opener", "pack"),
    [
        ("en", ("de", "COMMUNITY"), "de", "classic-en"),
        (None, ("de", "COMMUNITY"), "en-GB", "classic-de"),
        (None, ("en-US", "COMMUNITY"), "de", "classic-en"),
        (None, ("ja", "COMMUNITY"), "de", "classic-de"),
        (None, ("en-US",), "ja", "classic-en"),
    ],
)
async def test_the_default_pack_follows_the_admin_then_the_community_then_the_opener(
    night, chosen, server, opener, pack
):
    if chosen:
        await choose_language(night, chosen)
    set_on_discord(night, *server)
    night.speak(night.host, opener)
    await night.host.slash(night.home, "slam")
    assert pack in lobby(night)


async def test_a_game_is_in_the_language_of_its_packs_unless_an_admin_has_set_one(night):
    await night.host.slash(night.home, "slam", pack="classic-de")
    assert "Mitspielen" in night.showing("Start").buttons
    await choose_language(night, "en")
    assert "Join" in night.showing("Start").buttons


async def test_the_lobbys_settings_switch_the_language(night):
    await night.lobby(1)
    form = await night.press(night.host, "Settings")
    assert "Deutsch" in str(form.modal)
    entered = {"level": ["easy"], "rounds": "", "strictness": ["friendly"]}
    await night.host.submit_modal(form, entered | {"packs": ["classic-en", "classic-de"]})
    assert "Mitspielen" in night.showing("Start").buttons
    assert "classic-en" not in lobby(night)


@pytest.mark.parametrize("by_settings", [False, True])
async def test_split_follows_its_opener_or_its_settings_whoever_starts_it(night, by_settings):
    if not by_settings:
        night.speak(night.host, "de")
    await night.host.slash(night.home, "split")
    if by_settings:
        assert "Only the host" in answer(await night.press(night.people[1], "Settings"))
        form = await night.press(night.host, "Settings")
        await night.host.submit_modal(form, {"packs": ["classic-de"]})
    for person in night.people[1:3]:
        await night.press(person, "Mitspielen")
    await night.press(night.with_role("Mod", manage_messages=True), "Start")
    game = night.bots[-1].services.tables.at(night.guild.id, night.home.id).game
    assert game.has_started
    assert game.language == "de"


async def test_the_daily_words_keep_their_first_language_until_an_admin_chooses(night):
    night.speak(night.host, "de")
    assert await daily_languages(night, night.host) == ["de"]
    await night.env.advance_time(DAY)
    assert await daily_languages(night, night.people[1]) == ["de", "de"]
    await choose_language(night, "en")
    await night.env.advance_time(DAY)
    assert await daily_languages(night, night.host) == ["de", "de", "en"]


async def test_the_leaderboard_follows_its_caller_and_a_mention_what_was_played(night):
    night.speak(night.host, "de")
    daily = Daily(night)
    await daily.solve(night.host, words=1)
    await night.host.slash(night.home, "wordslam leaderboard")
    assert "Punkte" in night.public()[-1].text
    await night.people[1].send(night.home, night.env.bot.user.mention)
    assert night.public()[-1].text == locale("de")["game"]["mentioned"]
