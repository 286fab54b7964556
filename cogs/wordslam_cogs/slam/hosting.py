"""Opening, joining and starting Word Slam, for commands and buttons alike."""

import secrets

import discord
from msgspec.structs import replace

from wordslam.clues import guesser
from wordslam.clues.cards import Pack
from wordslam.delivery import permissions
from wordslam.delivery.channels import Home
from wordslam.errors import Refusal
from wordslam.games import attendance
from wordslam.games.moves import Join
from wordslam.games.people import OwnWord, Person
from wordslam.games.refusal import Why
from wordslam.games.slam import bot_seats, own_words
from wordslam.games.slam.lobby import check_start, newcomer_needs_threads, regroup
from wordslam.games.slam.moves import Start, SwitchTeam
from wordslam.games.slam.roster import Roster
from wordslam.games.slam.settings import Settings, Supply
from wordslam.games.slam.state import Game, Lobby, Match
from wordslam.games.venue import Boards, Team, Venue
from wordslam.packs import mixing
from wordslam.screens.languages import speaking
from wordslam.screens.slam.lobby import boards_question
from wordslam.screens.text import lines, say
from wordslam.steps import in_turns
from wordslam.store import postings, rooms
from wordslam.store.tallies import best_score, own_best
from wordslam.tables.table import Table, now
from wordslam_cogs import hosting, pack_choice
from wordslam_cogs.base import Action, Services, home_channel
from wordslam_cogs.replies import acknowledge, reply_privately
from wordslam_cogs.slam import runs


def game_at(table: Table) -> Game:
    if not isinstance(table.game, Game):
        raise Refusal(Why.OTHER_GAME)
    return table.game


def default_settings(services: Services, guild_id: int, language: str | None = None) -> Settings:
    chosen = services.servers.chosen(guild_id)
    return replace(
        chosen.slam,
        packs=pack_choice.default_packs(services, guild_id, language),
        boards=chosen.boards,
    )


async def open_lobby(
    services: Services,
    interaction: discord.Interaction,
    settings: Settings,
    earlier: Action | None = None,
    *,
    shuffle: bool = False,
    bots: int = 0,
) -> None:
    """Seat the caller as host, along with the players of an earlier game."""
    home = home_channel(interaction)
    guild = home.guild
    lobby = await _empty_lobby(services, home, settings)
    private = lobby.settings.boards is Boards.PRIVATE
    adult = permissions.is_adult(guild, Venue.one_channel(home.id) if private else lobby.venue)
    pack = await pack_choice.choose_pack(
        services, interaction, settings.packs, settings.theme, adult=adult
    )
    host = services.actor(interaction, lobby.venue)
    returning = hosting.returning(earlier) if earlier else []
    roster = regroup(host, returning, secrets.randbits(64) if shuffle else None)
    for _ in range(bots):
        roster = bot_seats.add(roster, settings.skill)
    supply = await supply_of(interaction, pack, for_bots=bool(roster.bots))
    added = await _carried_over(earlier, roster) if earlier and lobby.takes_own_words else ()
    lobby = replace(lobby, roster=roster, supply=supply, own_words=added)
    await hosting.open_lobby(services, interaction, lobby, earlier)
    wanted = await hosting.venue_for(services.db, home.id)
    if not private and (problems := permissions.problems(guild, wanted)):
        await reply_privately(interaction, say("lobby.blocked", problems=lines(*problems)))


async def open_again(earlier: Action, shuffle: bool) -> None:
    services, game = earlier.services, earlier.table.game
    if isinstance(game, Match) and not game.rules.has_lobby:
        await runs.start_again(earlier, game)
        return
    usual = default_settings(services, earlier.table.guild_id, game.language)
    settings = game.next_settings if isinstance(game, Match) else usual
    await open_lobby(services, earlier.interaction, settings, earlier, shuffle=shuffle)


async def _carried_over(earlier: Action, roster: Roster) -> tuple[OwnWord, ...]:
    services, match = earlier.services, earlier.table.game
    if not (isinstance(match, Match) and match.own_words):
        return ()
    if (await postings.last_restore(services.db) or 0) > match.touched:
        # They may have been played since the backup.
        return ()
    last_played = await services.tables.last_played(earlier.table.guild_id)
    return own_words.carried_over(match, roster, last_played)


async def post_lobby(services: Services, home: Home, host: Person | None, game_id: int) -> Table:
    """Open a lobby with the server's defaults. Its host may not be there yet, so has no seat.

    With no host, the first to join becomes it.
    """
    settings = default_settings(services, home.guild.id)
    lobby = await _empty_lobby(services, home, settings)
    pack = await services.library.choose(home.guild.id, lobby.packs, adult=False)
    roster = attendance.hosted_without_seat(lobby.roster, host) if host else lobby.roster
    lobby = replace(lobby, roster=roster, supply=Supply.of(pack))
    table = await hosting.open_table(services, home, lobby, game_id)
    services.dispatcher.changed(table)
    return table


async def _empty_lobby(services: Services, home: Home, settings: Settings) -> Lobby:
    """As this channel would have it, before anybody is its host."""
    wanted = await hosting.venue_for(services.db, home.id)
    if wanted.threads and not settings.boards:
        settings = replace(settings, boards=await rooms.answered_boards(services.db, home.id))
    return Lobby(
        settings,
        first_game=not await services.servers.is_introduced(home.guild.id),
        takes_own_words=services.servers.chosen(home.guild.id).own_words,
        venue=wanted if _can_have_rooms(home.guild, wanted) else Venue.one_channel(home.id),
        roster=Roster(attendance.NO_HOST),
        touched=now(),
    )


async def supply_of(interaction: discord.Interaction, pack: Pack, *, for_bots: bool) -> Supply:
    if not for_bots or all(word.clue for word in pack.words):
        return Supply.of(pack)
    # Looking words up reads a large table through, however few they are.
    await acknowledge(interaction)
    known = await in_turns(guesser.can_know(pack.deck.language, pack.words))
    return Supply.of(pack, known_to_bots=known)


def _can_have_rooms(guild: discord.Guild, venue: Venue) -> bool:
    possible = not venue.threads or permissions.has_private_threads(guild, venue.home)
    return possible and not permissions.problems(guild, venue)


async def join(action: Action, team: Team | None) -> Team | None:
    interaction, table, by = action.interaction, action.table, action.by
    game = game_at(table)
    # The command changes a player's team. The button does not, or a double tap would.
    if isinstance(game, Lobby) and game.roster.get(by.id) and not (team or interaction.message):
        await table.submit(SwitchTeam(by))
    elif newcomer_needs_threads(game) and not interaction.permissions.send_messages_in_threads:
        raise Refusal(Why.CANNOT_USE_THREADS, channel=game.venue.home)
    else:
        action.services.dispatcher.readmit(table, by.id)
        await table.submit(Join(by, team))
    roster = game_at(table).roster
    return roster.rules.side(roster.require(by.id).team)


async def _score_to_beat(services: Services, guild_id: int, lobby: Lobby) -> int | None:
    players = [player.id for player in lobby.roster.people]
    kind = lobby.roster.record_kind(lobby.format).name
    if user := lobby.format.rules.best_of(lobby.roster.people):
        return await own_best(services.db, guild_id, kind, lobby.rounds, user)
    return await best_score(services.db, guild_id, kind, lobby.rounds, players)


async def start(action: Action, boards: Boards | None = None) -> None:
    """`boards` is the answer to the question that Start asks where a player could peek."""
    services, interaction, table, by = action.services, action.interaction, action.table, action.by
    lobby = check_start(game_at(table), by, now(), boards)
    home, here = home_channel(interaction), Venue.one_channel(lobby.venue.home)
    guild = home.guild
    hosting.require_permissions(guild, here)
    if table in services.starting:
        raise Refusal(Why.ALREADY_STARTED)
    if lobby.must_ask_about_boards and _can_have_rooms(guild, lobby.venue):
        question = boards_question(table.id, lobby.peekers)
        await interaction.response.send_message(view=question, ephemeral=True)
        return
    if boards:
        await rooms.remember_boards(services.db, guild.id, lobby.venue.home, boards)

    services.starting.add(table)
    threads: dict[Team, int] = {}
    try:
        await interaction.response.defer(ephemeral=True)
        await hosting.unseat_departed(action)
        lobby = check_start(game_at(table), by, now(), boards)
        venue = lobby.venue if lobby.wants_rooms and _can_have_rooms(guild, lobby.venue) else here
        adult = permissions.is_adult(guild, venue)
        pack = await services.library.choose(guild.id, lobby.packs, lobby.theme, adult=adult)
        best = await _score_to_beat(services, guild.id, lobby)
        if venue.threads:
            with speaking(services.language.of(table)):
                threads = await services.rooms.make_threads(home)
        last_played = await services.tables.last_played(guild.id)
        pack = await in_turns(mixing.shortlist(pack, last_played))
        team_rooms = threads if venue.threads else venue.rooms
        move = Start(
            by,
            team_rooms,
            pack,
            last_played,
            seed=secrets.randbits(128),
            best=best,
            rooms_refused=lobby.wants_rooms and not team_rooms,
            boards=boards,
            barred=await services.library.unnameable(guild.id),
            allows_own_words=services.servers.chosen(guild.id).own_words,
        )
        await table.submit(move)
    finally:
        services.starting.remove(table)
        # Start was refused, or a player left meanwhile and the game has no teams after all.
        for unused in set(threads.values()) - set(table.game.venue.channels):
            await services.rooms.give_back(unused)
