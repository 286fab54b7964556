"""Statistics, and erasing them."""

from datetime import date, timedelta
from functools import partial
from typing import Literal, TypeAlias

import discord
from discord import app_commands
from discord.utils import time_snowflake

from wordslam.delivery.names import Names
from wordslam.games.moves import Forget
from wordslam.games.people import Person
from wordslam.screens import records
from wordslam.screens.languages import speaking
from wordslam.screens.layout import NO_PINGS
from wordslam.screens.posts import Urgency
from wordslam.screens.text import say
from wordslam.store import erasure, tallies
from wordslam_cogs.base import GameCog, Press, name_of, place
from wordslam_cogs.error_handler import answered, reply_privately
from wordslam_cogs.left.posting import withdraw_all

Period: TypeAlias = Literal["week", "month", "all"]


class Records(GameCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.services.on_press[records.FORGET_EVERYWHERE] = self._forget_everywhere

    @app_commands.command(description="Wins, guesses, rounds led and best times on this server")
    @app_commands.describe(player="Whose statistics; left out, your own")
    @answered
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        who = player or interaction.user
        daily, (guild, _) = self.services.daily, place(interaction)
        view = records.stats(
            who.display_name,
            await tallies.records(self.services.db, guild, who.id),
            await daily.record(guild, await daily.today(guild), who.id),
        )
        await interaction.response.send_message(view=view, ephemeral=True)

    @app_commands.command(description="Show everyone this server's best players")
    @app_commands.describe(period="This week, this month or, if left out, all time")
    @answered
    async def leaderboard(self, interaction: discord.Interaction, period: Period = "all") -> None:
        services, user, (guild, _) = self.services, interaction.user, place(interaction)
        today = await services.daily.today(guild)
        since = self._first_game(guild, today, period)
        ranks = partial(tallies.ranks, services.db, guild, user.id, since)
        drop_in = partial(tallies.drop_in_points, services.db, guild, user.id, since)
        streaks = partial(services.daily.streaks, guild, today, user.id)
        if not (await streaks() or await ranks() or await drop_in()):
            await reply_privately(interaction, say(f"leaderboard.empty_{period}"))
            return
        # Asking Discord about everyone on it can take longer than an answer may.
        await interaction.response.defer()
        asker = Person(user.id, name_of(user))
        assert interaction.guild
        names = Names(interaction.guild, services.requester, Urgency.ASIDE)
        names.know(asker)
        lists = (
            await names.current(ranks),
            await names.current(drop_in),
            await names.current(streaks),
        )
        with speaking(services.language(guild)):
            view = records.leaderboard(period, asker, *lists)
        await interaction.edit_original_response(view=view, allowed_mentions=NO_PINGS)

    def _first_game(self, guild: int, today: date, period: Period) -> int:
        """A game has the id of the interaction that opened it, and Discord's ids tell the time."""
        if period == "all":
            return 0
        days_in = today.weekday() if period == "week" else today.day - 1
        return time_snowflake(self.services.servers.start_of(guild, today - timedelta(days_in)))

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
        db, seats, cleaned = self.services.db, [], 0
        for server, game in await erasure.games_naming(db, user, guild):
            if table := await self.services.tables.recall(server, game):
                if not table.game.ending and table.game.roster.get(user):
                    seats.append(table.game.venue.home)
                await table.submit(Forget(user))
                cleaned += 1
        # Last, because a game writes its players' tallies whenever it is saved.
        async with self.services.daily.forgetting(user, guild):
            await withdraw_all(self.services, user, guild)
            tallied, days, unreadable = await erasure.erase_player(db, user, guild)
        return records.Erased(guild is None, tallied, days, cleaned + unreadable, seats)
