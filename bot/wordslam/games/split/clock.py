"""Deadlines, and the pauses that stop them."""

from msgspec.structs import replace

from wordslam.games.lifecycle import (
    FRESH_CALL,
    NOTE_EVERY,
    PASS_OVER_AFTER,
    REMIND_AFTER,
    Halt,
    Pause,
)
from wordslam.games.people import Seat
from wordslam.games.split import lobby, rounds, seating
from wordslam.games.split.events import News, Notice, Outcome
from wordslam.games.split.settings import MIN_PLAYERS, PICK_SECONDS
from wordslam.games.split.state import Briefing, Describing, Match, Picking


def due(match: Match) -> float | None:
    match match.phase:
        case Briefing(since, reminded):
            return since + (PASS_OVER_AFTER if reminded else REMIND_AFTER)
        case Describing(timer):
            return timer.due(NOTE_EVERY)
        case Picking(since):
            return since + PICK_SECONDS
    return None


def tick(match: Match, now: float) -> Match:
    match match.phase:
        case Briefing() as phase:
            absent = [match.roster.require(d.id) for d in match.describers if not d.ready]
            if phase.reminded:
                return seating.pass_over(match, absent, now)
            match = replace(match, phase=replace(phase, reminded=True))
            return match.announce(*(Notice(News.REMINDED, player.person) for player in absent))
        case Describing() as phase:
            if noted := phase.timer.noted(NOTE_EVERY):
                return replace(match, phase=replace(phase, timer=noted))
            return rounds.draw_blank(match, Outcome.TIME_UP, now)
    return rounds.pick_longest_waiting(match, now)


def resume(match: Match, pause: Pause, now: float) -> Match:
    if match.roster.headcount < MIN_PLAYERS:
        # After a break that everyone took, one press should be enough.
        match = replace(match, roster=match.roster.admit(Seat.OUT))
    lobby.require_enough(match.roster.headcount)
    seconds = now - pause.at
    match = replace(delay(match, seconds), pause=None)
    match match.phase:
        case Describing(timer):
            if pause.why is Halt.RESTART:
                uncounted = tuple(replace(d, clue_words=None) for d in match.describers)
                match = replace(match, describers=uncounted)
            return match.call(Describing(timer, resumed=True))
        case Picking() as phase:
            return match.call(replace(phase, since=now))
    if seconds > PASS_OVER_AFTER:
        match = replace(match, describers=tuple(replace(d, ready=False) for d in match.describers))
    return rounds.begin(match, now)


def wait_for_discord(match: Match, now: float) -> Match:
    """Give players their full time from when they can have been called."""
    match match.phase:
        case Briefing(since) if now - since >= FRESH_CALL:
            return replace(match, phase=Briefing(now))
        case Picking(since) as phase if now - since >= FRESH_CALL:
            return replace(match, phase=replace(phase, since=now))
    return match


def delay(match: Match, seconds: float) -> Match:
    if isinstance(phase := match.phase, Describing):
        return replace(match, phase=replace(phase, timer=phase.timer.delayed(seconds)))
    return match
