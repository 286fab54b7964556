"""/wordslam-admin."""

from discord import app_commands
from discord.ext import commands

from wordslam_cogs.admin.blocking import Blocking
from wordslam_cogs.admin.channels import Channels
from wordslam_cogs.admin.importing import Importing
from wordslam_cogs.admin.nights import Nights
from wordslam_cogs.admin.packs import Packs
from wordslam_cogs.admin.self_test import SelfTesting
from wordslam_cogs.admin.settings import ServerSettings


@app_commands.default_permissions(manage_guild=True)
class Admin(
    Channels,
    SelfTesting,
    ServerSettings,
    Nights,
    Importing,
    Packs,
    Blocking,
    commands.GroupCog,
    group_name="wordslam-admin",
    group_description="Set up the word games on this server",
):
    """A command group belongs to one cog, so its parts are mixed in."""
