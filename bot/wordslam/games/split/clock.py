"""Deadlines, and the pauses that stop them."""

from msgspec.structs import replace

from wordslam.games.lifecycle import FRESH_CALL, NOTE_EVERY, Countdown, Halt, Pause
from wordslam.games.people import Seat
from wordslam.games.split import lobby, rounds, waiting
from wordslam.games.split.events import Outcome
from wordslam.games.split.settings import AWARD_SECONDS, MIN_PLAYERS, PICK_SECONDS, ROUND_SECONDS
from wordslam.games.split.state import Awarding, Briefing, Counting, Describing, Match, Picking
from wordslam.games.waiting import PATIENCE


def due(match: Match) -> float | None:
    match match.phase:
        case Briefing() as phase:
            return waiting.wait_of(match, phase).due
        case Counting(timer):
            return timer.due(1)
        case Describing(timer):
            return timer.due(NOTE_EVERY)
        case Awarding(since):
            return since + AWARD_SECONDS
        case Picking(since):
            return since + PICK_SECONDS
    return None


def tick(match: Match, now: float) -> Match:
    match match.phase:
        case Briefing() as phase:
            return waiting.tick(match, phase, now)
        case Counting(timer):
            if counted := timer.noted(1):
                return replace(match, phase=Counting(counted))
            return replace(match, phase=Describing(Countdown.start(ROUND_SECONDS, now)))
        case Awarding():
            return rounds.begin(rounds.award_nobody(match), now)
        case Describing() as phase:
            if noted := phase.timer.noted(NOTE_EVERY):
                return replace(match, phase=replace(phase, timer=noted))
            return rounds.end_without_winner(match, Outcome.TIME_UP, now)
    return rounds.pick_longest_waiting(match, now)


def resume(match: Match, pause: Pause, now: float) -> Match:
    if match.roster.headcount < MIN_PLAYERS:
        match = replace(match, roster=match.roster.admit(Seat.WAITING))
    lobby.require_enough(match.roster.headcount)
    seconds = now - pause.at
    match = replace(delay(match, seconds), pause=None)
    if pause.why is Halt.RESTART:
        for describer in match.describers:
            if describer.kept or isinstance(match.phase, Describing | Awarding):
                match = match.with_describer(replace(describer, clue_words=None))
    match match.phase:
        case Describing() as phase:
            return match.call(replace(phase, resumed=True))
        case Awarding() | Picking() as phase:
            return match.call(replace(phase, since=now))
    if seconds > PATIENCE:
        # Whoever was ready before the break may not be back yet.
        describers = (replace(d, ready=False, waiting=False) for d in match.describers)
        match = replace(match, describers=tuple(describers))
    return rounds.begin(match, now)


def wait_for_discord(match: Match, now: float) -> Match:
    """Give players their full time from when they can have been called."""
    match match.phase:
        case Briefing(since) | Awarding(since) | Picking(since) as phase if (
            now - since >= FRESH_CALL
        ):
            return replace(match, phase=replace(phase, since=now))
    return match


def delay(match: Match, seconds: float) -> Match:
    if isinstance(phase := match.phase, Describing):
        return replace(match, phase=replace(phase, timer=phase.timer.delayed(seconds)))
    return match
