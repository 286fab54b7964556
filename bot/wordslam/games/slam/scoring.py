"""Who scores a card, who wins, and what it all adds to each player's statistics."""

from wordslam.games.lifecycle import Ending
from wordslam.games.slam.events import GameOver, News, Notice
from wordslam.games.slam.formats import Format
from wordslam.games.slam.piles import TIEBREAKERS
from wordslam.games.slam.roster import Player
from wordslam.games.slam.score import Score
from wordslam.games.slam.state import Match
from wordslam.games.tally import Tally
from wordslam.games.venue import Team


def scored(match: Match, team: Team, guesser: Player | None, points: int) -> Score:
    """Without teams the guesser and the leader each score, but a tiebreaker's leader does not."""
    scorers = [guesser] if match.progress.tiebreaker else [guesser, *match.roster.leaders]
    gains = {player.id: points for player in scorers if player}
    return match.score.plus(team, points).among(match.roster.players, gains)


def in_front(match: Match) -> list[Player]:
    """Those who would win now. With teams, nobody while they are level."""
    score, roster = match.score, match.roster
    if match.format is Format.TEAMS:
        return roster.members(score.ahead) if score.ahead else []
    most = max((score.points(player.id) for player in roster.players), default=0)
    return [player for player in roster.players if score.points(player.id) == most]


def tiebreak_leader(match: Match) -> Player | None:
    """In the game for three, the one who is not in the tie for first, if there is one."""
    tied = in_front(match)
    others = [player for player in match.roster.in_play if player not in tied]
    return others[0] if others and len(tied) > 1 else None


def is_decided(match: Match) -> bool:
    """Whether no round is left to play."""
    tiebreaker = match.progress.tiebreaker
    if not tiebreaker:
        return False
    if tiebreaker > TIEBREAKERS or match.format.against_best:
        return True
    if match.format is Format.TRIO:
        return tiebreak_leader(match) is None
    return match.score.ahead is not None


def tallies(match: Match) -> list[Tally]:
    if not (results := match.results):
        return []
    finished = match.ending is Ending.PLAYED_OUT
    winners = last.winners if finished and isinstance(last := match.log[-1], GameOver) else ()
    left = (e.player for e in match.log if isinstance(e, Notice) and e.news is News.LEFT)
    score = match.score
    tallies = []
    for player in {player.id: player for player in (*left, *match.roster.players)}.values():
        guessed = [r for r in results if r.guesser and r.guesser.id == player.id]
        tally = Tally(
            player.id,
            player.name,
            match.format.value,
            finished=finished and match.roster.get(player.id) is not None,
            won=player in winners and not match.format.against_best,
            guesses=len(guessed),
            led=sum(player.id in result.leaders for result in results),
            best_time=min((r.seconds for r in guessed if r.seconds is not None), default=None),
            score=score.blue if match.format.against_best else score.points(player.id),
            rounds=match.rounds,
        )
        tallies.append(tally)
    return tallies
