"""Every table: finding one, opening one, and keeping them out of each other's way."""

import asyncio
from collections.abc import Callable, Iterator

from wordslam.games import rules
from wordslam.games.course import Ending
from wordslam.games.moves import Close, Leave, Restarted, Tick
from wordslam.games.refusal import Refusal, Why
from wordslam.games.rules import Game
from wordslam.games.tally import Tally
from wordslam.store import games
from wordslam.store.database import Database
from wordslam.tables.table import Table, now

# A finished game stays this long after its last move, for Rematch and undo.
_KEEP_SECONDS = 2 * 24 * 60 * 60


class Tables:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._by_guild: dict[int, list[Table]] = {}
        self.on_change: Callable[[Table, bool], None] = lambda table, chatter: None
        """Called after a change is saved, and told whether it was only an overheard guess."""

    def __iter__(self) -> Iterator[Table]:
        return iter([table for tables in self._by_guild.values() for table in tables])

    def get(self, guild_id: int, game_id: int) -> Table | None:
        return next((t for t in self._by_guild.get(guild_id, ()) if t.id == game_id), None)

    def using(self, guild_id: int, channel_id: int) -> list[Table]:
        """The games of a channel: finished ones from the oldest, then any that is running."""
        tables = (
            t for t in self._by_guild.get(guild_id, ()) if channel_id in t.game.venue.channels
        )
        return sorted(tables, key=lambda table: not table.game.ending)

    def at(self, guild_id: int, channel_id: int) -> Table | None:
        return next(reversed(self.using(guild_id, channel_id)), None)

    def running(self, guild_id: int) -> list[Table]:
        return [table for table in self._by_guild.get(guild_id, ()) if not table.game.ending]

    def seat_of(self, guild_id: int, user: int) -> Table | None:
        return next((t for t in self.running(guild_id) if t.game.roster.get(user)), None)

    async def last_played(self, guild_id: int) -> dict[str, float]:
        """When the server last saw each word. Those dealt in its running games count as now."""
        dealt = (word for table in self.running(guild_id) for word in rules.words_dealt(table.game))
        return await games.last_played(self._db, guild_id) | dict.fromkeys(dealt, now())

    async def restore(self) -> None:
        for saved in await games.load_all(self._db):
            await self._add(saved.id, saved.guild_id, saved.game).submit(Restarted(saved.saved_at))
        await self._prune()

    async def open(self, game_id: int, guild_id: int, lobby: Game) -> Table:
        stale = [
            table
            for table in self.running(guild_id)
            if _shared_channel(table.game, lobby) and rules.is_replaceable(table.game, now())
        ]
        others = [table for table in self.running(guild_id) if table not in stale]
        _check_free(others, lobby, {player.id for player in lobby.roster.players})
        # Listed before the first await, so that a second /slam finds the channel taken.
        table = self._add(game_id, guild_id, lobby)
        try:
            await asyncio.gather(*(old.submit(Close(Ending.REPLACED)) for old in stale))
            await games.save(self._db, games.Saved(game_id, guild_id, lobby, now()))
        except Exception:
            self._by_guild[guild_id].remove(table)
            raise
        _leave_paused(others, lobby)
        table.tell(Tick())
        await self._prune()
        return table

    async def close(self) -> None:
        for table in self:
            await table.close()

    def _add(self, game_id: int, guild_id: int, game: Game) -> Table:
        table = Table(game_id, guild_id, game, self._commit)
        self._by_guild.setdefault(guild_id, []).append(table)
        return table

    async def _commit(self, table: Table, after: Game) -> None:
        before = table.game
        if after is before:
            return
        chatter = rules.only_chatter(before, after)
        if not chatter:
            others = [other for other in self.running(table.guild_id) if other is not table]
            newcomers = _seated(after) - _seated(before)
            if newcomers:
                _check_free(others, after, newcomers)
            await games.save(
                self._db,
                games.Saved(table.id, table.guild_id, after, now()),
                rules.words_seen(after) - rules.words_seen(before),
                _new_tallies(before, after),
            )
            if newcomers:
                _leave_paused(others, after)
        table.game = after
        self.on_change(table, chatter)

    async def _prune(self) -> None:
        for table in self:
            if table.game.ending and now() - table.game.touched > _KEEP_SECONDS:
                if table in (tables := self._by_guild[table.guild_id]):
                    tables.remove(table)
                await games.delete(self._db, table.id)


def _seated(game: Game) -> set[int]:
    return set() if game.ending else {player.id for player in game.roster.players}


def _new_tallies(before: Game, after: Game) -> list[Tally]:
    earlier = {tally.user: tally for tally in rules.tallies(before)}
    # Undoing a player's only result leaves them with no tally, and their row must say so.
    latest = {user: Tally(user, old.name, old.kind) for user, old in earlier.items()}
    latest |= {tally.user: tally for tally in rules.tallies(after)}
    return [tally for user, tally in latest.items() if tally != earlier.get(user)]


def _shared_channel(one: Game, other: Game) -> int | None:
    return next((c for c in other.venue.channels if c in one.venue.channels), None)


def _check_free(others: list[Table], game: Game, newcomers: set[int]) -> None:
    """One game to a channel, and one seat to a player."""
    for other in others:
        if channel := _shared_channel(other.game, game):
            raise Refusal(Why.CHANNEL_BUSY, channel=channel)
    for other in others:
        if newcomers & _seated(other.game) and not other.game.pause:
            why = Why.SEATED_ELSEWHERE if len(newcomers) == 1 else Why.PLAYER_ELSEWHERE
            raise Refusal(why, channel=other.game.venue.home)


def _leave_paused(others: list[Table], game: Game) -> None:
    for other in others:
        for player in other.game.roster.players:
            if game.roster.get(player.id):
                other.tell(Leave(player.actor))
