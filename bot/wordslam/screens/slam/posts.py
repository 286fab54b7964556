"""Which public messages each channel of a game should hold, oldest first."""

from collections.abc import Container, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from wordslam.games.people import is_user
from wordslam.games.slam.events import (
    Call,
    Event,
    GameOver,
    HandedOver,
    News,
    Notice,
    Reminded,
    Result,
    RoundCalled,
    Undone,
)
from wordslam.games.slam.views import PublicView, TeamView
from wordslam.games.venue import Team
from wordslam.screens import evening
from wordslam.screens.posts import LOBBY, Drawing, Life, Post, Urgency, paused
from wordslam.screens.slam import announcements, board, finale, results
from wordslam.screens.slam.lobby import lobby

_PINGED = {
    News.JOINED,
    News.MOVED,
    News.MOVED_MID_ROUND,
    News.TOOK_OVER,
    News.TALKED,
    News.STRAYED,
}


class Channel(Struct, frozen=True):
    """The posts of one of a game's channels."""

    game: int
    view: PublicView
    team: Team | None
    """Whose channel it is. None for the one where the game was opened."""
    live: TeamView | None
    last_guesses: tuple[str, ...]
    """The other team's, between rounds. The round may have ended before its board showed them."""
    reads_chat: bool
    posted: Container[str]

    def posts(self) -> Iterator[Post]:
        if not self.team:
            draw = Drawing(lobby, self.game, self.view)
            yield Post(LOBBY, draw, Life.EDITED, urgency=Urgency.NEWS)
        yield from self._events()
        if self.team:
            yield from self._team_boards()
        elif self.live and not self.view.format.rules.has_teams:
            yield Post(f"board/{self.live.turn}", self._board(self.live), Life.LIVE)
        yield from paused(self.game, self.view.pause)

    def _board(self, live: TeamView) -> Drawing:
        return Drawing(board.board, self.game, live, reads_chat=self.reads_chat)

    def _team_boards(self) -> Iterator[Post]:
        live, outdated = self.live, self.view.outdated_board
        if (key := f"board/{outdated}") in self.posted and not (live and live.turn == outdated):
            yield Post(key, Drawing(board.finished), Life.EDITED, urgency=Urgency.NEWS)
        if live:
            cards_only = self._board(replace(live, overheard=(), bots_guessed=()))
            yield Post(
                f"board/{live.turn}",
                self._board(live),
                Life.FOLLOWING,
                fallback=cards_only,
                without_asides=cards_only,
                urgency=Urgency.MOVE if live.opened else Urgency.ASIDE,
                shows_every_change=True,
            )

    def _events(self) -> Iterator[Post]:
        log = self.view.log
        latest, over = self._last(Result, Undone), self._last(Result, Undone, GameOver)
        first = self._last_posted_result()
        may_skip = self.view.skip_turn is not None and not self.team
        skippable = self._last(RoundCalled, Reminded) if may_skip else None
        yield from self._result_before(latest)
        for number, event in enumerate(log[first : self._end_of_news()], first):
            key = f"event/{number}"
            if number == latest and isinstance(event, Result) and self._may_change(event):
                yield self._latest_result(number, event, log[number + 1 : number + 2])
            elif number == skippable and (call := self._event(number, event)):
                draw = call.draw.given(skip_turn=self.view.skip_turn)
                yield replace(call, draw=draw, life=Life.EDITED)
            elif key not in self.posted and not self._is_too_late(event, round_over=number < over):
                yield from filter(None, [self._event(number, event)])

    def _result_before(self, latest: int) -> Iterator[Post]:
        """It can no longer be mended, so it loses Wrong call."""
        for place in reversed(range(latest)):
            if isinstance(event := self.view.log[place], Result):
                if f"event/{place}" in self.posted:
                    post = self._result(place, event)
                    yield replace(post, life=Life.TIDIED)
                return

    def _end_of_news(self) -> int | None:
        """A team's channel is given back at the finale, so a later Wrong call is told at home."""
        log, since = self.view.log, self._last(Result, Undone, RoundCalled) + 1
        if not (self.team and self.view.ending):
            return None
        return next(n + 1 for n in range(since, len(log)) if isinstance(log[n], GameOver))

    def _is_too_late(self, event: Event, *, round_over: bool) -> bool:
        """Whether an announcement that has not gone out yet never needs to."""
        if isinstance(event, Notice) and event.news is News.TOO_EARLY:
            return round_over or bool(self.team and self.live and self.live.opened)
        return round_over and _calls_a_leader(event)

    def _last_posted_result(self) -> int:
        """Announcements go out in order, so none before this one is still to come."""
        log = self.view.log
        results = (n for n in reversed(range(len(log))) if isinstance(log[n], Result))
        return next((n for n in results if f"event/{n}" in self.posted), 0)

    def _last(self, *kinds: type[Event]) -> int:
        log = self.view.log
        return next((n for n in reversed(range(len(log))) if isinstance(log[n], kinds)), -1)

    def _may_change(self, result: Result) -> bool:
        """In a team's channel it stays as it is once the next round begins, but for its guess."""
        if result.guess or not self.team:
            return True
        return self.live is None or self.view.outdated_board == self.live.turn - 1

    def _latest_result(self, place: int, event: Result, following: Iterable[Event]) -> Post:
        up_next = heard = None
        if self.team:
            call = next((event for event in following if isinstance(event, RoundCalled)), None)
            up_next = announcements.who_leads(call, self.view.venue, self.team) if call else None
            heard = board.overheard(self.team, self.last_guesses)
        return replace(self._result(place, event, heard, up_next), life=Life.EDITED)

    def _result(
        self, place: int, event: Result, heard: str | None = None, up_next: str | None = None
    ) -> Post:
        is_last = place == self._last(Result, Undone)
        draw = Drawing(results.result, self.game, place, event, up_next=up_next, is_last=is_last)
        post = results.post(f"event/{place}", draw.given(footnote=heard), event, self.view.deck)
        return replace(post, fallback=draw.given(quote=False)) if heard or event.guess else post

    def _event(self, place: int, event: Event) -> Post | None:
        game, view, team, key = self.game, self.view, self.team, f"event/{place}"
        after_result = place > 0 and isinstance(view.log[place - 1], Result)
        match event:
            # In a team's channel, the result says who leads next.
            case RoundCalled() if team and (after_result or event.call is Call.BACK_TO_DESK):
                return None
            case RoundCalled() if team:
                return Post(key, Drawing(announcements.call_in_room, game, event, view.venue, team))
            case RoundCalled():
                call = Drawing(announcements.call_one_leader, game, event)
                if view.format.rules.has_teams:
                    call = Drawing(announcements.call_teams, game, event, view.venue)
                called = (*(leader.id for leader in event.leaders), *event.without_panel)
                return Post(key, call, pings=tuple(filter(is_user, called)))
            case Reminded() if not team:
                pings = tuple(leader.id for leader in event.leaders if is_user(leader.id))
                return Post(key, Drawing(announcements.reminder, game, event), pings=pings)
            case Result():
                return self._result(place, event)
            case HandedOver():
                return Post(key, Drawing(results.handed_over, event))
            case Undone():
                return Post(key, Drawing(announcements.undone, event))
            case GameOver():
                over = Drawing(finale.game_over, game, event, view, at_home=not team)
                return evening.finale(key, over, pictured=not team)
            case Notice() if team in self._audience(event):
                return self._notice(key, event)
        return None

    def _notice(self, key: str, event: Notice) -> Post:
        view, player = self.view, event.player
        # A mention in a thread would pull in someone who does not belong there.
        seated = view.roster.get(player.id)
        belongs = seated is not None and self.team in (None, seated.team)
        ping = event.news in _PINGED and belongs and is_user(player.id)
        room = view.venue.room(player.team)
        draw = Drawing(announcements.notice, self.game, event, view.format, room, ping=ping)
        urgency = Urgency.ASIDE if event.news is News.TOO_EARLY else Urgency.NEWS
        return Post(key, draw, pings=(player.id,) if ping else (), urgency=urgency)

    def _audience(self, notice: Notice) -> tuple[Team | None, ...]:
        """None is the home channel, which stays quiet during a round so that desks stay in view."""
        venue = self.view.venue
        match notice.news:
            case _ if notice.channel:
                return (venue.team_in(notice.channel),)
            case _ if not venue.rooms:
                return (None,)
            case News.PASSED_OVER | News.SKIPPED:
                return (None,)
            case News.SPOILED:
                return (None, notice.player.team)
            case News.LEFT:
                return tuple(Team)
        return (notice.player.team,)


def _calls_a_leader(event: Event) -> bool:
    if isinstance(event, Notice):
        return event.news is News.TOOK_OVER
    return isinstance(event, RoundCalled | Reminded)
