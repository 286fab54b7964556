"""Statistics, and erasing them."""

import discord
from discord import app_commands

from wordslam.games.moves import Forget
from wordslam.screens import records
from wordslam.screens.languages import speaking
from wordslam.screens.text import say
from wordslam.store import erasure, tallies
from wordslam_cogs.base import GameCog, Press, place
from wordslam_cogs.error_handler import answered, reply_privately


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
        found = await tallies.records(self.services.db, place(interaction)[0], who.id)
        view = records.stats(who.display_name, found)
        await interaction.response.send_message(view=view, ephemeral=True)

    @app_commands.command(description="Show everyone this server's best players")
    @answered
    async def leaderboard(self, interaction: discord.Interaction) -> None:
        guild, _ = place(interaction)
        if not (ranks := await tallies.ranks(self.services.db, guild)):
            await reply_privately(interaction, say("leaderboard.empty"))
            return
        with speaking(self.services.dispatcher.language(guild)):
            view = records.leaderboard(ranks, interaction.user.id)
        await interaction.response.send_message(view=view)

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
        tallied, unreadable = await erasure.erase_player(db, user, guild)
        return records.Erased(guild is None, tallied, cleaned + unreadable, seats)
