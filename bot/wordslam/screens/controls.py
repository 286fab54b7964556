"""Buttons, menus and forms, and the custom ids by which their presses are routed.

A custom id says all that its press needs, so it outlives a restart. None holds a secret.
"""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple, Self

from discord import ButtonStyle, SelectOption, ui
from msgspec import Struct

from wordslam.games.moves import Move
from wordslam.games.people import Actor
from wordslam.screens.text import say

PREFIX = "slam:"


class Verb(StrEnum):
    """The controls of every game that take more than a move. The cogs must answer each."""

    JOIN = auto()
    SEAT_CALL = auto()
    START = auto()
    OPEN = auto()
    MORE = "show_more"
    RESUME = auto()
    REMATCH = auto()
    RESHUFFLE = auto()
    SWITCH_GAME = auto()


class Pressed(NamedTuple):
    by: Actor
    turn: int
    value: str
    """What was picked or typed, or else the button's detail."""


class MoveControl(Struct, frozen=True):
    """A control that makes a move. Its label is the line `button.<verb>`."""

    verb: str
    move: Callable[[Pressed], Move]
    page: Callable[[Pressed], str | None] | None
    """If it is answered with the player's panel: the page to open, or None for the first."""

    def __str__(self) -> str:
        return self.verb


class MoveControls(dict[str, MoveControl]):
    """A game's controls by verb. Declaring one here is all that it takes to have it answered."""

    def public(self, verb: str, move: Callable[[Pressed], Move]) -> MoveControl:
        return self._add(MoveControl(verb, move, None))

    def on_panel(
        self,
        verb: str,
        move: Callable[[Pressed], Move],
        page: Callable[[Pressed], str | None] = lambda pressed: None,
    ) -> MoveControl:
        return self._add(MoveControl(verb, move, page))

    def _add(self, control: MoveControl) -> MoveControl:
        if self.setdefault(control.verb, control) is not control:
            raise ValueError(f"two controls are called {control.verb}")
        return control


class CustomId(Struct, frozen=True):
    verb: str
    game: int
    """0 for a control that belongs to no game."""
    turn: int = 0
    detail: str = ""

    def __str__(self) -> str:
        return f"{PREFIX}{self.game}:{self.turn}:{self.verb}:{self.detail}"

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        try:
            game, turn, verb, detail = custom_id.removeprefix(PREFIX).split(":")
            return cls(verb, int(game), int(turn), detail)
        except ValueError:
            return None


class Controls(Struct, frozen=True):
    """Makes the buttons and menus of one turn of one game."""

    game: int = 0
    turn: int = 0

    def id(self, verb: str | MoveControl, detail: object = "") -> str:
        return str(CustomId(str(verb), self.game, self.turn, str(detail)))

    def button(
        self,
        verb: str | MoveControl,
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
        self,
        verb: str | MoveControl,
        placeholder: str,
        options: list[SelectOption],
        detail: object = "",
    ) -> ui.ActionRow[ui.LayoutView]:
        return ui.ActionRow(
            ui.Select(custom_id=self.id(verb, detail), placeholder=placeholder, options=options)
        )
