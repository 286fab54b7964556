"""Boards as pictures: cards in the box's four colours, standing in their team's holders."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Kind
from wordslam.games.venue import Team
from wordslam.screens.canvas import WIDTH, Canvas, size_to_fit, width_of
from wordslam.screens.layout import Picture
from wordslam.screens.text import listed, say

MARGIN = 24
WHITE, GOLD, INK = "#ffffff", "#ffd23f", "#1b1b2f"
LOGO = "WORD SLAM"
CROWN = ((0, 4), (10, 15), (19, 0), (28, 15), (38, 4), (34, 29), (4, 29))

_TITLE, _CARD, _LINE = 64, 76, 100
"""Heights. A line is a card, its holder and room for the pointer."""
_GAP, _BETWEEN_ROWS, _NARROWEST_CARD = 10, 18, 112
_CARD_TEXT, _TITLE_TEXT, _NOTE_TEXT = 32, 34, 26
_POINTER = ((0, 0), (34, 0), (17, 20))
_LONGEST_ALT = 1024

_FACES = {
    Kind.SUBJECT: "#f6e3b4",
    Kind.VERB: "#d3b5f7",
    Kind.ADJECTIVE: "#bdeba0",
    Kind.MISC: "#b0e0fa",
}


class _Shades(NamedTuple):
    table: str
    holder: str
    faint: str


_SHADES = {
    Team.BLUE: _Shades("#2468d8", "#143f8f", "#c4dbff"),
    Team.ORANGE: _Shades("#dd6a0a", "#8f3d00", "#ffe2c2"),
    None: _Shades("#6a3fc0", "#3f2280", "#dccbff"),
}


class _Card(NamedTuple):
    text: str
    kind: Kind
    pointed: bool

    @property
    def width(self) -> int:
        return max(_NARROWEST_CARD, width_of(self.text, _CARD_TEXT) + 30)


class _Holder(NamedTuple):
    """A row. One that is too long for a line has several, which lie in one tray."""

    lines: tuple[tuple[_Card, ...], ...]

    @property
    def width(self) -> int:
        return max(map(_width_of_cards, self.lines))


class Band(NamedTuple):
    """One board across the width of a picture, on its team's colour."""

    rows: tuple[tuple[_Card, ...], ...]
    team: Team | None = None
    title: str = ""
    note: str = ""
    """Small, at the right of the title."""
    crowned: bool = False
    compact: bool = False
    """Short rows stand side by side."""

    @property
    def shelves(self) -> list[list[_Holder]]:
        shelves: list[list[_Holder]] = []
        for holder in map(_holder, self.rows):
            shared = [*shelves[-1], holder] if self.compact and shelves else []
            if shared and _width(shared) <= WIDTH - MARGIN:
                shelves[-1] = shared
            else:
                shelves.append([holder])
        return shelves

    @property
    def height(self) -> int:
        return _TITLE + sum(map(_height, self.shelves)) + (16 if self.rows else 6)

    @property
    def cards_in_words(self) -> str:
        rows = (
            listed(say("picture.pointed", card=c.text) if c.pointed else c.text for c in row)
            for row in self.rows
        )
        return say("picture.next_row").join(rows) or say("picture.no_cards")

    def draw(self, canvas: Canvas, top: int) -> None:
        shades, middle, left = _SHADES[self.team], top + _TITLE // 2 + 4, MARGIN
        canvas.fill((0, top, WIDTH, top + self.height), shades.table)
        canvas.text(WIDTH - MARGIN, middle, self.note, _NOTE_TEXT, shades.faint, "right")
        if self.crowned:
            canvas.polygon(left, middle - 16, CROWN, GOLD)
            left += 50
        room = WIDTH - 2 * MARGIN - left - width_of(self.note, _NOTE_TEXT)
        canvas.text(left, middle, self.title, size_to_fit(self.title, _TITLE_TEXT, room), WHITE)
        top += _TITLE + 10
        for shelf in self.shelves:
            left = (WIDTH - _width(shelf)) // 2
            for holder in shelf:
                _draw(canvas, holder, left, top, shades.holder)
                left += holder.width + _BETWEEN_ROWS
            top += _height(shelf)


def warm_up() -> None:
    """Load the font and the encoder now, so that the first result is as fast as the rest."""
    png_of((Band(((_Card("A", Kind.SUBJECT, pointed=False),),)),))


def board_picture(board: Board, deck: Deck) -> Picture:
    """A board that belongs to no team."""
    band = Band(rows_of(board, deck), note=LOGO)
    return Picture(png_of((band,)), alt_text([f"{say('picture.cards')}: {band.cards_in_words}."]))


def rows_of(board: Board, deck: Deck) -> tuple[tuple[_Card, ...], ...]:
    return tuple(
        tuple(_Card(word.upper(), deck.card(word).menu.kind, word == board.pointer) for word in row)
        for row in board.rows
        if row
    )


def alt_text(sentences: Sequence[str]) -> str:
    alt = " ".join(sentences)
    return alt if len(alt) <= _LONGEST_ALT else alt[: _LONGEST_ALT - 1] + "…"


def with_bands(top: int, bands: Sequence[Band]) -> Canvas:
    """A canvas with these one below the other, and room above them."""
    canvas = Canvas(top + sum(band.height for band in bands), INK)
    for band in bands:
        band.draw(canvas, top)
        if top:
            canvas.fill((0, top, WIDTH, top + 4), INK)
        top += band.height
    return canvas


# A team game posts the same picture in three channels.
@lru_cache(maxsize=32)
def png_of(bands: tuple[Band, ...]) -> bytes:
    return with_bands(0, bands).png()


def _holder(row: tuple[_Card, ...]) -> _Holder:
    lines = [row[:1]]
    for card in row[1:]:
        if _width_of_cards((*lines[-1], card)) > WIDTH - MARGIN:
            lines.append(())
        lines[-1] += (card,)
    return _Holder(tuple(lines))


def _width_of_cards(cards: Sequence[_Card]) -> int:
    return sum(card.width + _GAP for card in cards) + _GAP


def _width(shelf: Sequence[_Holder]) -> int:
    return sum(holder.width + _BETWEEN_ROWS for holder in shelf) - _BETWEEN_ROWS


def _height(shelf: Sequence[_Holder]) -> int:
    return _LINE + (_CARD + _GAP) * (max(len(holder.lines) for holder in shelf) - 1)


def _draw(canvas: Canvas, holder: _Holder, start: int, top: int, colour: str) -> None:
    end, bottom = start + holder.width, top + _height([holder]) - _LINE + _CARD
    if holder.lines[1:]:
        canvas.rounded((start, top - _GAP, end, bottom + 7), 10, colour)
    for number, line in enumerate(holder.lines):
        left = start + _GAP + (holder.width - _width_of_cards(line)) // 2
        down = top + number * (_CARD + _GAP)
        for card in line:
            _draw_card(canvas, card, left, down, colour)
            left += card.width + _GAP
        canvas.rounded((start, down + _CARD - 9, end, down + _CARD + 7), 6, colour)


def _draw_card(canvas: Canvas, card: _Card, left: int, top: int, shadow: str) -> None:
    right, middle, bottom = left + card.width, left + card.width // 2, top + _CARD
    canvas.rounded((left + 3, top + 4, right + 3, bottom), 12, shadow)
    canvas.rounded((left, top, right, bottom), 12, GOLD if card.pointed else WHITE)
    canvas.rounded((left + 5, top + 5, right - 5, bottom - 5), 8, _FACES[card.kind])
    canvas.text(middle, top + _CARD // 2 - 1, card.text, _CARD_TEXT, INK, "centre")
    if card.pointed:
        canvas.polygon(middle - 17, top - 9, _POINTER, INK)
        canvas.polygon(middle - 17, top - 13, _POINTER, GOLD)
