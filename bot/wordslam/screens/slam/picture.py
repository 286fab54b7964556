"""A round's result as a picture."""

from wordslam.clues.cards import Deck
from wordslam.games.slam.events import Result
from wordslam.games.venue import Team
from wordslam.screens.layout import Picture, team_name
from wordslam.screens.pictures import LOGO, Band, alt_text, board_picture, png_of, rows_of
from wordslam.screens.text import say

_MOST_CARDS = 30


def is_worth_drawing(result: Result) -> bool:
    """Without cards there is nothing to see, and a very tall picture is shown too small to read."""
    return 0 < sum(len(board.words) for board in result.boards.values()) <= _MOST_CARDS


def picture(result: Result, deck: Deck) -> Picture:
    """A round's boards, the winner's first."""
    if not result.score.format.rules.has_teams:
        return board_picture(result.boards[Team.BLUE], deck)
    bands, described = list[Band](), []
    for team in sorted(result.boards, key=lambda team: team is not result.winner):
        rows, name, won = rows_of(result.boards[team], deck), team_name(team), team is result.winner
        band = Band(rows, team, name, "" if bands else LOGO, won)
        bands.append(band if rows else band._replace(note=say("picture.no_cards")))
        title = say("picture.won" if won else "picture.team", team=name)
        described.append(f"{title}: {band.cards_in_words}.")
    return Picture(png_of(tuple(bands)), alt_text(described))
