"""What a leader is told of the words that they typed, and the menu of other cards for them."""

from collections.abc import Iterator

from discord import SelectOption, ui

from wordslam.clues.cards import Deck
from wordslam.clues.interpretation import Cards, Interpretation, Reason, Substitution
from wordslam.screens.controls import Controls
from wordslam.screens.desk_controls import DeskVerb
from wordslam.screens.layout import MENU_SIZE
from wordslam.screens.text import isolated, label, plain, say

_LONGEST_WORD = 20
_OFFERS_NAMED = 2


def notes(meant: Interpretation, deck: Deck, room: int) -> list[str]:
    """What became of each word, with other cards for those that are laid if there is room.

    Those that are left out come first, as they may need a card.
    """
    words = list(zip(meant.substitutions, meant.offers(deck), strict=True))
    words.sort(key=lambda each: bool(each[0].chosen))

    def said(others: int) -> list[str]:
        each = (_note(w, offers[: others if w.chosen else _OFFERS_NAMED]) for w, offers in words)
        return list(dict.fromkeys(each))

    in_full = said(others=1)
    return in_full if len(" · ".join(in_full)) <= room else said(others=0)


def waiting(meant: Interpretation, deck: Deck) -> list[str]:
    """The single cards that `notes` names for the words that are left out."""
    words = zip(meant.substitutions, meant.offers(deck), strict=True)
    offered = (
        cards for word, offers in words if not word.chosen for cards in offers[:_OFFERS_NAMED]
    )
    return list(dict.fromkeys(cards[0] for cards in offered if len(cards) == 1))


def menu(make: Controls, meant: Interpretation, deck: Deck) -> ui.ActionRow[ui.LayoutView] | None:
    options = list(_options(meant, deck))[:MENU_SIZE]
    return make.menu(DeskVerb.INSTEAD, say("offer.others"), options) if options else None


def _options(meant: Interpretation, deck: Deck) -> Iterator[SelectOption]:
    for index, offers in enumerate(meant.offers(deck)):
        word = meant.substitutions[index]
        typed = isolated(label(word.typed, _LONGEST_WORD))
        for cards in offers:
            title = say("offer.laid", typed=typed, cards=_spelt(cards))
            yield SelectOption(label=title, value=" ".join([str(index), *cards]))
        if word.chosen:
            yield SelectOption(label=say("offer.leave_out", typed=typed), value=str(index))


def _note(word: Substitution, offers: list[Cards]) -> str:
    if word.reason is Reason.SECRET:
        return say("offer.secret")
    typed, others = plain(word.typed, _LONGEST_WORD), say("offer.or").join(map(_spelt, offers))
    if word.chosen:
        key = "offer.laid_or" if others else "offer.laid"
        return say(key, typed=typed, cards=_spelt(word.chosen), others=others)
    if word.taken:
        key = "offer.other_side" if word.reason is Reason.OTHER_SIDE else "offer.taken"
        return say(key, typed=typed, card=word.taken.upper())
    return say("offer.doubtful" if others else "offer.no_card", typed=typed, others=others)


def _spelt(cards: Cards) -> str:
    return " ".join(cards).upper()
