"""Deadlines, and the pauses that stop them."""

from msgspec.structs import replace

from wordslam.games.lifecycle import (
    FRESH_CALL,
    NOTE_EVERY,
    PASS_OVER_AFTER,
    REMIND_AFTER,
    Countdown,
    Halt,
    Pause,
)
from wordslam.games.people import Seat
from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam import reference_clue, rounds, seating
from wordslam.games.slam.events import Call, News, Notice, Outcome
from wordslam.games.slam.state import Briefing, Explaining, Match, Proposal

TIMER = 60
TIME_TO_OBJECT = 10


def due(match: Match) -> float | None:
    match match.phase:
        case Briefing(since=since, reminded=reminded):
            return since + (PASS_OVER_AFTER if reminded else REMIND_AFTER)
        case Explaining(timer=Proposal(starts=starts)):
            return starts
        case Explaining(timer=Countdown() as timer):
            return timer.due(_step(match))
        case Explaining(recalled=recalled) if recalled:
            return recalled + PASS_OVER_AFTER
    return None


def tick(match: Match, now: float) -> Match:
    match match.phase:
        case Briefing() as phase:
            absent = [leader for leader in match.roster.leaders if leader.id not in phase.ready]
            if phase.reminded:
                return seating.pass_over(match, absent, now)
            match = replace(match, phase=replace(phase, reminded=True))
            return match.announce(*(Notice(News.REMINDED, leader) for leader in absent))
        case Explaining(timer=Countdown() as timer) as phase:
            if (noted := timer.noted(_step(match))) is None:
                return rounds.finish(match, phase, now, Outcome.TIME_UP)
            phase = replace(phase, timer=noted)
            if match.rules.bot_leads:
                phase = reference_clue.keep_up(phase)
            return replace(match, phase=phase)
        case Explaining(timer=Proposal()) as phase:
            return replace(match, phase=start_timer(phase, now))
        case Explaining():
            return seating.pass_over(match, match.roster.leaders, now)
    return match


def start_timer(phase: Explaining, now: float) -> Explaining:
    return replace(phase, timer=Countdown.start(TIMER, now))


def resume(match: Match, pause: Pause, now: float) -> Match:
    seconds = now - pause.at
    # Panels cannot be reached after a restart, and may be long out of sight after a break.
    after_break = seconds > PASS_OVER_AFTER
    panels_lost = after_break or pause.why in (Halt.RESTART, Halt.TOO_FEW)
    if match.roster.missing:
        # After a break that everyone took, one press should be enough.
        match = seating.reseat(match, match.roster.admit(Seat.OUT), now)
    if match.roster.missing and not match.ending:
        raise Refusal(Why.TOO_FEW_PLAYERS, missing=match.roster.missing)
    match = replace(delay(match, seconds), pause=None)
    match match.phase:
        case Briefing() as phase:
            ready = frozenset() if after_break else phase.ready
            return rounds.call_leaders(
                replace(match, phase=replace(phase.called_at(now), ready=ready))
            )
        case Explaining(seen=seen) as phase:
            # With no timer, a round whose leaders have both gone quiet could never end.
            deserted = pause.why is Halt.IDLE or phase.recalled
            match = replace(match, phase=replace(phase, recalled=now if deserted else None))
            if panels_lost or any(leader.id not in seen for leader in match.roster.leaders):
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
    return replace(match, phase=replace(phase, timer=timer, started=started))


def _step(match: Match) -> float:
    return reference_clue.CARD_EVERY if match.rules.bot_leads else NOTE_EVERY
