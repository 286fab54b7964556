"""A round's boards as a picture of cards, in the rulebook's four colours."""

import io
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageColor, ImageDraw, ImageFont

from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Kind
from wordslam.games.slam.events import Result
from wordslam.games.venue import Team
from wordslam.screens.layout import COLOURS, Picture, team_name
from wordslam.screens.slam.phrases import side
from wordslam.screens.text import listed, say

_WIDTH, _MARGIN, _GAP = 560, 16, 10
_CARD_HEIGHT, _TITLE_HEIGHT, _STRIPE = 56, 36, 8
_LONGEST_ALT = 1024
_SHADES = 8

_TABLE, _INK, _CHALK = "#2b2d31", "#1e1f22", "#ffffff"
_FACES = {
    Kind.SUBJECT: "#efe0bd",
    Kind.VERB: "#c9aef0",
    Kind.ADJECTIVE: "#bde6a8",
    Kind.MISC: "#b3dcf5",
}


class _Card(NamedTuple):
    text: str
    kind: Kind
    pointed: bool


class _Side(NamedTuple):
    team: Team | None
    title: str
    rows: tuple[tuple[_Card, ...], ...]


_Line: TypeAlias = list[tuple[int, Image.Image]]


def warm_up() -> None:
    """Load the font and the encoder now, so that the first result is as fast as the rest."""
    _png((_Side(None, "", ((_Card("A", Kind.SUBJECT, pointed=False),),)),))


def has_cards(result: Result) -> bool:
    return any(board.words for board in result.boards.values())


def picture(result: Result, deck: Deck) -> Picture:
    sides = tuple(
        _side(side(result.score.format, team), board, deck, won=team is result.winner)
        for team, board in result.boards.items()
    )
    alt = " ".join(map(_described, sides))
    return Picture(_png(sides), alt if len(alt) <= _LONGEST_ALT else alt[: _LONGEST_ALT - 1] + "…")


def _side(team: Team | None, board: Board, deck: Deck, *, won: bool) -> _Side:
    rows = tuple(
        tuple(_Card(word.upper(), deck.card(word).menu.kind, word == board.pointer) for word in row)
        for row in board.rows
        if row
    )
    title = say("picture.won" if won else "picture.team", team=team_name(team)) if team else ""
    return _Side(team, title, rows)


def _described(shown: _Side) -> str:
    rows = (
        listed(say("picture.pointed", card=c.text) if c.pointed else c.text for c in row)
        for row in shown.rows
    )
    cards = say("picture.next_row").join(rows) or say("picture.no_cards")
    return f"{shown.title or say('picture.cards')}: {cards}."


# A team game posts the same picture in three channels.
@lru_cache(maxsize=32)
def _png(sides: tuple[_Side, ...]) -> bytes:
    parts = [_draw_side(shown) for shown in sides]
    sheet = _blank(sum(part.height for part in parts))
    top = 0
    for part in parts:
        sheet.paste(part, (0, top))
        top += part.height
    out = io.BytesIO()
    sheet.save(out, "PNG", compress_level=1)
    return out.getvalue()


def _draw_side(shown: _Side) -> Image.Image:
    lines = [line for row in shown.rows for line in _wrap(row)]
    top = _MARGIN + (_TITLE_HEIGHT if shown.title else 0)
    height = top + len(lines) * (_CARD_HEIGHT + _GAP) + _MARGIN - _GAP
    image = _blank(height)
    image.paste(_draw_title(shown.title), (_STRIPE + _MARGIN, _MARGIN - 2))
    ImageDraw.Draw(image).rectangle((0, 0, _STRIPE - 1, height), f"#{COLOURS[shown.team]:06x}")
    for line in lines:
        for left, card in line:
            image.paste(card, (left, top))
        top += _CARD_HEIGHT + _GAP
    return image


def _wrap(row: tuple[_Card, ...]) -> Iterator[_Line]:
    """A row's cards with their left edges. Where it runs over, it goes on indented."""
    line: _Line = []
    left = _STRIPE + _MARGIN
    for card in map(_draw_card, row):
        if line and left + card.width > _WIDTH - _MARGIN:
            yield line
            line, left = [], _STRIPE + 4 * _MARGIN
        line.append((left, card))
        left += card.width + _GAP
    yield line


@lru_cache(maxsize=16)
def _draw_title(title: str) -> Image.Image:
    image = Image.new("RGB", (_WIDTH, _TITLE_HEIGHT), _TABLE)
    ImageDraw.Draw(image).text((0, 0), title, _CHALK, _font(24))
    return _in_palette(image)


@lru_cache(maxsize=256)
def _draw_card(card: _Card) -> Image.Image:
    font, middle = _font(26), _CARD_HEIGHT // 2
    width = round(font.getlength(card.text)) + 58
    image = Image.new("RGB", (width, _CARD_HEIGHT), _TABLE)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, width - 1, _CARD_HEIGHT - 1), 8, _FACES[card.kind])
    # Each word class has a shape too, as on the live board.
    symbol = 22, middle, 9
    match card.kind:
        case Kind.VERB:
            pen.circle(symbol[:2], 8, _INK)
        case Kind.ADJECTIVE:
            pen.regular_polygon(symbol, 3, fill=_INK)
            pen.regular_polygon(symbol, 3, rotation=180, fill=_INK)
        case _:
            pen.regular_polygon(symbol, 4, rotation=45 * (card.kind is Kind.MISC), fill=_INK)
    pen.text((42, middle), card.text, _INK, font, anchor="lm")
    if card.pointed:
        pen.rounded_rectangle((0, 0, width - 1, _CARD_HEIGHT - 1), 8, outline=_CHALK, width=3)
        pen.rectangle((42, middle + 14, width - 17, middle + 17), _INK)
    return _in_palette(image)


def _blank(height: int) -> Image.Image:
    return _palette().crop((0, 0, _WIDTH, height))


def _in_palette(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _palette() -> Image.Image:
    """One pixel of the table, with every shade between each background and its text as palette.

    A picture with a palette is encoded several times as fast, and is half the size.
    """
    pairs = [(_TABLE, _CHALK), *((face, _INK) for face in _FACES.values())]
    shades = bytes(
        start + (end - start) * shade // (_SHADES - 1)
        for pair in pairs
        for shade in range(_SHADES)
        for start, end in zip(*map(ImageColor.getrgb, pair), strict=True)
    )
    image = Image.new("P", (1, 1))
    image.putpalette(shades + b"".join(stripe.to_bytes(3) for stripe in COLOURS.values()))
    return image


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    font = files("wordslam_data") / "font" / "Inter-Bold.otf"
    return ImageFont.truetype(io.BytesIO(font.read_bytes()), size)
