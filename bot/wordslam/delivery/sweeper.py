"""Deleting messages: at once where requests are plenty, and in bulk where they are not."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import timedelta

import discord

from wordslam.delivery import codes, meter
from wordslam.delivery.allowance import clock
from wordslam.delivery.meter import Meter
from wordslam.delivery.pumps import Pumps, is_final
from wordslam.screens.posts import Urgency

log = logging.getLogger(__name__)

_IN_BULK = 100
# Discord refuses the lot if one is two weeks old.
_TOO_OLD_FOR_BULK = timedelta(days=13)


@dataclass(frozen=True)
class Litter:
    urgency: Urgency
    then: Callable[[], Awaitable[None]] | None = None
    """Run once the message is gone, or can never be deleted."""


@dataclass
class _Pile:
    since: float = field(default_factory=clock)
    litter: dict[int, Litter] = field(default_factory=dict)
    bulk_refused: bool = False


class Sweeper:
    def __init__(self, client: discord.Client, metered: Meter) -> None:
        self._client = client
        self._meter = metered
        self._piles: dict[int, _Pile] = {}
        self._pumps: Pumps[int] = Pumps(self._sweep)

    def discard(self, channel: int, message_id: int, litter: Litter) -> None:
        pile = self._piles.setdefault(channel, _Pile())
        pile.litter[message_id] = litter
        if len(pile.litter) > _IN_BULK:
            del pile.litter[max(pile.litter, key=lambda old: pile.litter[old].urgency)]
        self._pumps.poke(channel)
        self._meter.allowance.overtake(meter.deletions(channel))

    async def close(self) -> None:
        await self._pumps.close()

    async def _sweep(self, channel: int) -> None:
        while pile := self._piles.get(channel):
            urgency = min(litter.urgency for litter in pile.litter.values())
            async with self._meter.reserve(meter.deletions(channel), urgency, pile.since):
                gone = await self._delete(channel, pile)
            pile.since = clock()
            swept = [pile.litter.pop(message_id, None) for message_id in gone]
            if not pile.litter:
                del self._piles[channel]
            for litter in swept:
                if litter and litter.then:
                    await litter.then()

    async def _delete(self, channel: int, pile: _Pile) -> list[int]:
        """Make one request, and give the messages that need no more."""
        ids = sorted(pile.litter, key=lambda message_id: pile.litter[message_id].urgency)
        oldest = discord.utils.time_snowflake(discord.utils.utcnow() - _TOO_OLD_FOR_BULK)
        bulk = len(ids) > 1 and min(ids) > oldest and not pile.bulk_refused
        bulk = bulk and self.may_manage(channel)
        try:
            if bulk:
                await self._client.http.delete_messages(channel, list(ids))
            else:
                await self._client.http.delete_message(channel, ids[0])
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            if bulk:
                pile.bulk_refused = True
                return []
            if error.code != codes.UNKNOWN_MESSAGE:
                log.info("Messages in channel %d are left as they are: %s", channel, error)
                return ids
        return ids if bulk else ids[:1]

    def may_manage(self, channel_id: int) -> bool:
        """Whether the bot may delete in bulk, and other people's messages."""
        channel = self._client.get_channel(channel_id)
        # A thread that is not cached has no known permissions; then Discord decides.
        if not isinstance(channel, discord.TextChannel | discord.Thread):
            return True
        return channel.permissions_for(channel.guild.me).manage_messages
