"""Every cog that the bot loads."""

from wordslam_cogs.about import About
from wordslam_cogs.absences import Absences
from wordslam_cogs.admin import Admin
from wordslam_cogs.base import GameCog
from wordslam_cogs.calls import Calls
from wordslam_cogs.chat import Listening
from wordslam_cogs.controls import ControlRouter
from wordslam_cogs.daily.champions import ChampionRole
from wordslam_cogs.daily.morning import MorningPosts
from wordslam_cogs.daily.playing import Daily
from wordslam_cogs.faults import Faults
from wordslam_cogs.game import Game
from wordslam_cogs.left.making import MakingClues
from wordslam_cogs.left.posting import PostingClues
from wordslam_cogs.left.solving import SolvingClues
from wordslam_cogs.nights import GameNights
from wordslam_cogs.play import CardAndGuess
from wordslam_cogs.retention import Retention
from wordslam_cogs.slam.bot_players import BotPlayers
from wordslam_cogs.slam.commands import Slam
from wordslam_cogs.split.commands import Split

COGS: tuple[type[GameCog], ...] = (
    Slam,
    BotPlayers,
    Split,
    CardAndGuess,
    Daily,
    MorningPosts,
    ChampionRole,
    MakingClues,
    SolvingClues,
    PostingClues,
    GameNights,
    Game,
    About,
    Admin,
    Calls,
    ControlRouter,
    Listening,
    Faults,
    Absences,
    Retention,
)
