"""Starting a drop-in run, by command or by Rematch."""

from random import Random

import discord

from wordslam.delivery import permissions
from wordslam.games.moves import Look
from wordslam.games.refusal import Why
from wordslam.games.slam import runs
from wordslam.games.slam.formats import Format
from wordslam.games.slam.roster import Roster
from wordslam.games.slam.settings import Settings
from wordslam.games.slam.state import Match
from wordslam.games.venue import Venue
from wordslam.packs import mixing
from wordslam.steps import in_turns
from wordslam.store import run_records
from wordslam.tables.table import now
from wordslam_cogs import hosting, pack_choice
from wordslam_cogs.base import Action, Services, home_channel


async def start(
    services: Services,
    interaction: discord.Interaction,
    format: Format,
    settings: Settings,
    earlier: Roster | None = None,
) -> None:
    home = home_channel(interaction)
    guild, venue = home.guild, Venue.one_channel(home.id)
    caller = services.actor(interaction, venue)
    adult = permissions.is_adult(guild, venue)
    pack = await pack_choice.choose_pack(
        services, interaction, settings.packs, settings.theme, adult=adult
    )
    record = await run_records.load(services.db, guild.id, home.id, format)
    last_played = await services.tables.last_played(guild.id)
    run = runs.begin(
        format,
        caller,
        home.id,
        settings,
        await in_turns(mixing.shortlist(pack, last_played)),
        last_played,
        Random(),
        now(),
        record=record,
        earlier=earlier,
    )
    table = await hosting.open_lobby(services, interaction, run)
    if run.roster.leaders:
        await table.submit(Look(caller))
        services.panels.bring_down(interaction, table)


async def start_again(action: Action, earlier: Match) -> None:
    current = action.services.tables.at(action.table.guild_id, earlier.venue.home)
    taken = current and not current.game.ending and current.game.roster.rules.why_channel_is_taken
    if taken is Why.RUN_UNDER_WAY:
        # Somebody else was first.
        return
    earlier.rules.check_rematch(earlier.roster, action.by)
    await start(
        action.services, action.interaction, earlier.format, earlier.settings, earlier.roster
    )
