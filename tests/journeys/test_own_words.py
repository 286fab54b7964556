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
async def test_the_whole_board_is_offered_and_laid_with_one_tap(night, leader, by_command):
    text = "yellow tiny / tree! of ocean"
    if by_command:
        await leader.slash(night.home, "place", cards=text)
    else:
        await type_in(night, leader, text)
    offer = night.panel(leader).text
    assert "YELLOW SMALL / 👉\N{NO-BREAK SPACE}PLANT SEA" in offer
    assert "“of” is not a card, so it is left out" in offer
    assert laid(night) == []

    await night.on_panel(leader, "Place")
    assert laid(night) == ["yellow", "small", "plant", "sea"]
    assert "All cards" in night.panel(leader).buttons


async def test_another_card_can_be_picked_or_the_offer_dropped(night, leader):
    await type_in(night, leader, "ocean tree")
    await night.pick(leader, "0 water")
    await night.pick(leader, "1 -")
    await night.on_panel(leader, "Place")
    assert laid(night) == ["water"]

    await leader.slash(night.home, "place", cards="movie")
    await night.on_panel(leader, "Cancel")
    assert "Your board: WATER" in night.panel(leader).text
    assert laid(night) == ["water"]


async def test_the_secret_word_gets_no_card_and_is_not_repeated(night, leader):
    line = refusal(await leader.slash(night.home, "place", cards="Bananas"))
    assert "secret word" in line
    assert "banana" not in line.lower()
    assert "Place" not in night.panel(leader).buttons
    assert await leader.autocomplete(night.home, "place", "cards", "banana") == []


async def test_place_completes_by_meaning(night, leader):
    suggestions = await leader.autocomplete(night.home, "place", "cards", "tiny ocean")
    assert suggestions[0]["value"] == "small sea"


async def test_neither_refusals_nor_offers_pile_up(night, leader):
    for text in ("qqq", "ocean", "movie", " , ", "zzzz"):
        await leader.slash(night.home, "place", cards=text)
    for label in ("Undo", "Edit", "They said it"):
        await night.on_panel(leader, label)
    desk, guesses, advice = night.private(leader)
    assert (desk.secret, guesses.text[:12]) == ("BANANA", "**Guesses:**")
    assert "Place a card first" in advice.text

    await night.pick(leader, "food")
    assert len(night.private(leader)) == 2


def listed(screen):
    return set(screen.text.replace("/", " ").replace(",", " ").split())


async def test_the_whole_deck_is_beside_the_guess_card_and_one_tap_from_the_desk(night, ana):
    assert listed(night.panel(ana)) >= set(DECK.words)
    assert "hand/foot" in night.panel(ana).text
    await night.on_panel(ana, "Ready")
    await night.on_panel(ana, "All cards")
    assert listed(night.panel(ana)) >= set(DECK.words)
    await night.pick(ana, "fruit")
    assert laid(night) == ["fruit"]
    assert "Undo" in night.panel(ana).buttons


async def test_each_menu_names_some_of_its_cards(night, leader):
    for menu in menus(night.panel(leader)):
        examples = menu.placeholder.partition(": ")[2].removesuffix("…").split(", ")
        assert len({*examples} & {option.value for option in menu.options}) == 3


async def test_two_word_cards_are_marked_and_turning_one_is_said(night, leader):
    assert hint(night.panel(leader), "hand") == "Other side: FOOT"
    await night.pick(leader, "hand")
    assert hint(night.panel(leader), "foot") == "Turns HAND over"
    await night.pick(leader, "foot")
    assert "HAND is turned over to FOOT" in night.panel(leader).text
    receipt = refusal(await leader.slash(night.home, "place", cards="hands"))
    assert "FOOT is turned over to HAND" in receipt
