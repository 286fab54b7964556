"""/game: the game in this channel."""

from collections.abc import Callable
from typing import Literal

import discord
from discord import app_commands

from wordslam.delivery.members import name_of
from wordslam.games import moves
from wordslam.games.lifecycle import Gathering
from wordslam.games.people import Actor
from wordslam.games.venue import Team
from wordslam.screens.layout import team_name
from wordslam.screens.text import plain, say
from wordslam_cogs.base import GameCog, place
from wordslam_cogs.error_handler import answered
from wordslam_cogs.replies import reply_privately


class Game(GameCog):
    game = app_commands.Group(name="game", description="The game in this channel")

    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        """Runs before each command, and loads the channel's last game if it has left memory."""
        if interaction.guild_id and interaction.channel_id:
            await self.services.tables.recall_latest(interaction.guild_id, interaction.channel_id)
        return True

    @game.command(description="Take a seat, or change team in the lobby")
    @app_commands.describe(team="Left out, you join the smaller team")
    @answered
    async def join(
        self, interaction: discord.Interaction, team: Literal["blue", "orange"] | None = None
    ) -> None:
        side = await self.find(interaction).join(Team(team) if team else None)
        if not interaction.response.is_done():
            joined = say("done.joined", team=team_name(side)) if side else say("done.seated")
            await reply_privately(interaction, joined)

    @game.command(description="Give up your seat, wherever in this server it is")
    @answered
    async def leave(self, interaction: discord.Interaction) -> None:
        table = self.services.tables.seat_of(place(interaction)[0], interaction.user.id)
        table = table or self.find(interaction).table
        await table.submit(moves.Leave(self.services.actor(interaction, table.game.venue)))
        hosts = not table.game.ending and table.game.roster.host == interaction.user.id
        await reply_privately(interaction, say("done.left_as_host" if hosts else "done.left"))

    @game.command(description="Start the game (host or moderator)")
    @answered
    async def start(self, interaction: discord.Interaction) -> None:
        action = self.find(interaction)
        await action.handlers.start(action)
        if interaction.response.type is not discord.InteractionResponseType.channel_message:
            await reply_privately(interaction, say("done.started"))

    @game.command(description="Say that you know your word and are ready to explain it")
    @answered
    async def ready(self, interaction: discord.Interaction) -> None:
        action = self.find(interaction)
        await action.answer_with_panel(moves.Ready(action.by))

    @game.command(description="Show the score, the teams and who leads next")
    @answered
    async def status(self, interaction: discord.Interaction) -> None:
        table = self.find(interaction).table
        await reply_privately(interaction, self.services.dispatcher.screens(table).status())

    @game.command(description="Stop the clocks")
    @answered
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._play(interaction, moves.PauseGame, say("done.paused"))

    @game.command(description="Continue a paused game")
    @answered
    async def resume(self, interaction: discord.Interaction) -> None:
        self.services.dispatcher.check_resumable(self.find(interaction).table)
        await self._play(interaction, moves.Resume, say("done.resumed"))

    @game.command(description="Undo the last result and play that round again (host or moderator)")
    @answered
    async def undo(self, interaction: discord.Interaction) -> None:
        # A rematch's lobby may already stand where the wrong call was made.
        tables = self.services.tables.using(*place(interaction))
        played = [table for table in tables if not isinstance(table.game, Gathering)]
        table = played[-1] if played else self.find(interaction).table
        await table.submit(moves.UndoResult(self.services.actor(interaction, table.game.venue)))
        await reply_privately(interaction, say("done.undone"))

    @game.command(description="Remove a player from the game (host or moderator)")
    @app_commands.describe(player="Who to remove")
    @answered
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        done = say("done.kicked", name=plain(name_of(player)))
        await self._play(interaction, lambda by: moves.Kick(by, player.id), done)

    @game.command(description="Let a removed player join again (host or moderator)")
    @app_commands.describe(player="Who to let back")
    @answered
    async def unkick(self, interaction: discord.Interaction, player: discord.User) -> None:
        done = say("done.unkicked", name=plain(name_of(player)))
        await self._play(interaction, lambda by: moves.Unkick(by, player.id), done)

    @game.command(description="End the game now (host or moderator)")
    @answered
    async def stop(self, interaction: discord.Interaction) -> None:
        await self._play(interaction, moves.Stop, say("done.stopped"))

    async def _play(
        self, interaction: discord.Interaction, move: Callable[[Actor], moves.Move], done: str
    ) -> None:
        action = self.find(interaction)
        await action.table.submit(move(action.by))
        await reply_privately(interaction, done)
