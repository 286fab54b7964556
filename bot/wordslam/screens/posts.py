"""A public message, as a game's screens ask delivery for it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import partial

from discord import ui

from wordslam.games.lifecycle import Pause
from wordslam.screens import common
from wordslam.screens.layout import Picture

LOBBY = "lobby"


class Urgency(IntEnum):
    """What goes first when Discord's allowance is short."""

    RESULT = auto()
    MOVE = auto()
    """A card, or anything else that the race waits for."""
    NEWS = auto()
    ASIDE = auto()
    """Overheard guesses and the like, which mostly travel with the next move."""
    TIDYING = auto()


class Life(Enum):
    ONCE = auto()
    EDITED = auto()
    FOLLOWING = auto()
    """Edited, and posted afresh once chat has pushed it up."""
    FLEETING = auto()
    """Deleted when it no longer applies."""
    LIVE = auto()
    """Both following and fleeting."""

    @property
    def follows(self) -> bool:
        return self in (Life.FOLLOWING, Life.LIVE)

    @property
    def is_fleeting(self) -> bool:
        return self in (Life.FLEETING, Life.LIVE)


@dataclass(frozen=True)
class Post:
    key: str
    draw: Callable[[], ui.LayoutView]
    life: Life = Life.ONCE
    pings: tuple[int, ...] = ()
    fallback: Callable[[], ui.LayoutView] | None = None
    """The same without players' text, for when AutoMod blocks that. A change that leaves this
    as it was is only an aside."""
    picture: Callable[[], Picture] | None = None
    """Added where the bot may attach files. The text is complete without it."""
    urgency: Urgency = Urgency.MOVE


def paused(game: int, pause: Pause | None) -> Iterator[Post]:
    if pause:
        key = f"pause/{pause.why}/{pause.at}"
        yield Post(key, partial(common.paused, game, pause), Life.FLEETING)
