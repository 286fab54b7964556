"""Deadlines, and the pauses that stop them."""

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.lifecycle import FRESH_CALL, Countdown, Halt, Pause
from wordslam.games.refusal import Why
from wordslam.games.slam import panels, rounds, seating, spoken
from wordslam.games.slam.events import Call, Outcome, Reminded
from wordslam.games.slam.hang_ups import pass_over_hung_up
from wordslam.games.slam.roster import Player
from wordslam.games.slam.state import Briefing, Explaining, Match, Proposal
from wordslam.games.waiting import PATIENCE, Wait

TIMER = 60
TIME_TO_OBJECT = 10


def due(match: Match) -> float | None:
    match match.phase:
        case Briefing(since=since) if _nobody_to_wait_for(match):
            return since + match.rules.seconds_before_bots_start
        case Briefing() as phase:
            return _wait(match, phase).due
        case Explaining(said=said) if said:
            return said + PATIENCE
        case Explaining(timer=Proposal(starts=starts)):
            return starts
        case Explaining(timer=Countdown() as timer):
            return timer.due(match.rules.tick_every)
        case Explaining(recalled=recalled) if recalled and match.roster.people_leading:
            return recalled + PATIENCE
    return None


def tick(match: Match, now: float) -> Match:
    match match.phase:
        case Briefing() as phase if _nobody_to_wait_for(match):
            return rounds.open_round(match, phase, now)
        case Briefing() as phase if _wait(match, phase).offers_skip_next:
            return replace(match, phase=replace(phase, skippable=True))
        case Briefing() as phase:
            absent = _not_ready(match, phase)
            if phase.reminded:
                return seating.pass_over(match, absent, now)
            match = replace(match, phase=replace(phase, reminded=True))
            return match.announce(Reminded(tuple(absent), match.turn, bool(phase.ready)))
        case Explaining() as phase if phase.said:
            return spoken.nobody_named(match, phase, now)
        case Explaining(timer=Countdown() as timer) as phase:
            if (noted := timer.noted(match.rules.tick_every)) is None:
                return rounds.finish(match, phase, now, Outcome.TIME_UP)
            board = match.rules.board_due(phase.word, phase.board, noted.left)
            return replace(match, phase=replace(phase.with_board(board), timer=noted))
        case Explaining(timer=Proposal()) as phase:
            return replace(match, phase=start_timer(phase, now))
        case Explaining():
            return seating.pass_over(match, match.roster.people_leading, now)
    return match


def overdue(match: Match) -> set[int]:
    if not (isinstance(phase := match.phase, Briefing) and phase.reminded):
        return set()
    return {leader.id for leader in _not_ready(match, phase)}


def skip_leader(match: Match, move: moves.SkipLeader, now: float) -> Match:
    by, phase = move.by, match.phase
    match.roster.require_part(by)
    if match.pause:
        raise Refusal(Why.PAUSED)
    if move.turn != match.turn:
        raise Refusal(Why.STALE)
    if not isinstance(phase, Briefing) or _nobody_to_wait_for(match):
        raise Refusal(Why.ALREADY_READY)
    _wait(match, phase).check_skip(now)
    absent = _not_ready(match, phase)
    # A leader who presses it is there, and means the other.
    others = [leader for leader in absent if leader.id != by.id]
    return seating.pass_over(match, others or absent, now, by.person)


def start_timer(phase: Explaining, now: float) -> Explaining:
    return replace(phase, timer=Countdown.start(TIMER, now))


def resume(match: Match, pause: Pause, now: float) -> Match:
    seconds = now - pause.at
    # Panels cannot be reached after a restart, and may be long out of sight after a break.
    after_break = seconds > PATIENCE
    panels_lost = after_break or pause.why in (Halt.RESTART, Halt.TOO_FEW)
    if match.roster.missing:
        match = seating.reseat(match, match.roster, now)
    if match.roster.missing and not match.ending:
        raise Refusal(Why.TOO_FEW_PLAYERS, missing=match.roster.missing)
    match = replace(delay(match, seconds), pause=None)
    if isinstance(phase := match.phase, Briefing):
        ready = frozenset() if after_break else phase.ready
        match = replace(match, phase=replace(phase.called_at(now), ready=ready))
    # Whoever has hung up during the pause is not called.
    before, match = match, pass_over_hung_up(match, now)
    match match.phase:
        case Briefing() if match is before:
            return rounds.call_leaders(match)
        case Explaining(seen=seen) as phase:
            # With no timer, a round whose leaders have both gone quiet could never end.
            deserted = match.roster.people_leading and (pause.why is Halt.IDLE or phase.recalled)
            match = replace(match, phase=replace(phase, recalled=now if deserted else None))
            unseen = any(leader.id not in seen for leader in match.roster.leaders)
            if panels_lost or unseen or panels.yet_to_ask(match):
                return rounds.call_leaders(match, Call.BACK_TO_DESK)
    return match


def wait_for_discord(match: Match, now: float) -> Match:
    """Give leaders their full time from when they can have been called."""
    if not isinstance(phase := match.phase, Briefing) or now - phase.since < FRESH_CALL:
        return match
    return replace(match, phase=phase.called_at(now))


def delay(match: Match, seconds: float) -> Match:
    if not isinstance(phase := match.phase, Explaining):
        return match
    timer = phase.timer and phase.timer.delayed(seconds)
    started = phase.started and phase.started + seconds
    said = phase.said and phase.said + seconds
    return replace(match, phase=replace(phase, timer=timer, started=started, said=said))


def _not_ready(match: Match, phase: Briefing) -> list[Player]:
    return [leader for leader in match.roster.people_leading if leader.id not in phase.ready]


def _nobody_to_wait_for(match: Match) -> bool:
    """Bots are always ready, and never count as somebody who waits."""
    return isinstance(match.phase, Briefing) and not _not_ready(match, match.phase)


def _wait(match: Match, phase: Briefing) -> Wait:
    opened = all(leader.id in phase.seen for leader in _not_ready(match, phase))
    return Wait(phase.since, phase.reminded, bool(phase.ready), opened, phase.skippable)
