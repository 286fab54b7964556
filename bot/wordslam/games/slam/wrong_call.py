"""Giving the last card to the other team or, among three, to the other guesser."""

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games.people import Actor
from wordslam.games.slam import rounds
from wordslam.games.slam.events import HandedOver, Outcome, Result
from wordslam.games.slam.roster import Player
from wordslam.games.slam.state import Match
from wordslam.games.venue import Team
from wordslam.games.wrong_call import HandOver, Remedies, Replay, Taker, WrongCallWhy, offer


def remedies(match: Match, by: Actor, place: int) -> Remedies:
    last = _last(match, place)
    holders = [last.led_by, *match.rules.with_own_points([last.guesser] if last.guesser else [])]
    return offer(match.roster, by, [p.id for p in holders if p], _takers(match, last))


def replay(match: Match, move: Replay, now: float) -> Match:
    _last(match, move.result)
    match.roster.require_host(move.by)
    return rounds.undo(match, move.by.person, now)


def hand_over(match: Match, move: HandOver, now: float) -> Match:
    last, taker = _last(match, move.result), remedies(match, move.by, move.result).taker(move)
    if isinstance(taker, Team):
        mended = _to_team(match, last, taker)
    else:
        mended = _to_guesser(match, last, match.roster.require(taker.id))
    mended = replace(mended, outcome=Outcome.AWARDED, by=mended.led_by, guess=None)
    match = match.announce(HandedOver(mended, move.by.person))
    # It may have made a tie or ended one, or changed the winner.
    return rounds.begin(match, now) if match.ending or match.progress.tiebreaker else match


def _last(match: Match, place: int) -> Result:
    places = (n for n in reversed(range(len(match.log))) if isinstance(match.log[n], Result))
    if next(places, None) != place or not (last := match.open_result):
        raise Refusal(WrongCallWhy.NOT_LAST_RESULT)
    return last


def _takers(match: Match, last: Result) -> list[Taker]:
    if not last.winner or match.rules.against_best:
        return []
    if rivals := match.rules.side(last.winner.other):
        return [rivals]
    others = match.could_have_scored(last.winner)
    return [p.person for p in others if not (last.guesser and last.guesser.id == p.id)]


def _to_team(match: Match, last: Result, team: Team) -> Result:
    """As after They said it, its leader may name the guesser where there are several."""
    guessers = match.could_have_scored(team)
    return replace(
        last,
        winner=team,
        score=last.score.plus(team.other, -last.points).plus(team, last.points),
        guesser=guessers[0] if len(guessers) == 1 else None,
        led_by=next((p for p in match.roster.members(team) if p.id in last.leaders), None),
    )


def _to_guesser(match: Match, last: Result, guesser: Player) -> Result:
    gains = {guesser.id: last.points} | ({last.guesser.id: -last.points} if last.guesser else {})
    return replace(last, guesser=guesser, score=last.score.among(match.roster.players, gains))
