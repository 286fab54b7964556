"""A server's language and defaults."""

from wordslam_cogs.base import GameCog


class ServerSettings(GameCog): ...
