"""What a leader is told of typed words that are no cards, and the menus of cards for them."""

from collections.abc import Iterator

from discord import SelectOption, ui

from wordslam.clues.arranging import Arrangement
from wordslam.clues.cards import Deck
from wordslam.clues.own_words import Interpretation, Reason, Substitution
from wordslam.screens.controls import Controls
from wordslam.screens.desk_controls import NO_CARD, DeskVerb
from wordslam.screens.text import counted, isolated, label, lines, plain, say

# More would pass Discord's 40 components, and a phone's screen.
_MOST_WORDS = 8


def is_open(cards: Arrangement, deck: Deck) -> bool:
    """Whether there is anything to lay or to choose. If not, the desk shows just the `notes`."""
    if cards.offer is None:
        return False
    board = cards.offer.board(deck)
    is_new = bool(board.words) and board != cards.board
    return is_new or any(word.alternatives for word in cards.offer.substitutions)


def notes(cards: Arrangement, deck: Deck) -> str:
    """A line for each word, saying what became of it."""
    words = cards.offer.substitutions if cards.offer else []
    shown = dict.fromkeys(_note(word, deck) for word in words[:_MOST_WORDS])
    more = len(words) - _MOST_WORDS
    return lines(*shown, more > 0 and counted("offer.more", more))


def menus(
    make: Controls, offer: Interpretation, deck: Deck
) -> Iterator[ui.ActionRow[ui.LayoutView]]:
    for index, word in enumerate(offer.substitutions[:_MOST_WORDS]):
        if cards := offer.choices(index, deck):
            options = [
                *(SelectOption(label=card) for card in cards),
                SelectOption(label=say("offer.leave_out"), value=NO_CARD),
            ]
            for option in options:
                option.value = f"{index} {option.value}"
            title = say("offer.another", typed=isolated(label(word.typed)))
            yield make.menu(DeskVerb.INSTEAD, title, options, detail=index)


def _note(word: Substitution, deck: Deck) -> str:
    if word.reason is Reason.SECRET:
        return say("offer.secret")
    if word.reason is Reason.NO_CARD:
        why = say("offer.no_card", typed=plain(word.typed))
    else:
        faces = deck.card(word.typed).words
        other = next((face for face in faces if face != word.typed), "")
        why = say(f"offer.{word.reason}", card=word.typed.upper(), other=other.upper())
    if word.chosen:
        return say("offer.replaced", why=why, card=word.chosen.upper())
    return say("offer.left_out", why=why)
