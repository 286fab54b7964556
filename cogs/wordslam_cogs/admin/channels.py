"""Where teams play, and whether the bot may."""

from collections.abc import Iterable, Iterator

import discord
from discord import app_commands

from wordslam.delivery import channels, permissions
from wordslam.delivery.rooms import overwrites
from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.games.venue import Boards, Venue
from wordslam.screens import slowmode
from wordslam.screens.layout import in_messages
from wordslam.screens.text import listed, say
from wordslam.store import rooms
from wordslam_cogs.base import GameCog, home_channel, place, require_admin
from wordslam_cogs.error_handler import answered
from wordslam_cogs.hosting import venue_for
from wordslam_cogs.replies import reply_privately

_MEMBERS_A_LINE = 20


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
        home, db = home_channel(interaction), self.services.db
        if blue is None and orange is None:
            await rooms.unmap(db, home.id)
            threads = permissions.has_private_threads(home.guild, home.id)
            done = say("admin.unmapped" if threads else "admin.uses_private_boards")
        elif blue and orange and len({home.id, blue.id, orange.id}) == 3:
            await rooms.map_teams(db, home.guild.id, home.id, blue.id, orange.id)
            done = say("admin.mapped", blue=blue.id, orange=orange.id)
        else:
            raise Refusal(Why.BAD_MAPPING)
        self.services.dispatcher.catch_up(home.guild.id)
        await _tell(interaction, done, *_findings(home.guild, await venue_for(db, home.id)))

    @app_commands.command(description="List the permissions that the bot is missing, and where")
    @answered
    async def check(self, interaction: discord.Interaction) -> None:
        require_admin(interaction)
        guild, db = interaction.guild, self.services.db
        assert guild is not None
        table = self.services.tables.at(*place(interaction))
        here = await venue_for(db, table.game.venue.home if table else _home(interaction))
        venues = [here]
        if table and not table.game.ending:
            # It keeps the channels that it began with.
            venues.append(table.game.venue)
        for home in await rooms.homes_with_mapping(db, guild.id):
            if channels.find(guild, home):
                venues.append(await venue_for(db, home))
        # Discord sends no event for some repairs, such as the bot's owner switching on 2FA.
        self.services.dispatcher.catch_up(guild.id)
        await _tell(
            interaction,
            _where_teams_play(
                guild,
                here,
                self.services.servers.chosen(guild.id).boards,
                await rooms.answered_boards(db, here.home),
            ),
            *_findings(guild, *venues),
            *_about_two_factor(interaction.client, guild),
            *_about_chat(interaction.client),
            *_about_intents(interaction.client),
            say("admin.no_administrator"),
        )


def _home(interaction: discord.Interaction) -> int:
    """The channel to check. In a team's thread, it is the one where its games are opened."""
    channel = interaction.channel
    if isinstance(channel, discord.Thread) and channels.is_team_thread(channel):
        return channel.parent_id
    return home_channel(interaction).id


def _where_teams_play(
    guild: discord.Guild, venue: Venue, boards: Boards | None, answered: Boards | None
) -> str:
    if boards is Boards.PRIVATE:
        return say("admin.prefers_private_boards")
    if not boards and venue.threads and answered is Boards.PRIVATE:
        return say("admin.answered_private_boards")
    if venue.rooms:
        return say(
            "admin.uses_channels", **{team.value: room for team, room in venue.rooms.items()}
        )
    if permissions.can_have_threads(guild, venue.home):
        return say("admin.uses_threads")
    if permissions.has_private_threads(guild, venue.home):
        return say("admin.lacks_threads")
    return say("admin.uses_private_boards")


def _findings(guild: discord.Guild, *venues: Venue) -> list[str]:
    required = permissions.problems(guild, *venues) or [say("admin.all_good")]
    return [
        *required,
        *permissions.wishes(guild, *venues),
        *slowmode.warnings(permissions.slowmodes(guild, *venues)),
        *_own_overwrites(guild, venues),
    ]


def _own_overwrites(guild: discord.Guild, venues: Iterable[Venue]) -> Iterator[str]:
    for room in dict.fromkeys(room for venue in venues for room in venue.rooms.values()):
        if isinstance(channel := guild.get_channel(room), discord.TextChannel):
            members = [
                f"<@{user}>"
                for user, overwrite in overwrites.by_player(channel).items()
                if user != guild.me.id and not overwrites.is_settable(channel, overwrite)
            ]
            for some in discord.utils.as_chunks(members, _MEMBERS_A_LINE):
                yield say("wish.own_overwrite", channel=room, members=listed(some))


def _about_two_factor(client: discord.Client, guild: discord.Guild) -> Iterator[str]:
    required = guild.mfa_level is discord.MFALevel.require_2fa
    if required and client.user and not client.user.mfa_enabled:
        yield say("wish.two_factor")


def _about_chat(client: discord.Client) -> Iterator[str]:
    if not client.intents.message_content:
        granted = permissions.may_read_chat(client.application_flags)
        yield say("wish.chat_off" if granted else "wish.chat_not_granted")


def _about_intents(client: discord.Client) -> Iterator[str]:
    """Our own bot has both."""
    if not client.intents.voice_states:
        yield say("wish.no_calls")
    if not client.intents.guild_scheduled_events:
        yield say("wish.no_events")


async def _tell(interaction: discord.Interaction, *report: str) -> None:
    for text in in_messages(report):
        await reply_privately(interaction, text)
