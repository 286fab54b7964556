"""Guesses made aloud, which only the leader can vouch for."""

from msgspec.structs import replace

from wordslam.clues.refusal import BoardWhy
from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam import rounds, seen
from wordslam.games.slam.events import Event, HandedOver, Outcome, Result
from wordslam.games.slam.roster import Player
from wordslam.games.slam.state import Explaining, Match


def they_said_it(
    match: Match, phase: Explaining, leader: Player, named: int | None, now: float
) -> Match:
    """End the round. Where a guesser scores for themselves, the result waits for their name."""
    if not phase.sides[leader.team].opened:
        raise Refusal(BoardWhy.BOARD_EMPTY)
    if match.rules.has_teams and not seen.guessers(match, leader.team):
        raise Refusal(Why.NOBODY_CAN_GUESS)
    speakers = [p for p in _could_speak(match, leader) if named in (None, p.id)]
    if named is not None and not speakers:
        raise Refusal(Why.WHO_SAID_IT)
    if len(match.rules.with_own_points(speakers)) > 1:
        return replace(match, phase=replace(phase, said=phase.said or now))
    speaker = speakers[0] if len(speakers) == 1 else None
    return rounds.finish(match, phase, now, Outcome.AWARDED, leader.team, leader, speaker)


def nobody_named(match: Match, phase: Explaining, now: float) -> Match:
    """The leader has gone without saying who spoke, and scores alone."""
    (leader,) = match.roster.leaders
    return rounds.finish(match, phase, now, Outcome.AWARDED, leader.team, leader)


def uncredited(match: Match, user: int) -> tuple[Result, list[Player]] | None:
    """The last result, if this team leader awarded it and may still name one of these."""
    last = match.open_result
    if not (last and last.outcome is Outcome.AWARDED and last.by and last.winner):
        return None
    if last.by.id != user or last.guesser or not match.rules.has_teams:
        return None
    return last, [p for p in match.could_have_scored(last.winner) if not p.bot]


def credit(match: Match, move: do.Credit) -> Match:
    result, speakers = uncredited(match, move.by.id) or (None, [])
    speaker = next((player for player in speakers if player.id == move.guesser), None)
    if not (result and speaker) or result.progress.number != move.round:
        raise Refusal(Why.STALE)
    credited = replace(result, guesser=speaker)

    def updated(event: Event) -> Event:
        if isinstance(event, HandedOver) and event.result is result:
            return replace(event, result=credited)
        return credited if event is result else event

    return replace(match, log=tuple(map(updated, match.log)))


def _could_speak(match: Match, leader: Player) -> list[Player]:
    """The people who guess for this leader. If none, a bot, whose close guess may be awarded."""
    guessers = seen.guessers(match, leader.team)
    return [player for player in guessers if not player.bot] or guessers[:1]
