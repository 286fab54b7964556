"""What each viewer may see. Screens are drawn from these, never from the state."""

from wordslam.games.slam.state import Game
from wordslam.games.slam.views.for_panels import (
    BoardsView,
    CardView,
    DeskView,
    Guessed,
    PanelView,
    SeatView,
    for_player,
    stays_open,
)
from wordslam.games.slam.views.without_secrets import (
    GuesserView,
    PublicView,
    TeamView,
    for_guesser,
    for_team,
    overheard,
    public,
)

__all__ = [
    "BoardsView",
    "CardView",
    "DeskView",
    "Game",
    "Guessed",
    "GuesserView",
    "PanelView",
    "PublicView",
    "SeatView",
    "TeamView",
    "for_guesser",
    "for_player",
    "for_team",
    "overheard",
    "public",
    "stays_open",
]
