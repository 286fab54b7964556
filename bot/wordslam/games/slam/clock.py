"""Deadlines, and the pauses that stop them."""

from msgspec.structs import replace

from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam import rounds, seating
from wordslam.games.slam.events import Call, Ending, News, Notice, Outcome
from wordslam.games.slam.roster import MIN_PLAYERS, Seat
from wordslam.games.slam.state import (
    Briefing,
    Countdown,
    Explaining,
    Game,
    Halt,
    Lobby,
    Match,
    Pause,
    Proposal,
)

TIMER = 60
TIME_TO_OBJECT = 10
REMIND_AFTER = 20
PASS_OVER_AFTER = 45
IDLE_MATCH = 5 * 60
REPLACEABLE_AFTER = 10 * 60
IDLE_LOBBY = 30 * 60
PAUSE_LIMIT = 24 * 60 * 60
_NOTE_EVERY = 10
_FRESH = 5


def deadline(game: Game) -> float | None:
    """When the game next changes by itself."""
    if game.ending:
        return None
    if isinstance(game, Lobby):
        return game.touched + IDLE_LOBBY
    if game.pause:
        return game.pause.at + PAUSE_LIMIT
    idle = game.touched + IDLE_MATCH
    match game.phase:
        case Briefing(since=since, reminded=reminded):
            return min(idle, since + (PASS_OVER_AFTER if reminded else REMIND_AFTER))
        case Explaining(timer=Proposal(starts=starts)):
            return starts
        case Explaining(timer=Countdown(ends=ends, left=left)):
            return ends - left + _NOTE_EVERY
    return idle


def tick(game: Game, now: float) -> Game:
    due = deadline(game)
    if due is None or now < due:
        return game
    if isinstance(game, Lobby):
        return replace(game, ending=Ending.IDLE)
    if game.pause:
        return rounds.end(game, Ending.IDLE)
    match game.phase:
        case Briefing() as phase if now < game.touched + IDLE_MATCH:
            absent = [leader for leader in game.roster.leaders if leader.id not in phase.ready]
            if phase.reminded:
                return seating.pass_over(game, absent, now)
            game = replace(game, phase=replace(phase, reminded=True))
            return game.announce(*(Notice(News.REMINDED, leader) for leader in absent))
        case Explaining(timer=Proposal()) as phase:
            return replace(game, phase=start_timer(phase, now))
        case Explaining(timer=Countdown(ends=ends, left=left)) as phase:
            if left <= _NOTE_EVERY:
                return rounds.finish(game, phase, now, Outcome.TIME_UP)
            return replace(game, phase=replace(phase, timer=Countdown(ends, left - _NOTE_EVERY)))
    return pause(game, Halt.IDLE, now)


def start_timer(phase: Explaining, now: float) -> Explaining:
    return replace(phase, timer=Countdown(now + TIMER, TIMER))


def pause(match: Match, why: Halt, now: float) -> Match:
    return match if match.pause else replace(match, pause=Pause(why, now))


def resume(match: Match, now: float) -> Match:
    if not match.pause:
        raise Refusal(Why.NOT_PAUSED)
    seconds = now - match.pause.at
    # Panels cannot be reached after a restart, and may be long out of sight after a break.
    after_break = seconds > PASS_OVER_AFTER
    panels_lost = after_break or match.pause.why in (Halt.RESTART, Halt.TOO_FEW)
    if match.roster.short_team:
        # After a break that everyone took, one press should be enough.
        match = seating.reseat(match, match.roster.admit(Seat.OUT), now)
    if match.roster.short_team:
        raise Refusal(Why.TOO_FEW_PLAYERS, missing=MIN_PLAYERS - match.roster.headcount)
    match = replace(_delay(match, seconds), pause=None)
    if isinstance(phase := match.phase, Briefing):
        phase = replace(phase.called_at(now), ready=frozenset() if after_break else phase.ready)
        return rounds.call_leaders(replace(match, phase=phase))
    assert isinstance(phase, Explaining)
    if panels_lost or any(leader.id not in phase.seen for leader in match.roster.leaders):
        return rounds.call_leaders(match, Call.BACK_TO_DESK)
    return match


def after_restart(match: Match, saved_at: float, now: float) -> Match:
    """Pause with the time that was left at the last save."""
    if match.pause:
        return match
    return pause(_delay(match, now - saved_at), Halt.RESTART, now)


def wait_for_discord(match: Match, phase: Briefing, now: float) -> Match:
    """Give leaders their full time from when they can have been called."""
    # Any change makes delivery try again at once, so a fresh call is left alone.
    if now - phase.since < _FRESH:
        return match
    return replace(match, phase=phase.called_at(now))


def is_replaceable(game: Game, now: float) -> bool:
    return game.pause is not None and now - game.pause.at >= REPLACEABLE_AFTER


def _delay(match: Match, seconds: float) -> Match:
    match match.phase:
        case Explaining(timer=Proposal(by=by, starts=starts)) as phase:
            return replace(match, phase=replace(phase, timer=Proposal(by, starts + seconds)))
        case Explaining(timer=Countdown(ends=ends, left=left)) as phase:
            return replace(match, phase=replace(phase, timer=Countdown(ends + seconds, left)))
    return match
