"""Which roles the bot hands out, and giving and taking one."""

from enum import StrEnum, auto

import discord
from discord import Permissions

from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.limits.requester import Requester
from wordslam.delivery.limits.routes import Route
from wordslam.delivery.limits.timeouts import in_time
from wordslam.delivery.members import fetch_in_turn
from wordslam.screens.posts import Urgency

# Anyone can come first in a game, so its prize must give no power over other members.
_POWERS = Permissions.elevated() | Permissions(
    mention_everyone=True,
    manage_nicknames=True,
    manage_events=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    pin_messages=True,
    view_audit_log=True,
    view_guild_insights=True,
)
_GIVE, _TAKE = (f"{method} /guilds/#/members/#/roles/#" for method in ("PUT", "DELETE"))
# Behind every request of a running game.
_URGENCY = Urgency.TIDYING


class Unfit(StrEnum):
    """Why a role is not handed out."""

    ROLE_GONE = auto()
    ROLE_AUTOMATIC = auto()
    ROLE_POWERFUL = auto()
    ROLE_NEEDS_PERMISSION = auto()
    ROLE_ABOVE_BOT = auto()
    ROLE_ABOVE_CHOOSER = auto()
    ROLE_OPENS_CHANNELS = auto()


def unfit(role: discord.Role | None) -> Unfit | None:
    """A role can be changed after it was chosen, so ask each time that it is to be given."""
    if role is None:
        return Unfit.ROLE_GONE
    guild = role.guild
    if role.is_default() or role.managed:
        return Unfit.ROLE_AUTOMATIC
    # Discord's client starts a new role with the permissions that everyone has.
    beyond_everyone = role.permissions & ~guild.default_role.permissions
    granted = [beyond_everyone, *(_allowed(channel, role) for channel in guild.channels)]
    if any(permissions & _POWERS for permissions in granted):
        return Unfit.ROLE_POWERFUL
    return _out_of_reach(role)


def unfit_for(chooser: discord.Member, role: discord.Role) -> Unfit | None:
    """Nobody gains through the bot a rank or a channel that they do not have."""
    guild = role.guild
    if (why := unfit(role)) or chooser.id == guild.owner_id:
        return why
    if role >= chooser.top_role:
        return Unfit.ROLE_ABOVE_CHOOSER
    for channel in guild.channels:
        if _allowed(channel, role).view_channel > channel.permissions_for(chooser).view_channel:
            return Unfit.ROLE_OPENS_CHANNELS
    return None


async def lacks(requester: Requester, role: discord.Role, user: int) -> discord.Member | None:
    """The member, if they are on the server and do not have the role."""
    member = await fetch_in_turn(requester, role.guild, user, _URGENCY)
    return member if member and not member.get_role(role.id) else None


async def give(requester: Requester, member: discord.Member, role: discord.Role) -> None:
    async with requester.reserve(Route(_GIVE, role.guild.id), _URGENCY, clock()):
        await in_time(member.add_roles(role))


async def take(requester: Requester, guild: discord.Guild, user: int, role_id: int) -> bool:
    """False if the bot may not. There is nothing to do if the member or the role is gone."""
    if role := guild.get_role(role_id):
        if _out_of_reach(role):
            return False
        if member := await fetch_in_turn(requester, guild, user, _URGENCY):
            async with requester.reserve(Route(_TAKE, guild.id), _URGENCY, clock()):
                await in_time(member.remove_roles(role))
    return True


def _out_of_reach(role: discord.Role) -> Unfit | None:
    if not role.guild.me.guild_permissions.manage_roles:
        return Unfit.ROLE_NEEDS_PERMISSION
    return None if role.is_assignable() else Unfit.ROLE_ABOVE_BOT


def _allowed(channel: discord.abc.GuildChannel, role: discord.Role) -> Permissions:
    return channel.overwrites_for(role).pair()[0]
