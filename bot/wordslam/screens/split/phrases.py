"""Colours, cards and scores in a few words. Each colour has a symbol of its own shape."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from wordslam.games.split.cards import Colour
from wordslam.games.split.views import PublicPlayer, PublicView
from wordslam.screens.text import counted, lines, plain, say

_SPELLED_OUT = 3
_MEDALS_SHOWN = 6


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


def medals(player: PublicPlayer) -> str:
    """The latest of the win conditions that lie face up in front of a player."""
    shown = [f"🏅{symbols(condition)}" for condition in player.displayed[-_MEDALS_SHOWN:]]
    return " ".join(["…", *shown] if player.points > _MEDALS_SHOWN else shown)


def standing(player: PublicPlayer, name: str | None = None, *, zero: bool = True) -> str:
    """Without `zero`, "0 points" is left out."""
    points = f"{counted('split_count.points', player.points)} {medals(player)}".strip()
    parts = (
        name or f"**{plain(player.name)}**",
        points if zero or player.points else None,
        say("split.holds", cards=cards(player.cards)) if player.cards else None,
    )
    return " · ".join(filter(None, parts))


def standings(view: PublicView, most: int) -> str:
    """Those who have cards or points, as many from the top as fit into `most` characters."""
    rows = [standing(p, zero=False) for p in ranking(view) if p.points or p.cards]
    whole = lines(*rows)
    while rows and length(whole) > most:
        rows.pop()
        whole = lines(*rows, say("split.more_standings"))
    return whole


def length(text: str) -> int:
    """At most, as Discord may count an emoji as two characters."""
    return len(text.encode("utf-16-le")) // 2


def progress(view: PublicView) -> str:
    return say(
        "split.progress", round=view.round, left=counted("split_count.left", view.words_left)
    )
