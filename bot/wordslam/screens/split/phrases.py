"""Colours, cards and scores in a few words. Each colour has a symbol of its own shape.

Some are fruit or animals, so the screens of a round show no other emoji, and none names a player.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from wordslam.games.split.cards import Colour
from wordslam.games.split.views import PublicPlayer, PublicView
from wordslam.screens.text import counted, listed, plain, say

_SPELLED_OUT = 3
_MATCHES_SHOWN = 6


def symbols(colours: Iterable[Colour]) -> str:
    return "".join(say(f"colour_symbol.{colour}") for colour in colours)


def colour_name(colour: Colour) -> str:
    return f"{symbols([colour])}\N{NO-BREAK SPACE}{say(f'colour.{colour}')}"


def cards(colours: Iterable[Colour]) -> str:
    return "".join(
        symbols([colour] * count) if count <= _SPELLED_OUT else f"{symbols([colour])}×{count} "
        for colour, count in Counter(colours).items()
    ).strip()


def by_name(players: Iterable[PublicPlayer]) -> list[PublicPlayer]:
    return sorted(players, key=lambda player: player.name.casefold())


def score_line(players: Sequence[PublicPlayer], points: Mapping[int, int]) -> str:
    """Only those who have scored are named, as a first point can take many rounds."""
    scorers = sorted((p for p in by_name(players) if points[p.id]), key=lambda p: -points[p.id])
    if not scorers:
        return say("split.no_score")
    each = [f"{plain(player.name)}\N{NO-BREAK SPACE}{points[player.id]}" for player in scorers]
    return say("split.score", score=" · ".join(each))


def ranking(view: PublicView) -> list[PublicPlayer]:
    return sorted(by_name(view.players), key=lambda player: (-player.points, -len(player.cards)))


def standing(player: PublicPlayer, name: str | None = None) -> str:
    """With the latest of the win conditions that lie face up in front of them."""
    matched = [symbols(condition) for condition in player.displayed[-_MATCHES_SHOWN:]]
    points = counted("split_count.points", player.points)
    if matched:
        points += f" ({listed(['…', *matched] if player.points > _MATCHES_SHOWN else matched)})"
    holds = say("split.holds", cards=cards(player.cards)) if player.cards else None
    return " · ".join(filter(None, (name or f"**{plain(player.name)}**", points, holds)))


def progress(view: PublicView) -> str:
    return say(
        "split.progress", round=view.round, left=counted("split_count.left", view.words_left)
    )
