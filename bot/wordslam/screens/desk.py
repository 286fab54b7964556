"""The desk at which a board is laid, in a game or not: its pages and its Type box."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle, SelectOption, TextStyle, ui
from msgspec import Struct

from wordslam.clues import notation
from wordslam.clues.arranging import Arrangement
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Menu
from wordslam.clues.own_words import Interpretation
from wordslam.games.venue import Team
from wordslam.screens import deck, offer
from wordslam.screens.board import board_line
from wordslam.screens.controls import Controls
from wordslam.screens.desk_controls import DECK_PAGE, TYPE, TYPED, DeskVerb
from wordslam.screens.languages import speaking
from wordslam.screens.layout import form, in_menus, screen
from wordslam.screens.text import lines, say

_LONGEST_BOARD = 300
_MOST_TURNED = 2
_TYPE_BOX_LENGTH = 2000
_BUTTONS_ON_A_PHONE = 3


class Desk(Struct, frozen=True):
    make: Controls
    heading: str
    """The secret word."""
    deck: Deck
    cards: Arrangement
    buttons: Sequence[ui.Button[ui.LayoutView]]
    """The owner's own, such as They said it. They are on every page."""
    more: Sequence[ui.Button[ui.LayoutView]] = ()
    """The owner's rarer ones."""
    news: str | None = None
    """A line below the board, such as the latest guesses."""
    team: Team | None = None

    def draw(self, page: str | None = None) -> ui.LayoutView:
        """`page` is what `DeskVerb.page` gave."""
        if page == DECK_PAGE:
            return self._all_cards()
        if page is not None and self.cards.board.words:
            return self._editor(page)
        if self.cards.offer and offer.is_open(self.cards, self.deck):
            return self._offered_board(self.cards.offer)
        return self._desk()

    def receipt(self) -> str:
        """The answer to `/place`, when the desk itself is redrawn where it is."""
        return lines(_board(self.cards.board), self._notes())

    def type_box(self, draft: str | None, nonce: int) -> ui.Modal:
        cards = self.cards
        text = draft or (cards.offer.as_typed() if cards.offer else notation.write(cards.board))
        with speaking(self.deck.language):
            example = say("type.example")
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id="board",
            style=TextStyle.paragraph,
            default=text[:_TYPE_BOX_LENGTH] or None,
            placeholder=example,
            max_length=_TYPE_BOX_LENGTH,
            required=False,
        )
        return form(
            say("type.title"),
            self.make.id(TYPED, nonce),
            ui.Label(text=say("type.label"), description=say("type.help"), component=box),
        )

    def _desk(self) -> ui.LayoutView:
        make, board = self.make, self.cards.board
        hints = deck.hints(self.deck, board)
        edits = (DeskVerb.NEW_ROW, DeskVerb.POINT, DeskVerb.EDIT, DeskVerb.CLEAR)
        own, width = [*self.buttons, *self.more], _BUTTONS_ON_A_PHONE
        return screen(
            lines(
                self.heading,
                _board(board) if board.words else say("desk.empty"),
                self._notes(),
                self.news,
            ),
            *(row for menu in Menu for row in deck.menus(make, self.deck, menu, hints)),
            ui.ActionRow(
                make.button(TYPE, ButtonStyle.primary),
                *map(make.button, (DeskVerb.DECK, DeskVerb.TAKE_BACK)),
            ),
            ui.ActionRow(*map(make.button, edits)),
            *(ui.ActionRow(*own[at : at + width]) for at in range(0, len(own), width)),
            team=self.team,
        )

    def _all_cards(self) -> ui.LayoutView:
        """Each menu below the list of its cards, so that a card that is found is placed here."""
        make = self.make
        parts: list[str | ui.Item[ui.LayoutView]] = []
        for menu in Menu:
            parts += [deck.card_list(self.deck, menu), *deck.menus(make, self.deck, menu, None)]
        return screen(
            lines(self.heading, _board(self.cards.board), say("card.deck")),
            *parts,
            ui.ActionRow(
                make.button(TYPE, ButtonStyle.primary),
                make.button(DeskVerb.DONE, label=say("button.back")),
                *self.buttons,
            ),
            team=self.team,
        )

    def _offered_board(self, meant: Interpretation) -> ui.LayoutView:
        make, board = self.make, meant.board(self.deck)
        return screen(
            lines(
                self.heading,
                offer.notes(self.cards, self.deck),
                *_turned(board.turned_since(meant.onto, self.deck)),
            ),
            say("offer.board", board=_shortened(board)),
            ui.ActionRow(
                make.button(DeskVerb.PLACE, ButtonStyle.primary),
                make.button(TYPE),
                make.button(DeskVerb.CANCEL),
            ),
            *offer.menus(make, meant, self.deck),
            ui.ActionRow(*self.buttons),
            team=self.team,
        )

    def _editor(self, chosen: str) -> ui.LayoutView:
        make, placed = self.make, self.cards.board.words
        chosen = chosen if chosen in placed else placed[-1]
        menus = (
            make.menu(
                DeskVerb.EDIT,
                say("desk.choose"),
                [SelectOption(label=word, default=word == chosen) for word in words],
                detail=number,
            )
            for number, words in enumerate(in_menus(placed))
        )
        edits = (DeskVerb.EARLIER, DeskVerb.LATER, DeskVerb.POINT)
        return screen(
            lines(
                self.heading,
                say("desk.board", board=board_line(self.cards.board, marked=chosen)),
                say("desk.editing"),
            ),
            *menus,
            ui.ActionRow(*(make.button(verb, detail=chosen) for verb in edits)),
            ui.ActionRow(
                make.button(DeskVerb.REMOVE, ButtonStyle.danger, detail=chosen),
                make.button(DeskVerb.DONE, ButtonStyle.primary),
            ),
            ui.ActionRow(*self.buttons),
            team=self.team,
        )

    def _notes(self) -> str:
        return lines(*_turned(self.cards.turned(self.deck)), offer.notes(self.cards, self.deck))


def _board(board: Board) -> str:
    return say("desk.board", board=_shortened(board))


def _shortened(board: Board) -> str:
    """With the whole deck on it, a board would leave the menus too few of Discord's bytes."""
    line = board_line(board)
    if len(line) <= _LONGEST_BOARD:
        return line
    return "… " + line[-_LONGEST_BOARD:].partition(" ")[2]


def _turned(cards: Sequence[tuple[str, str]]) -> Iterator[str]:
    for was, now in cards[:_MOST_TURNED]:
        yield say("desk.turned", was=was.upper(), now=now.upper())
