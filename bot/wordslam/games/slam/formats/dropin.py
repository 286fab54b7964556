"""A run that the bot leads."""

from wordslam.games.slam.formats.bot_led import BotLed
from wordslam.games.slam.formats.run import Run


class DropIn(BotLed, Run):
    # Quicker than practice, as nobody can ask for the next card, and the hints need their time.
    tick_every = 6
    all_down_by = 36
