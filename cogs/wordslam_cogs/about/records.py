"""Statistics, and erasing them."""

import asyncio
import logging
import sqlite3
from collections.abc import Collection
from datetime import date
from enum import StrEnum, auto
from typing import Literal

import discord
from discord import app_commands

from wordslam.delivery.members import person_of
from wordslam.delivery.names import Names
from wordslam.errors import Refusal
from wordslam.games import points
from wordslam.games.moves import Forget
from wordslam.games.record import Rank
from wordslam.screens import records
from wordslam.screens.languages import speaking, spoken
from wordslam.screens.layout import NO_PINGS
from wordslam.screens.posts import Urgency
from wordslam.screens.text import say
from wordslam.store import erasure, tallies
from wordslam.store.points import Period, Points
from wordslam_cogs.base import GameCog, Press, place
from wordslam_cogs.daily.champions import take_role_back
from wordslam_cogs.error_handler import answered
from wordslam_cogs.left.posting import withdraw_all
from wordslam_cogs.replies import reply_privately

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 1


class RecordsWhy(StrEnum):
    ERASURE_UNFINISHED = auto()


class Records(GameCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.services.on_press[records.FORGET_EVERYWHERE] = self._forget_everywhere

    @app_commands.command(description="Points, wins, guesses and best times on this server")
    @app_commands.describe(player="Whose statistics; left out, your own")
    @answered
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        who = player or interaction.user
        daily, (guild, _) = self.services.daily, place(interaction)
        today = await daily.today(guild)
        earned = Points(self.services.db, self.services.servers, guild)
        view = records.stats(
            who.display_name,
            await tallies.records(self.services.db, guild, who.id),
            await daily.record(guild, today, who.id),
            await earned.sources(Period.week_of(today), who.id),
            await earned.sources(Period(), who.id),
        )
        await interaction.response.send_message(view=view, ephemeral=True)

    @app_commands.command(description="Show everyone this server's best players")
    @app_commands.describe(period="This week, this month or, if left out, all time")
    @answered
    async def leaderboard(
        self, interaction: discord.Interaction, period: Literal["week", "month", "all"] = "all"
    ) -> None:
        services, user, (guild, _) = self.services, interaction.user, place(interaction)
        today = await services.daily.today(guild)
        first = {"week": Period.week_of(today).first, "month": today.replace(day=1)}
        days = Period(first.get(period, date.min))
        adding_up = asyncio.create_task(Points(services.db, services.servers, guild).totals(days))
        # An empty leaderboard is only for the caller to see, but Discord does not wait for long.
        await asyncio.wait([adding_up], timeout=_PATIENCE_SECONDS)
        if adding_up.done() and not adding_up.result():
            await reply_privately(interaction, say(f"leaderboard.empty_{period}"))
            return
        # Asking Discord about everyone on it can take longer than an answer may.
        await interaction.response.defer()
        asker = person_of(user)
        totals = await adding_up
        assert interaction.guild
        names = Names(interaction.guild, services.requester, Urgency.ASIDE)
        names.know(asker)

        async def best(without: Collection[int]) -> list[Rank]:
            return points.best_and_asker(totals, asker.id, without)

        ranks = await names.current(best)
        streaks = {r.user: await services.daily.streak(guild, today, r.user) for r in ranks}
        with speaking(services.language(guild, spoken())):
            view = records.leaderboard(period, asker, ranks, streaks)
        await interaction.edit_original_response(view=view, allowed_mentions=NO_PINGS)

    @app_commands.command(
        name="forget-me",
        description="Erase your records on this server at once, for good, and leave your game",
    )
    @answered
    async def forget_me(self, interaction: discord.Interaction) -> None:
        await interaction.response.defer(ephemeral=True)
        erased = await self._erase(interaction.user.id, place(interaction)[0])
        await interaction.edit_original_response(view=records.receipt(erased))

    async def _forget_everywhere(self, press: Press) -> None:
        await press.interaction.response.defer()
        erased = await self._erase(press.interaction.user.id, None)
        await press.interaction.edit_original_response(view=records.receipt(erased))

    async def _erase(self, user: int, guild: int | None) -> records.Erased:
        """It takes many saves, so after a failed one it is not true that nothing has changed."""
        try:
            return await self._erase_in_steps(user, guild)
        except (Refusal, sqlite3.OperationalError, OSError) as error:
            log.error("An erasure was cut short: %s", error)
            raise Refusal(RecordsWhy.ERASURE_UNFINISHED) from None

    async def _erase_in_steps(self, user: int, guild: int | None) -> records.Erased:
        db, seats, cleaned = self.services.db, [], 0
        for server, game in await erasure.games_naming(db, user, guild):
            if table := await self.services.tables.recall(server, game):
                if not table.game.ending and table.game.roster.get(user):
                    seats.append(table.game.venue.home)
                await table.submit(Forget(user))
                cleaned += 1
        await take_role_back(self.services, user, guild)
        # Last, because a game writes its players' tallies whenever it is saved.
        async with self.services.player_locks.of(user):
            await self.services.daily.note_words_used(user, guild)
            await withdraw_all(self.services, user, guild)
            tallied, days, unreadable, clues = await erasure.erase_player(db, user, guild)
        return records.Erased(guild is None, tallied, days, cleaned + unreadable, seats, clues)
