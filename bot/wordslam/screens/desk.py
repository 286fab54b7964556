"""The desk at which a board is laid, in a game or not: its pages and its Type box."""

from collections.abc import Sequence
from functools import reduce

from discord import ButtonStyle, SelectOption, TextStyle, ui
from msgspec import Struct

from wordslam.clues import notation
from wordslam.clues.arranging import Arrangement
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Menu
from wordslam.games.venue import Team
from wordslam.screens import deck, offer
from wordslam.screens.board import tile, tile_line
from wordslam.screens.controls import Controls
from wordslam.screens.desk_controls import DECK_PAGE, MORE_PAGE, TYPE, TYPED, DeskVerb
from wordslam.screens.languages import speaking
from wordslam.screens.layout import form, in_menus, screen
from wordslam.screens.text import lines, say

# More would push the word off a phone's screen, and the whole deck would pass Discord's limits.
_MOST_CARDS_SHOWN = 12
_ROOM_FOR_NOTES = 100
_MOST_TURNED = 2
_TYPE_BOX_LENGTH = 2000


class Desk(Struct, frozen=True):
    make: Controls
    heading: str
    """The secret word."""
    deck: Deck
    cards: Arrangement
    buttons: Sequence[ui.Button[ui.LayoutView]]
    """The owner's own, such as They said it. They are on every page."""
    more: Sequence[ui.Button[ui.LayoutView]] = ()
    """The owner's rarer ones, which are under More."""
    urgent: Sequence[ui.Button[ui.LayoutView]] = ()
    """Answers to a question that will not wait."""
    other_words: Sequence[ui.Button[ui.LayoutView]] = ()
    """Those that may be explained instead. They are offered until a card is laid."""
    news: str | None = None
    """A line below the board, such as the latest guesses."""
    team: Team | None = None

    def draw(self, page: str | None = None) -> ui.LayoutView:
        """`page` is what `DeskVerb.page` gave."""
        if page == DECK_PAGE:
            return self._all_cards()
        if page == MORE_PAGE:
            return self._more()
        if page is not None and self.cards.board.words:
            return self._editor(page)
        return self._desk()

    def receipt(self) -> str:
        """The answer to `/place`, when the desk is out of sight."""
        return lines(_board(self.cards.board), _small(self._notes()))

    def type_box(self, draft: str | None, nonce: int) -> ui.Modal:
        text = draft or notation.write(self.cards.board)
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
        make, board, meant = self.make, self.cards.board, self.cards.offer
        hints = deck.hints(self.deck, board)
        offered = offer.waiting(meant, self.deck) if meant else ()
        usual = [
            make.button(TYPE, ButtonStyle.primary),
            make.button(DeskVerb.TAKE_BACK),
            *self.buttons,
        ]
        more = make.button(DeskVerb.MORE, label=say("button.more"))
        # On a phone More wraps to a line of its own, which has room for the urgent ones.
        rows = [usual, [more, *self.urgent]] if self.urgent else [[*usual, more]]
        return screen(
            lines(
                self.heading,
                _board(board) if board.words else say("desk.empty"),
                _small(self._notes(), self.news),
            ),
            ui.ActionRow(*self.other_words) if self.other_words and not board.words else None,
            *(row for menu in Menu for row in deck.menus(make, self.deck, menu, hints, offered)),
            *(ui.ActionRow(*row) for row in rows),
            team=self.team,
        )

    def _more(self) -> ui.LayoutView:
        make, meant = self.make, self.cards.offer
        return screen(
            lines(self.heading, _board(self.cards.board), _small(self._notes())),
            offer.menu(make, meant, self.deck) if meant else None,
            ui.ActionRow(*map(make.button, (DeskVerb.NEW_ROW, DeskVerb.POINT, DeskVerb.EDIT))),
            ui.ActionRow(*map(make.button, (DeskVerb.DECK, DeskVerb.CLEAR))),
            ui.ActionRow(*self.more) if self.more else None,
            ui.ActionRow(self._back(), *self.buttons),
            team=self.team,
        )

    def _all_cards(self) -> ui.LayoutView:
        """Each menu below the list of its cards, so that a card that is found is placed here."""
        make = self.make
        parts: list[str | ui.Item[ui.LayoutView]] = []
        for menu in Menu:
            parts += [deck.card_list(self.deck, menu), *deck.menus(make, self.deck, menu, None)]
        return screen(
            lines(self.heading, _board(self.cards.board)),
            *parts,
            ui.ActionRow(self._back(), make.button(TYPE), *self.buttons),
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
                tile_line(self.cards.board).replace(tile(chosen), f"[{tile(chosen)}]"),
            ),
            *menus,
            ui.ActionRow(*(make.button(verb, detail=chosen) for verb in edits)),
            ui.ActionRow(
                make.button(DeskVerb.REMOVE, ButtonStyle.danger, detail=chosen),
                make.button(DeskVerb.DONE, ButtonStyle.primary),
                *self.buttons,
            ),
            team=self.team,
        )

    def _back(self) -> ui.Button[ui.LayoutView]:
        return self.make.button(DeskVerb.DONE, ButtonStyle.primary, label=say("desk.back"))

    def _notes(self) -> list[str]:
        turned, meant = self.cards.turned(self.deck)[:_MOST_TURNED], self.cards.offer
        return [
            *(say("desk.turned", was=was.upper(), now=now.upper()) for was, now in turned),
            *(offer.notes(meant, self.deck, _ROOM_FOR_NOTES) if meant else ()),
        ]


def _board(board: Board) -> str:
    """Of a very long board, the end."""
    shown = reduce(Board.remove, board.words[:-_MOST_CARDS_SHOWN], board)
    has_new_row = bool(board.rows) and not board.rows[-1]
    return "… " * (shown != board) + tile_line(shown) + " /" * has_new_row


def fitting(parts: Sequence[str], room: int) -> Sequence[str]:
    """The first part, and as many more as fit in so many characters with a dot between each."""
    fit = (count for count in range(len(parts), 1, -1) if len(" · ".join(parts[:count])) <= room)
    return parts[: next(fit, 1)]


def _small(notes: Sequence[str], news: str | None = None) -> str:
    """The line below the board. The news is dropped first, as its owner can see that elsewhere."""
    shown = fitting([*notes, *filter(None, [news])], _ROOM_FOR_NOTES)
    line = " · ".join(shown) + " …" * (len(shown) < len(notes))
    return line and f"-# {line}"
