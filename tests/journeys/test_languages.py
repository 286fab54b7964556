"""Private replies are in the player's language, public messages in the game's."""

import discord
import pytest

from testkit.simulated.night import answer, refusal
from wordslam.packs import bundled
from wordslam_cogs.translator import Translator


async def test_a_german_player_on_an_english_server(night):
    await night.start()
    night.read_the_call()
    leader = night.leader["blue"]
    night.speak(leader, "de")
    await night.press(leader, "Open my cards")
    card = night.private(leader)[-1]
    assert "du erklärst für Blau" in card.text
    await leader.click(card.message, label="Bereit")
    assert "darfst nicht raten" in refusal(await leader.slash(night.home, "guess", text="x"))

    # The other leader's press redraws this desk, which must stay German.
    await night.press(night.leader["orange"], "Open my cards")
    await night.on_panel(night.leader["orange"], "Ready")
    desk = next(screen for screen in night.private(leader) if screen.menus)
    assert "Erraten!" in desk.buttons
    await leader.slash(night.home, "place", cards="food")
    await leader.click(desk.message, label="Erraten!")
    assert "Awarded by" in night.said()
    assert night.score == "Blue 1 – 0 Orange"


async def test_an_english_player_on_a_german_server(night):
    admin = night.with_role("Admin", manage_guild=True)
    await admin.slash(night.home, "wordslam-admin settings", language="de")
    await night.host.slash(night.home, "slam")
    for person in night.people[1:4]:
        await night.press(person, "Mitspielen")
    assert "classic-de" in night.showing("Start").text
    assert "already in this game" in refusal(await night.press(night.host, "Mitspielen"))
    await night.press(night.host, "Start")
    assert "Runde 1 von 10" in night.said()
    assert sorted(thread.name for thread in night.home.threads) == [
        "🔵 Team Blau",
        "🟠 Team Orange",
    ]
    assert "Blue 0 – 0 Orange" in answer(await night.host.slash(night.home, "game status"))


async def test_every_description_is_translated_and_fits(night):
    tree = night.bots[0].tree

    def check(part, path):
        german = part["description_localizations"].get("de", "")
        assert 0 < len(german) <= 100, (path, part["description"])
        # Languages go by their own names.
        for choice in part.get("choices", ()) if part["name"] != "language" else ():
            assert 0 < len(choice["name_localizations"].get("de", "")) <= 100, (path, choice)
        for option in part.get("options", ()):
            check(option, f"{path} {option['name']}")

    for command in tree.get_commands():
        check(await command.get_translated_payload(tree, Translator()), command.name)


@pytest.mark.parametrize(
    ("locale", "tabs", "teaches"),
    [
        ("en-GB", ["Word Slam", "Split", "The cards"], "How to play"),
        (discord.Locale.german.value, ["Word Slam", "Split", "Die Karten"], "So geht"),
    ],
)
async def test_the_help_teaches_each_game_and_lists_the_cards(night, locale, tabs, teaches):
    night.speak(night.host, locale)
    await night.host.slash(night.home, "wordslam help")
    pages = []
    for tab in tabs:
        await night.host.click(night.private(night.host)[-1].message, label=tab)
        [page] = night.private(night.host)
        pages.append(page.text)
    assert f"{teaches} Word Slam" in pages[0]
    assert f"{teaches} Split" in pages[1]
    assert all(card in pages[2] for card in bundled.classic_deck(locale[:2]).words)
