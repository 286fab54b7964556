"""What a finished game of Word Slam brings to its evening."""

from wordslam.games.evening import Solved, Summary, WinningBoard
from wordslam.games.slam.events import GameOver
from wordslam.games.slam.state import Match


def summary(match: Match) -> Summary:
    teams, solved, boards = match.rules.has_teams, [], []
    for result in match.results:
        if (team := result.winner) and result.outcome.is_solved:
            credit = result.led_by, result.seconds or 0
            solved.append(Solved(result.guesser, *credit))
            if (board := result.boards[team]).words:
                shown = result.word.text, board, match.deck, team if teams else None
                boards.append(WinningBoard(*shown, *credit))
    over = next(event for event in reversed(match.log) if isinstance(event, GameOver))
    return Summary(
        () if match.rules.against_best else over.winners,
        solved,
        boards,
        {player.id: player.team for player in match.roster.players if teams},
    )
