"""The one list of games. Each has a package of its name here, in `screens` and in the cogs."""

from types import UnionType
from typing import Any, Generic, TypeAlias, get_args

from msgspec import Struct

from wordslam.games.interface import L, M, Rules
from wordslam.games.slam import rules as slam_rules
from wordslam.games.slam import state as slam
from wordslam.games.split import rules as split_rules
from wordslam.games.split import state as split
from wordslam.games.tally import WITH_BOTS


class Entry(Struct, Generic[L, M], frozen=True):
    name: str
    states: UnionType
    rules: Rules[L, M]


GAMES: tuple[Entry[Any, Any], ...] = (
    Entry[slam.Lobby, slam.Match]("slam", slam.Game, slam_rules),
    Entry[split.Lobby | split.Writing, split.Match]("split", split.Game, split_rules),
)
Game: TypeAlias = slam.Game | split.Game
"""The same list for the type checker, and for reading stored games."""

_ENTRIES = {state: entry for entry in GAMES for state in get_args(entry.states)}
_OWN_KINDS = (kind for entry in GAMES for kind in entry.rules.record_kinds())
RECORD_KINDS = {kind.name: kind for kind in (*_OWN_KINDS, WITH_BOTS)}


def entry_of(game: Game) -> Entry[Game, Game]:
    return _ENTRIES[type(game)]
