"""The course of a match: drawing a card, scoring it, and finding the winner."""

from msgspec.structs import replace

from wordslam.games.course import Ending
from wordslam.games.people import Seat
from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam.events import Call, GameOver, Outcome, Result, RoundCalled, Score, Undone
from wordslam.games.slam.piles import TIEBREAKERS
from wordslam.games.slam.roster import Player
from wordslam.games.slam.state import Briefing, Explaining, Match, Over
from wordslam.games.venue import Team


def begin(match: Match, now: float, call: Call = Call.TO_CARD) -> Match:
    """Draw a card for the current round, in place of any that is out, and call its leaders."""
    roster = match.roster.admit(Seat.WAITING)
    drawn = match.piles.draw(
        easy=any(leader.is_new for leader in roster.leaders),
        tiebreaker=bool(match.progress.tiebreaker),
    )
    if drawn is None:
        return end(match, Ending.PLAYED_OUT)
    draw, piles = drawn
    # A leader whose card is only being replaced has their panel open, and sees the new word there.
    looking = frozenset() if isinstance(match.phase, Over) else match.phase.seen
    seen = looking & {leader.id for leader in roster.leaders}
    phase = Briefing(draw, draw.position, since=now, seen=seen)
    match = replace(match, roster=roster, piles=piles, phase=phase, turn=match.turn + 1)
    return call_leaders(match, call)


def replace_card(match: Match, now: float) -> Match:
    return begin(match, now, Call.TO_NEW_CARD)


def call_leaders(match: Match, call: Call = Call.TO_CARD) -> Match:
    return match.announce(RoundCalled(match.progress, tuple(match.roster.leaders), call))


def finish(
    match: Match,
    phase: Explaining,
    now: float,
    outcome: Outcome,
    winner: Team | None = None,
    by: Player | None = None,
) -> Match:
    """Give the card to the winner, if any, and go on to the next round or the end."""
    progress, before = match.progress, match.score
    score = Score(before.blue + (winner is Team.BLUE), before.orange + (winner is Team.ORANGE))
    leaders = tuple(leader.id for leader in match.roster.leaders)
    boards = {team: side.board for team, side in phase.sides.items()}
    match = match.announce(
        Result(progress, phase.word, outcome, winner, by, leaders, boards, score)
    )
    if progress.number >= match.rounds and (score.ahead or progress.tiebreaker == TIEBREAKERS):
        return end(match, Ending.PLAYED_OUT)
    return begin(replace(match, roster=match.roster.rotate()), now)


def undo(match: Match, by: str, now: float) -> Match:
    """Take back the last result. Its leaders play that round again with a new card."""
    last = next((e for e in reversed(match.log) if isinstance(e, Result | Undone)), None)
    if not isinstance(last, Result):
        raise Refusal(Why.NOTHING_TO_UNDO)
    roster = match.roster
    for leader in last.leaders:
        roster = roster.rotate_to(leader)
    earlier = match.results[:-1]
    undone = Undone(last.progress, by, earlier[-1].score if earlier else Score())
    return begin(replace(match, roster=roster).announce(undone), now)


def end(match: Match, ending: Ending) -> Match:
    winner = match.score.ahead if ending is Ending.PLAYED_OUT else None
    winners = tuple(match.roster.members(winner)) if winner else ()
    match = replace(match, phase=Over(ending), pause=None)
    return match.announce(GameOver(ending, match.score, winners))
