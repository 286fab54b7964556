"""Which public messages each channel of a game should hold, oldest first."""

from collections.abc import Container, Iterator
from dataclasses import replace
from functools import partial

from wordslam.games.people import is_user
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
from wordslam.games.slam.formats import Format
from wordslam.games.slam.views import PublicView, TeamView
from wordslam.games.venue import Team
from wordslam.screens.posts import LOBBY, Drawing, Life, Post, Urgency, paused
from wordslam.screens.slam import announcements, results
from wordslam.screens.slam.board import board, overheard
from wordslam.screens.slam.lobby import lobby
from wordslam.screens.slam.picture import has_cards, picture

_PINGED = {News.JOINED, News.MOVED, News.TOOK_OVER, News.REMINDED, News.TALKED, News.STRAYED}


def at_home(
    game: int, view: PublicView, live: TeamView | None, *, reads_chat: bool, posted: Container[str]
) -> Iterator[Post]:
    yield Post(LOBBY, Drawing(lobby, game, view), Life.EDITED, urgency=Urgency.NEWS)
    yield from _events(game, view, None, posted)
    if live and not view.format.rules.has_teams:
        draw = Drawing(board, game, live, reads_chat=reads_chat)
        yield Post(f"board/{live.turn}", draw, Life.LIVE)
    yield from paused(game, view.pause)


def in_room(
    game: int,
    view: PublicView,
    team: Team,
    live: TeamView | None,
    last_guesses: tuple[str, ...],
    *,
    reads_chat: bool,
    posted: Container[str],
) -> Iterator[Post]:
    """The round's end may have overtaken its `last_guesses`, so its result shows them."""
    yield from _events(game, view, team, posted, overheard(team, last_guesses))
    if live:
        cards_only = Drawing(board, game, replace(live, overheard=()), reads_chat=reads_chat)
        urgency = Urgency.MOVE if live.opened else Urgency.ASIDE
        yield Post(
            f"board/{live.turn}",
            Drawing(board, game, live, reads_chat=reads_chat),
            Life.FOLLOWING,
            fallback=cards_only,
            without_asides=cards_only,
            urgency=urgency,
        )
    yield from paused(game, view.pause)


def _events(
    game: int,
    view: PublicView,
    room: Team | None,
    posted: Container[str],
    footnote: str | None = None,
) -> Iterator[Post]:
    # A call to lead that has not gone out by the time its round is over never needs to.
    newest_first = reversed(range(len(view.log)))
    over = next(
        (n for n in newest_first if isinstance(view.log[n], Result | Undone | GameOver)), -1
    )
    for number, event in enumerate(view.log):
        if (key := f"event/{number}") in posted or (number < over and _calls_a_leader(event)):
            continue
        if post := _event(key, game, view, event, room):
            if footnote and number == over and isinstance(event, Result):
                post = replace(
                    post, draw=Drawing(results.result, event, footnote), fallback=post.draw
                )
            yield post


def _calls_a_leader(event: Event) -> bool:
    if isinstance(event, Notice):
        return event.news in (News.REMINDED, News.TOOK_OVER)
    return isinstance(event, RoundCalled)


def _event(key: str, game: int, view: PublicView, event: Event, room: Team | None) -> Post | None:
    venue = view.venue
    match event:
        case RoundCalled(call=Call.BACK_TO_DESK) if room:
            return None
        case RoundCalled() if room:
            return Post(key, Drawing(announcements.call_in_room, game, event, venue, room))
        case RoundCalled():
            call = Drawing(announcements.call_one_leader, game, event)
            if view.format.rules.has_teams:
                call = Drawing(announcements.call_at_home, game, event, venue)
            return Post(key, call, pings=tuple(p.id for p in event.leaders if is_user(p.id)))
        case Result():
            boards = partial(picture, event, view.deck) if view.deck and has_cards(event) else None
            return Post(key, Drawing(results.result, event), picture=boards, urgency=Urgency.RESULT)
        case Undone():
            return Post(key, Drawing(announcements.undone, event))
        case GameOver():
            return Post(
                key,
                Drawing(results.game_over, game, event, view, at_home=not room),
                urgency=Urgency.RESULT,
            )
        case Notice(news=news, player=player) if room in _audience(event, view.format):
            # A mention would pull someone who has since gone back into the thread.
            seated = view.roster.get(player.id)
            ping = news in _PINGED and seated is not None and seated.team is player.team
            draw = Drawing(announcements.notice, game, event, view.format, ping=ping)
            return Post(key, draw, pings=(player.id,) if ping else (), urgency=Urgency.NEWS)
    return None


def _audience(notice: Notice, format: Format) -> tuple[Team | None, ...]:
    """None is the home channel, which stays quiet during a round so that desks stay in view."""
    match notice.news:
        case news if news is News.REMINDED or not format.rules.has_teams:
            return (None,)
        case News.PASSED_OVER | News.SITS_OUT | News.SPOILED:
            return (None, notice.player.team)
        case News.LEFT:
            return tuple(Team)
    return (notice.player.team,)
