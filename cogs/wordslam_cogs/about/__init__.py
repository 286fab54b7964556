"""/wordslam: for everyone."""

from discord.ext import commands

from wordslam_cogs.about.help import Help
from wordslam_cogs.about.records import Records


class About(
    Help,
    Records,
    commands.GroupCog,
    group_name="wordslam",
    group_description="Rules, statistics and your data",
):
    """A command group belongs to one cog, so its parts are mixed in."""
