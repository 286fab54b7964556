"""Rounded shapes and text on a picture that is as wide as a phone's message."""

import io
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from itertools import combinations
from typing import Literal, TypeAlias

from PIL import Image, ImageColor, ImageDraw, ImageFont

WIDTH = 640
"""A phone shows it at about 280 points, so text of size 32 is as large as a message's."""

Box: TypeAlias = tuple[int, int, int, int]

_PALETTE_SIZE = 256
# Pillow's shapes have jagged edges, so they are drawn this much larger and scaled down.
_OVERSAMPLING = 4
_PROBE_SIZE = 12
_NOT_A_CHARACTER = "\uffff"
_LETTERS_AND_DIGITS = ("L", "N")


class Canvas:
    def __init__(self, height: int, colour: str) -> None:
        self._image = Image.new("RGB", (WIDTH, height), colour)
        self._colours = {colour}

    def fill(self, box: Box, colour: str) -> None:
        self._paint(colour, box)

    def rounded(self, box: Box, radius: int, colour: str) -> None:
        left, top, right, bottom = box
        self.fill((left + radius, top, right - radius, bottom), colour)
        self.fill((left, top + radius, right, bottom - radius), colour)
        for x in (left, right - 2 * radius):
            for y in (top, bottom - 2 * radius):
                self._paint(colour, (x, y), _disc(radius))

    def polygon(
        self, left: int, top: int, corners: tuple[tuple[int, int], ...], colour: str
    ) -> None:
        self._paint(colour, (left, top), _polygon(corners))

    def text(
        self,
        x: int,
        middle: int,
        text: str,
        size: int,
        colour: str,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        mask = _lettering(text, size)
        left = x - {"left": 0, "centre": mask.width // 2, "right": mask.width}[align]
        self._paint(colour, (left, middle - mask.height // 2), mask)

    def png(self) -> bytes:
        """With a palette, which is encoded several times as fast and is a third of the size."""
        out = io.BytesIO()
        palette = _palette(frozenset(self._colours))
        small = self._image.quantize(palette=palette, dither=Image.Dither.NONE)
        small.save(out, "PNG", compress_level=2)
        return out.getvalue()

    def _paint(
        self, colour: str, at: Box | tuple[int, int], mask: Image.Image | None = None
    ) -> None:
        self._colours.add(colour)
        self._image.paste(colour, at, mask)


def width_of(text: str, size: int) -> int:
    return _lettering(text, size).width


def size_to_fit(text: str, size: int, width: int) -> int:
    """That size, or as much less as the text needs to be no wider."""
    return max(1, min(size, size * width // width_of(text, size)))


def drawable(text: str) -> str | None:
    """The text without emoji and ornaments. None if the font lacks any of its letters."""
    kept = []
    for character in unicodedata.normalize("NFKC", text):
        if character.isspace() or _has_glyph(character):
            kept.append(character)
        elif unicodedata.category(character).startswith(_LETTERS_AND_DIGITS):
            return None
    return " ".join("".join(kept).split()) or None


@lru_cache(maxsize=64)
def _palette(colours: frozenset[str]) -> Image.Image:
    """These and, for smooth edges, shades between them. Finding one by looking takes longer."""
    pure = [ImageColor.getrgb(colour) for colour in sorted(colours)]
    pairs = list(combinations(pure, 2))
    steps = min(4, 1 + (_PALETTE_SIZE - len(pure)) // max(1, len(pairs)))
    shades = [
        tuple(start + (end - start) * step // steps for start, end in zip(*pair, strict=True))
        for pair in pairs
        for step in range(1, steps)
    ]
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in (*pure, *shades) for channel in colour])
    return image


@lru_cache(maxsize=1024)
def _has_glyph(character: str) -> bool:
    """A font draws the same for everything that it lacks."""
    font = _font(_PROBE_SIZE)
    return bytes(font.getmask(character)) != bytes(font.getmask(_NOT_A_CHARACTER))


@lru_cache(maxsize=256)
def _lettering(text: str, size: int) -> Image.Image:
    font = _font(size)
    mask = Image.new("L", (round(font.getlength(text)) + 2, size * 3 // 2))
    ImageDraw.Draw(mask).text((1, mask.height // 2), text, 255, font, anchor="lm")
    return mask


@cache
def _disc(radius: int) -> Image.Image:
    across = 2 * radius * _OVERSAMPLING
    mask = Image.new("L", (across, across))
    ImageDraw.Draw(mask).ellipse((0, 0, across - 1, across - 1), 255)
    return mask.reduce(_OVERSAMPLING)


@cache
def _polygon(corners: tuple[tuple[int, int], ...]) -> Image.Image:
    large = [(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in corners]
    mask = Image.new("L", (max(x for x, _ in large), max(y for _, y in large)))
    ImageDraw.Draw(mask).polygon(large, 255)
    return mask.reduce(_OVERSAMPLING)


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont:
    font = files("wordslam_data") / "font" / "Inter-Bold.otf"
    # The basic layout is in every build of Pillow, so pictures are the same everywhere.
    return ImageFont.truetype(
        io.BytesIO(font.read_bytes()), size, layout_engine=ImageFont.Layout.BASIC
    )
