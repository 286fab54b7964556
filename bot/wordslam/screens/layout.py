"""The frame and the phrases that every screen shares."""

import hashlib
import json
from collections.abc import Sequence
from typing import TypeVar

from discord import Colour, ui

from wordslam.games.slam.board import Board
from wordslam.games.slam.events import Progress, Score
from wordslam.games.slam.roster import Team
from wordslam.screens.text import say

T = TypeVar("T")

MENU_SIZE = 25
_COLOURS = {Team.BLUE: Colour(0x3B88F5), Team.ORANGE: Colour(0xF4900C), None: Colour(0x9B6BDF)}


def screen(*parts: str | ui.Item[ui.LayoutView] | None, team: Team | None = None) -> ui.LayoutView:
    items: list[ui.Item[ui.LayoutView]] = []
    for part in filter(None, parts):
        if isinstance(part, str) and items and isinstance(items[-1], ui.TextDisplay):
            items.append(ui.Separator(visible=False))
        items.append(ui.TextDisplay(part) if isinstance(part, str) else part)
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*items, accent_colour=_COLOURS[team]))
    # Presses are routed by custom id. A stopped view is not stored by discord.py, so none leaks.
    view.stop()
    return view


def digest(view: ui.LayoutView) -> str:
    components = [item.to_component_dict() for item in view.children]
    return hashlib.sha256(json.dumps(components).encode()).hexdigest()[:16]


def in_menus(items: Sequence[T]) -> list[Sequence[T]]:
    """Split evenly over as few menus as Discord allows."""
    count = -(-len(items) // MENU_SIZE)
    return [items[len(items) * i // count : len(items) * (i + 1) // count] for i in range(count)]


def team_name(team: Team) -> str:
    return say(f"team.{team}")


def dot(team: Team) -> str:
    return say(f"dot.{team}")


def score_line(score: Score) -> str:
    return say("game.score", blue=score.blue, orange=score.orange)


def round_name(progress: Progress) -> str:
    if progress.tiebreaker:
        return say("game.tiebreaker", number=progress.tiebreaker)
    return say("game.round", number=progress.number, rounds=progress.rounds)


def board_line(board: Board, marked: str | None = None) -> str:
    """A board in one line of plain size."""

    def card(word: str) -> str:
        shown = f"**[{word.upper()}]**" if word == marked else word.upper()
        return say("board.pointed", card=shown) if word == board.pointer else shown

    return " / ".join(" ".join(map(card, row)) for row in board.rows).strip() or say("board.none")


def countdown(ends: float | None) -> str | None:
    return None if ends is None else say("board.countdown", ends=int(ends))
