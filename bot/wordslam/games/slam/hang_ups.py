"""Leaders who have left the voice call are passed over at once."""

from msgspec.structs import replace

from wordslam.games.people import Seat
from wordslam.games.slam import seating
from wordslam.games.slam.events import News, Notice
from wordslam.games.slam.roster import MIN_TEAM
from wordslam.games.slam.state import Explaining, Match


def pass_over_hung_up(match: Match, now: float) -> Match:
    """Gives the same object if there is nobody to pass over, or to lead in their place."""
    roster, phase = match.roster, match.phase
    gone = [leader for leader in roster.leaders if roster.has_stand_in(leader)]
    if not gone or (isinstance(phase, Explaining) and phase.said):
        return match
    racing = isinstance(phase, Explaining) and not all(p.hung_up for p in roster.leaders)
    if racing:
        # Hanging up must not void a round that a team is losing. So a teammate takes over the
        # word if another is left to guess it, and otherwise the round goes on as it is.
        gone = [leader for leader in gone if len(roster.playing(leader.team)) > MIN_TEAM]
    passed = match
    for leader in gone:
        # Having missed a call, they are not handed back the word that they have seen.
        seat = Seat.WAITING if racing else leader.seat
        roster = roster.to_end(replace(leader, seat=seat, passed_over=1))
        passed = passed.announce(Notice(News.HUNG_UP, leader))
    passed = seating.reseat(passed, roster, now)
    # A bot with no clue for the word hands the lead straight back.
    return passed if any(not passed.roster.leads(leader.id) for leader in gone) else match
