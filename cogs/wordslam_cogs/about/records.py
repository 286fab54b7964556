"""Statistics, and erasing them."""

from wordslam_cogs.base import GameCog


class Records(GameCog): ...
