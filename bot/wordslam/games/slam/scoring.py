"""What a match's results add up to for each player."""

from wordslam.games.course import Ending
from wordslam.games.slam.events import GameOver, Outcome
from wordslam.games.slam.state import Match
from wordslam.games.tally import Tally


def tallies(match: Match) -> list[Tally]:
    results = match.results
    finished = match.ending is Ending.PLAYED_OUT
    winners = last.winners if finished and isinstance(last := match.log[-1], GameOver) else ()
    return [
        Tally(
            player.id,
            player.name,
            "teams",
            finished,
            won=player in winners,
            guesses=sum(
                r.outcome is Outcome.GUESSED and r.by is not None and r.by.id == player.id
                for r in results
            ),
            led=sum(player.id in result.leaders for result in results),
        )
        for player in match.roster.players
        if results
    ]
