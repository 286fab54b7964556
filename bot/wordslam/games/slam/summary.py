"""What a finished game of Word Slam brings to its evening."""

from wordslam.games.evening import Solved, Summary, WinningBoard
from wordslam.games.slam.state import Match


def summary(match: Match) -> Summary:
    side, solved, boards = match.rules.side, [], []
    for result in match.results:
        if (team := result.winner) and result.outcome.is_solved:
            credit = result.led_by, result.seconds or 0
            solved.append(Solved(result.guesser, *credit))
            if (board := result.boards[team]).words:
                shown = result.word.text, board, match.deck, side(team)
                boards.append(WinningBoard(*shown, *credit))
    teams = {player.id: player.team for player in match.roster.players if side(player.team)}
    return Summary(match.winners, solved, boards, teams)
