"""Scores, rounds and boards in a few words."""

from wordslam.games.slam.events import Progress
from wordslam.games.slam.formats import Format
from wordslam.games.slam.score import Score
from wordslam.screens.text import capitals, counted, plain, say


def score_line(score: Score) -> str:
    if score.format.rules.has_teams:
        return say("game.score", blue=score.blue, orange=score.orange)
    if score.format.rules.shared_score:
        return counted("score.together", score.blue)
    standings = score.standings
    if score.format.rules.against_best:
        if len(standings) <= 1 or not score.blue:
            return counted("score.points", score.blue)
        standings = tuple(standing for standing in standings if standing.points)
    if not standings:
        return counted("score.points", score.blue)
    return " · ".join(
        f"{plain(standing.name)}\N{NO-BREAK SPACE}{standing.points}" for standing in standings
    )


def secret_heading(text: str, format: Format) -> str:
    """In a run it stands behind a spoiler, since the leader's screen may be on a stream."""
    return f"# ||{capitals(text)}||" if format is Format.DROPIN_LED else f"# {capitals(text)}"


def round_name(progress: Progress) -> str:
    if progress.tiebreaker:
        return say("game.tiebreaker", number=progress.tiebreaker)
    return say("game.round", number=progress.number, rounds=progress.rounds)
