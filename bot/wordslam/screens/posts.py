"""A public message, as a game's screens ask delivery for it."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, IntEnum, auto
from typing import ParamSpec

from discord import ui
from msgspec import Struct
from msgspec.structs import replace

from wordslam.games.evening import Evening
from wordslam.games.lifecycle import Pause
from wordslam.screens import common
from wordslam.screens.layout import Picture

LOBBY = "lobby"
P = ParamSpec("P")


class Urgency(IntEnum):
    """What goes first when Discord's rate limits hold requests back."""

    RESULT = auto()
    MOVE = auto()
    """A card, or anything else that the race waits for."""
    NEWS = auto()
    ASIDE = auto()
    """Overheard guesses and the like, which can wait to be sent along with the next move."""
    TIDYING = auto()


class Life(Enum):
    ONCE = auto()
    EDITED = auto()
    TIDIED = auto()
    """Sent once. If it was sent as `EDITED`, it is edited when no other request is waiting."""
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


class Drawing:
    """A screen that is yet to be drawn. Views are immutable, so equal drawings look the same."""

    def __init__(
        self, function: Callable[P, ui.LayoutView], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        self._function: Callable[..., ui.LayoutView] = function
        self._args, self._kwargs = args, kwargs

    def __call__(self) -> ui.LayoutView:
        return self._function(*self._args, **self._kwargs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Drawing) and vars(self) == vars(other)

    def given(self, **kwargs: object) -> "Drawing":
        """The same screen with further arguments."""
        return Drawing(self._function, *self._args, **self._kwargs, **kwargs)


class Post(Struct, frozen=True):
    key: str
    draw: Drawing
    life: Life = Life.ONCE
    pings: tuple[int, ...] = ()
    fallback: Drawing | None = None
    """The same without players' text, to send if AutoMod blocks that."""
    without_asides: Drawing | None = None
    """The same without overheard guesses and the like. A change that leaves this as it was is
    only as urgent as an aside."""
    picture: Callable[[], Picture] | None = None
    """Added where the bot may attach files."""
    without_picture: Drawing | None = None
    """The same with the picture's content as text, if `draw` leaves that to the picture."""
    urgency: Urgency = Urgency.MOVE
    shows_every_change: bool = False
    """Its drawing takes only what is shown, so two need not be drawn to tell them apart."""
    with_evening: "Callable[[Evening], Post] | None" = None
    """For a finale, which waits until delivery has looked up the channel's earlier games."""

    def as_text(self) -> "Post":
        return replace(self, draw=self.without_picture or self.draw, picture=None)


def lives_of_results(log: Sequence[object], *ends_of_rounds: type) -> dict[int, Life]:
    """By place in the log, those that are not `ONCE`.

    The guess on the last may yet be deleted, and the one before it loses Wrong call.
    """
    ends = (n for n in reversed(range(len(log))) if isinstance(log[n], ends_of_rounds))
    return dict(zip(ends, (Life.EDITED, Life.TIDIED), strict=False))


def paused(game: int, pause: Pause | None) -> Iterator[Post]:
    if pause:
        key = f"pause/{pause.why}/{pause.at}"
        yield Post(key, Drawing(common.paused, game, pause), Life.FLEETING)
