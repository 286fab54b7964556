"""Colours, cards and scores in a few words. Each colour has a symbol of its own shape."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from wordslam.games.split.cards import Colour
from wordslam.games.split.views import PublicPlayer, PublicView
from wordslam.screens.text import counted, lines, names, plain, say

_SPELLED_OUT = 3


def symbols(colours: Iterable[Colour]) -> str:
    return "".join(say(f"colour_symbol.{colour}") for colour in colours)


def colour_name(colour: Colour) -> str:
    return f"{symbols([colour])}\N{NO-BREAK SPACE}{say(f'colour.{colour}')}"


def cards(colours: Iterable[Colour]) -> str:
    return " ".join(
        symbols([colour] * count) if count <= _SPELLED_OUT else f"{symbols([colour])}×{count}"
        for colour, count in Counter(colours).items()
    )


def by_name(players: Iterable[PublicPlayer]) -> list[PublicPlayer]:
    return sorted(players, key=lambda player: player.name.casefold())


def score_line(players: Sequence[PublicPlayer], points: Mapping[int, int]) -> str:
    ranked = sorted(by_name(players), key=lambda player: -points[player.id])
    each = (f"{plain(player.name)}\N{NO-BREAK SPACE}{points[player.id]}" for player in ranked)
    return say("split.score", score=" · ".join(each))


def ranking(view: PublicView) -> list[PublicPlayer]:
    return sorted(by_name(view.players), key=lambda player: (-player.points, -len(player.cards)))


def standing(player: PublicPlayer, name: str | None = None) -> str:
    parts = (
        name or f"**{plain(player.name)}**",
        counted("split_count.points", player.points),
        cards(player.cards),
    )
    return " · ".join(filter(None, parts))


def standings(view: PublicView) -> str:
    """Those with nothing share a line, so that a full table fits a phone."""
    ranked = ranking(view)
    empty_handed = [player.name for player in ranked if not (player.points or player.cards)]
    return lines(
        *(standing(player) for player in ranked if player.points or player.cards),
        empty_handed and say("split.empty_handed", names=names(empty_handed)),
    )


def progress(view: PublicView) -> str:
    return say(
        "split.progress", round=view.round, left=counted("split_count.left", view.words_left)
    )
