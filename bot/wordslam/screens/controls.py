"""Custom ids. Each says all that its press needs, so it outlives a restart, and none is secret."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Self

from discord import ButtonStyle, SelectOption, ui

from wordslam.screens.text import say


class Verb(StrEnum):
    """Those that all games share, and Word Slam's. Other screens have enums of their own."""

    JOIN = auto()
    LEAVE = auto()
    START = auto()
    SWITCH = auto()
    SHUFFLE = auto()
    NEW = auto()
    SETTINGS = auto()
    AGREE = auto()
    OPEN = auto()
    RESUME = auto()
    REMATCH = auto()
    RESHUFFLE = auto()
    SWITCH_GAME = auto()
    READY = auto()
    PICK_WORD = auto()
    PICK_CARD = auto()
    SAID_IT = auto()
    TYPE = auto()
    TYPED = auto()
    TAKE_BACK = auto()
    NEW_ROW = auto()
    POINT = auto()
    CLEAR = auto()
    TIMER = auto()
    DECLINE = auto()
    GIVE_UP = auto()
    PLAY_ON = auto()
    EDIT = auto()
    EARLIER = auto()
    LATER = auto()
    REMOVE = auto()
    DONE = auto()
    WHO = auto()
    SPEAKER = auto()
    NEXT_CARD = auto()
    SKIP = auto()


@dataclass(frozen=True)
class Control:
    verb: str
    game: int
    """0 for a control that belongs to no game."""
    turn: int = 0
    detail: str = ""

    def __str__(self) -> str:
        return f"slam:{self.game}:{self.turn}:{self.verb}:{self.detail}"

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        try:
            _, game, turn, verb, detail = custom_id.split(":")
            return cls(verb, int(game), int(turn), detail)
        except ValueError:
            return None


@dataclass(frozen=True)
class Controls:
    """Makes the buttons and menus of one turn of one game."""

    game: int = 0
    turn: int = 0

    def id(self, verb: str, detail: object = "") -> str:
        return str(Control(verb, self.game, self.turn, str(detail)))

    def button(
        self,
        verb: str,
        style: ButtonStyle = ButtonStyle.secondary,
        *,
        detail: object = "",
        label: str | None = None,
        disabled: bool = False,
    ) -> ui.Button[ui.LayoutView]:
        label = label or say(f"button.{verb}")
        return ui.Button(
            style=style, label=label, custom_id=self.id(verb, detail), disabled=disabled
        )

    def menu(
        self, verb: str, placeholder: str, options: list[SelectOption], detail: object = ""
    ) -> ui.ActionRow[ui.LayoutView]:
        return ui.ActionRow(
            ui.Select(custom_id=self.id(verb, detail), placeholder=placeholder, options=options)
        )
