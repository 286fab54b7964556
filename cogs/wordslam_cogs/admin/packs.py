"""A server's own word packs."""

from wordslam_cogs.base import GameCog


class Packs(GameCog): ...
