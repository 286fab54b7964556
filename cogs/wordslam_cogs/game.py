"""/game: the game in this channel."""

from collections.abc import Callable
from typing import Literal

import discord
from discord import app_commands

from wordslam.games.slam import actions as do
from wordslam.games.slam import views
from wordslam.games.slam.roster import Actor, Team
from wordslam.games.slam.state import Match
from wordslam.screens import lobby
from wordslam.screens.layout import team_name
from wordslam.screens.text import plain, say
from wordslam_cogs import hosting
from wordslam_cogs.base import GameCog, actor, place
from wordslam_cogs.boundary import answered, whisper


class Game(GameCog):
    game = app_commands.Group(name="game", description="The game in this channel")

    @game.command(description="Take a seat, or change team in the lobby")
    @app_commands.describe(team="Left out, you join the smaller team")
    @answered
    async def join(
        self, interaction: discord.Interaction, team: Literal["blue", "orange"] | None = None
    ) -> None:
        table, by = self.find(interaction)
        seated = table.game.roster.get(by.id)
        if seated and not team and not isinstance(table.game, Match):
            await table.submit(do.SwitchTeam(by))
        else:
            await hosting.join(self.services, interaction, table, Team(team) if team else None)
        joined = table.game.roster.require(by.id).team
        await whisper(interaction, say("done.joined", team=team_name(joined)))

    @game.command(description="Give up your seat, wherever in this server it is")
    @answered
    async def leave(self, interaction: discord.Interaction) -> None:
        table = self.services.tables.seat_of(place(interaction)[0], interaction.user.id)
        table = table or self.find(interaction)[0]
        await table.submit(do.Leave(actor(interaction, table.game.venue)))
        await whisper(interaction, say("done.left"))

    @game.command(description="Start the game (host or moderator)")
    @answered
    async def start(self, interaction: discord.Interaction) -> None:
        await hosting.start(self.services, interaction, self.find(interaction)[0])
        await whisper(interaction, say("done.started"))

    @game.command(description="As a leader, say that you know your word")
    @answered
    async def ready(self, interaction: discord.Interaction) -> None:
        table, by = self.find(interaction)
        await table.submit(do.Ready(by))
        await self.services.courier.desks.show(interaction, table)

    @game.command(description="Show the score, the teams and who leads next")
    @answered
    async def status(self, interaction: discord.Interaction) -> None:
        table, _ = self.find(interaction)
        view = lobby.status(table.id, views.public(table.game))
        await interaction.response.send_message(view=view, ephemeral=True)

    @game.command(description="Stop the clocks")
    @answered
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._play(interaction, do.PauseGame, say("done.paused"))

    @game.command(description="Continue a paused game")
    @answered
    async def resume(self, interaction: discord.Interaction) -> None:
        await self._play(interaction, do.Resume, say("done.resumed"))

    @game.command(description="Undo the last result and play that round again (host or moderator)")
    @answered
    async def undo(self, interaction: discord.Interaction) -> None:
        # A rematch's lobby may already stand where the wrong call was made.
        tables = self.services.tables.using(*place(interaction))
        played = [table for table in tables if isinstance(table.game, Match)]
        table = played[-1] if played else self.find(interaction)[0]
        await table.submit(do.UndoResult(actor(interaction, table.game.venue)))
        await whisper(interaction, say("done.undone"))

    @game.command(description="Remove a player from the game (host or moderator)")
    @app_commands.describe(player="Who to remove")
    @answered
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        done = say("done.kicked", name=plain(player.display_name))
        await self._play(interaction, lambda by: do.Kick(by, player.id), done)

    @game.command(description="End the game now (host or moderator)")
    @answered
    async def stop(self, interaction: discord.Interaction) -> None:
        await self._play(interaction, do.Stop, say("done.stopped"))

    async def _play(
        self, interaction: discord.Interaction, move: Callable[[Actor], do.Move], done: str
    ) -> None:
        table, by = self.find(interaction)
        await table.submit(move(by))
        await whisper(interaction, done)
