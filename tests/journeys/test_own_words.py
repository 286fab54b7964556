"""A leader who has not learnt the cards."""

import pytest
from discord import ui

from testkit.simulated.night import refusal
from wordslam.packs import bundled

DECK = bundled.classic_deck("en")


@pytest.fixture
async def ana(night):
    """Leads BANANA for one guesser, and has not yet pressed Ready."""
    admin = night.with_role("Admin", manage_guild=True)
    await night.import_pack(admin, "fruit", b"banana")
    await night.start(2, pack="fruit")
    leader = night.read_who_leads()
    await night.press(leader, "Open my cards")
    return leader


@pytest.fixture
async def leader(night, ana):
    await night.on_panel(ana, "Ready")
    return ana


def laid(night):
    board = night.public()[-1]
    return [card for card in board.cards if card in DECK.words]


def menus(screen):
    items = ui.LayoutView.from_message(screen.message).walk_children()
    return [item for item in items if isinstance(item, ui.Select)]


def hint(screen, card):
    return next(o.description for menu in menus(screen) for o in menu.options if o.value == card)


async def type_in(night, leader, text):
    await leader.submit_modal(await night.on_panel(leader, "Type"), {"board": text})


async def test_forms_of_cards_are_laid_without_asking(night, leader):
    await type_in(night, leader, "an old man with 2 hands")
    assert laid(night) == ["old", "man", "with", "two", "hand"]


@pytest.mark.parametrize("by_command", [False, True])
async def test_own_words_are_laid_at_once_and_the_desk_says_what_became_of_them(
    night, leader, by_command
):
    text = "yellow / bark! of the ocean"
    if by_command:
        await leader.slash(night.home, "place", cards=text)
    else:
        await type_in(night, leader, text)
    assert laid(night) == ["yellow", "sea"]
    desk = night.panel(leader)
    assert desk.text.startswith("# BANANA\n`YELLOW` / `SEA`\n-# **bark: ")
    assert "ocean → SEA (or WATER)" in desk.text
    assert desk.buttons == ["Type", "Undo", "They said it", "More"]
    assert "DOG" in menus(desk)[0].placeholder

    await night.pick(leader, "dog")
    assert "`YELLOW` / 👉\N{NO-BREAK SPACE}`DOG` `SEA`" in night.panel(leader).text


async def test_more_has_other_cards_for_the_typed_words(night, leader):
    await type_in(night, leader, "ocean kids")
    for choice in ("0 water", "1"):
        await night.on_panel(leader, "More")
        await night.pick(leader, choice)
    assert laid(night) == ["water"]
    await night.on_panel(leader, "Undo")
    assert laid(night) == ["water", "child"]


async def test_the_secret_word_gets_no_card_and_is_not_repeated(night, leader):
    line = refusal(await leader.slash(night.home, "place", cards="Bananas"))
    assert "secret word" in line
    assert "banana" not in line.lower()
    assert await leader.autocomplete(night.home, "place", "cards", "banana") == []


async def test_place_completes_by_meaning(night, leader):
    suggestions = await leader.autocomplete(night.home, "place", "cards", "tiny ocean")
    assert suggestions[0]["value"] == "small sea"


async def test_refusals_do_not_pile_up(night, leader):
    for text in ("qqq", "bark", " , ", "zzzz"):
        await leader.slash(night.home, "place", cards=text)
    for label in ("Undo", "Edit", "They said it"):
        await night.on_panel(leader, label)
    desk, guesses, advice = night.private(leader)
    assert (desk.secret, guesses.text[:12]) == ("BANANA", "**Guesses:**")
    assert "Place a card first" in advice.text

    await night.on_panel(leader, "Back")
    assert len(night.private(leader)) == 2


def listed(screen):
    return set(screen.text.replace("/", " ").replace(",", " ").split())


async def test_the_whole_deck_can_be_read_from_the_guess_card_and_the_desk(night, ana):
    await night.on_panel(ana, "All cards")
    assert listed(night.panel(ana)) >= set(DECK.words)
    assert "hand/foot" in night.panel(ana).text
    await night.on_panel(ana, "Ready")
    await night.on_panel(ana, "All cards")
    assert listed(night.panel(ana)) >= set(DECK.words)
    await night.pick(ana, "fruit")
    assert laid(night) == ["fruit"]
    assert "Undo" in night.panel(ana).buttons


async def test_two_word_cards_are_marked_and_turning_one_is_said(night, leader):
    assert hint(night.panel(leader), "hand") == "Other side: FOOT"
    await night.pick(leader, "hand")
    assert hint(night.panel(leader), "foot") == "Turns HAND over"
    await night.pick(leader, "foot")
    assert "HAND turned over to FOOT" in night.panel(leader).text
    await leader.slash(night.home, "place", cards="hands")
    assert "FOOT turned over to HAND" in night.panel(leader).text
