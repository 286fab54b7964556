"""Which public messages each channel of a game should hold, oldest first."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from discord import ui

from wordslam.games.slam.events import (
    Call,
    Event,
    GameOver,
    News,
    Notice,
    Result,
    RoundCalled,
    Undone,
)
from wordslam.games.slam.roster import Team
from wordslam.games.slam.views import PublicView, TeamView
from wordslam.screens import announcements
from wordslam.screens.board import board
from wordslam.screens.lobby import lobby

LOBBY = "lobby"

_PINGED = {News.JOINED, News.MOVED, News.TOOK_OVER, News.REMINDED, News.TALKED, News.STRAYED}


class Life(Enum):
    ONCE = auto()
    EDITED = auto()
    FOLLOWING = auto()
    """Edited, and posted afresh once chat has pushed it up."""
    FLEETING = auto()
    """Deleted when it no longer applies."""


@dataclass(frozen=True)
class Post:
    key: str
    draw: Callable[[], ui.LayoutView]
    life: Life = Life.ONCE
    pings: tuple[int, ...] = ()
    fallback: Callable[[], ui.LayoutView] | None = None
    """The same without players' text, for when AutoMod blocks that."""


def at_home(game: int, view: PublicView) -> Iterator[Post]:
    yield Post(LOBBY, partial(lobby, game, view), Life.EDITED)
    yield from _events(game, view, None)
    yield from _pause(game, view)


def in_room(
    game: int, view: PublicView, team: Team, live: TeamView | None, *, reads_chat: bool
) -> Iterator[Post]:
    yield from _events(game, view, team)
    if live:
        draw = partial(board, reads_chat=reads_chat)
        cards_only = partial(draw, replace(live, overheard=()))
        yield Post(f"board/{live.turn}", partial(draw, live), Life.FOLLOWING, fallback=cards_only)
    yield from _pause(game, view)


def _pause(game: int, view: PublicView) -> Iterator[Post]:
    if pause := view.pause:
        key = f"pause/{pause.why}/{pause.at}"
        yield Post(key, partial(announcements.paused, game, pause), Life.FLEETING)


def _events(game: int, view: PublicView, room: Team | None) -> Iterator[Post]:
    for number, event in enumerate(view.log):
        if post := _event(f"event/{number}", game, view, event, room):
            yield post


def _event(key: str, game: int, view: PublicView, event: Event, room: Team | None) -> Post | None:
    venue = view.venue
    match event:
        case RoundCalled(call=Call.BACK_TO_DESK) if room:
            return None
        case RoundCalled() if room:
            return Post(key, partial(announcements.call_in_room, game, event, venue, room))
        case RoundCalled():
            leaders = tuple(leader.id for leader in event.leaders)
            return Post(key, partial(announcements.call_at_home, game, event, venue), pings=leaders)
        case Result():
            return Post(key, partial(announcements.result, event))
        case Undone():
            return Post(key, partial(announcements.undone, event))
        case GameOver():
            return Post(key, partial(announcements.game_over, game, event, venue, at_home=not room))
        case Notice(news=news, player=player) if room in _audience(event):
            # A mention would pull someone who has since gone back into the thread.
            seated = view.roster.get(player.id)
            ping = news in _PINGED and seated is not None and seated.team is player.team
            draw = partial(announcements.notice, game, event, ping=ping)
            return Post(key, draw, pings=(player.id,) if ping else ())
    return None


def _audience(notice: Notice) -> tuple[Team | None, ...]:
    """None is the home channel, which stays quiet during a round so that desks stay in view."""
    match notice.news:
        case News.REMINDED:
            return (None,)
        case News.PASSED_OVER | News.SITS_OUT | News.SPOILED:
            return (None, notice.player.team)
        case News.LEFT:
            return tuple(Team)
    return (notice.player.team,)
