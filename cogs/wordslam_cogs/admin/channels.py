"""Where teams play, and whether the bot may."""

from collections.abc import Iterator

import discord
from discord import app_commands

from wordslam.delivery import permissions
from wordslam.games.refusal import Refusal, Why
from wordslam.games.venue import Venue
from wordslam.screens.text import lines, say
from wordslam.store import rooms
from wordslam_cogs.base import GameCog, place, require_admin, text_channel
from wordslam_cogs.boundary import answered, whisper
from wordslam_cogs.hosting import venue_for


class Channels(GameCog):
    @app_commands.command(
        description="Give the teams of games opened here a channel each, or none for threads"
    )
    @app_commands.describe(blue="Blue's channel", orange="Orange's channel")
    @answered
    async def channels(
        self,
        interaction: discord.Interaction,
        blue: discord.TextChannel | None = None,
        orange: discord.TextChannel | None = None,
    ) -> None:
        require_admin(interaction)
        home, db = text_channel(interaction), self.services.db
        if blue is None and orange is None:
            await rooms.unmap(db, home.id)
            done = say("admin.unmapped")
        elif blue and orange and len({home.id, blue.id, orange.id}) == 3:
            await rooms.map_teams(db, home.guild.id, home.id, blue.id, orange.id)
            done = say("admin.mapped", blue=blue.id, orange=orange.id)
        else:
            raise Refusal(Why.BAD_MAPPING)
        await whisper(
            interaction, lines(done, *_findings(home.guild, await venue_for(db, home.id)))
        )

    @app_commands.command(
        description="Check that the bot has what it needs for games in this channel"
    )
    @answered
    async def check(self, interaction: discord.Interaction) -> None:
        require_admin(interaction)
        guild = interaction.guild
        assert guild is not None
        table = self.services.tables.at(*place(interaction))
        if table and not table.game.ending:
            venue = table.game.venue
        else:
            venue = await venue_for(self.services.db, text_channel(interaction).id)
        mapped = {team.value: room for team, room in venue.rooms.items()}
        uses = say("admin.uses_threads" if venue.threads else "admin.uses_channels", **mapped)
        no_chat = not interaction.client.intents.message_content and say("admin.no_chat")
        await whisper(interaction, lines(uses, *_findings(guild, venue), no_chat))


def _findings(guild: discord.Guild, venue: Venue) -> Iterator[str]:
    yield from permissions.problems(guild, venue) or [say("admin.all_good")]
    for channel in permissions.cannot_delete_in(guild, venue):
        yield say("admin.cannot_delete", channel=channel)
