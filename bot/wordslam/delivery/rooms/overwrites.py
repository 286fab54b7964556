"""A player's permission overwrite in a mapped channel. Only three of its bits are ever changed."""

from typing import cast

import discord
from discord import Permissions

from wordslam.delivery import codes, permissions
from wordslam.delivery.limits.timeouts import in_time
from wordslam.delivery.rooms.access import (
    CannotManageRoom,
    Obstacle,
    about_a_player,
    permissions_of,
)
from wordslam.store.rooms import Overwrite

_OURS = permissions.TO_PLAY.value
_VIEW = Permissions(view_channel=True).value
LET_IN = (_OURS, 0)
KEPT_OUT = (_OURS & ~_VIEW, _VIEW)
"""May write and read back, but not view. Denying the view is all that counts; the rest is there
because no admin would set it, so that the bot knows its own work even without a record of it."""

_REASON = "Word Slam team channel"


@discord.abc.User.register
class _UserId:
    """`set_permissions` asks for a user and reads only the id. Fetching one takes a request."""

    def __init__(self, user: int) -> None:
        self.id = user


def by_player(channel: discord.TextChannel) -> dict[int, tuple[int, int]]:
    """The allowed and denied bits of each overwrite that is not a role's."""
    return {
        target.id: (overwrite.pair()[0].value, overwrite.pair()[1].value)
        for target, overwrite in channel.overwrites.items()
        if not isinstance(target, discord.Role)
    }


def holders(channel: discord.TextChannel, access: tuple[int, int]) -> set[int]:
    """The players whose overwrite has the bits of LET_IN, or of KEPT_OUT."""
    found = by_player(channel).items()
    return {user for user, (allow, deny) in found if (allow & _OURS, deny & _OURS) == access}


def changed(current: Overwrite, access: Overwrite) -> Overwrite:
    """`current`, with the bot's three bits as they are in `access`."""
    allow, deny = (
        kept & ~_OURS | new & _OURS
        for kept, new in zip(current or (0, 0), access or (0, 0), strict=True)
    )
    return (allow, deny) if allow or deny or access else None


def is_settable(channel: discord.TextChannel, overwrite: Overwrite) -> bool:
    allow, deny = overwrite or (0, 0)
    return permissions.grantable(channel) >= Permissions(allow | deny)


async def admit(channel: discord.TextChannel, user: int, *, own_team: bool) -> None:
    """Let a player into their own team's channel, or keep them out of the other's."""
    if is_settable(channel, by_player(channel).get(user)):
        await write(channel, user, LET_IN if own_team else KEPT_OUT)
        return
    # An overwrite can only be sent whole. Leaving out what the bot may not grant would delete an
    # admin's setting for good, so this one stays as it is and has to be right already.
    may = await permissions_of(user, channel)
    if not (may >= permissions.TO_POST if own_team else may.administrator or not may.view_channel):
        raise CannotManageRoom(Obstacle.OWN_OVERWRITE)


async def write(channel: discord.TextChannel, user: int, access: Overwrite) -> None:
    current = by_player(channel).get(user)
    if (wanted := changed(current, access)) == current:
        return
    if not is_settable(channel, wanted):
        raise CannotManageRoom(Obstacle.REFUSED)
    overwrite = wanted and discord.PermissionOverwrite.from_pair(*map(Permissions, wanted))
    player = cast("discord.Member", _UserId(user))
    try:
        with about_a_player():
            await in_time(channel.set_permissions(player, overwrite=overwrite, reason=_REASON))
    except discord.Forbidden as error:
        two_factor = error.code == codes.TWO_FACTOR_REQUIRED
        raise CannotManageRoom(Obstacle.TWO_FACTOR if two_factor else Obstacle.REFUSED) from error
