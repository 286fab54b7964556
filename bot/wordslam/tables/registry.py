"""Every table: finding one, opening one, and keeping them out of each other's way."""

import asyncio
import logging
import secrets
import sqlite3
from bisect import insort
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from operator import attrgetter

from wordslam.errors import Refusal
from wordslam.games import rules
from wordslam.games.attendance import NO_HOST
from wordslam.games.evening import Evening
from wordslam.games.lifecycle import Ending, Gathering, Halt
from wordslam.games.moves import (
    Close,
    Halted,
    Move,
    Redeal,
    Reserved,
    Restarted,
    Resume,
    Tick,
    Trigger,
)
from wordslam.games.people import Actor, is_user
from wordslam.games.refusal import Why
from wordslam.games.rules import Game
from wordslam.games.tally import Tally
from wordslam.packs import bundled
from wordslam.packs.library import Library
from wordslam.store import games, played_words
from wordslam.store.database import Database, is_disk_full
from wordslam.tables import evenings, seats
from wordslam.tables.table import ANY_CHANGE, Change, Table, not_saved, now

log = logging.getLogger(__name__)

# A finished game stays this long after its last move, for Rematch and undo.
_KEEP_SECONDS = 2 * 24 * 60 * 60
# It stays in memory this long after its last message, or after it was last asked for.
_LINGER_SECONDS = 20


class Tables:
    def __init__(self, db: Database, library: Library) -> None:
        self._db = db
        self._library = library
        self._by_guild: dict[int, list[Table]] = {}
        self._shown: dict[Table, set[int]] = {}
        self._leaving: dict[Table, asyncio.TimerHandle] = {}
        self.on_change: list[Callable[[Table, Change], None]] = []
        """Called after a change is saved."""

    def __iter__(self) -> Iterator[Table]:
        return iter([table for tables in self._by_guild.values() for table in tables])

    def get(self, guild_id: int, game_id: int) -> Table | None:
        return next((t for t in self._by_guild.get(guild_id, ()) if t.id == game_id), None)

    def using(self, guild_id: int, channel_id: int) -> list[Table]:
        """The games of a channel: finished ones from the oldest, then any that is running."""
        tables = [
            t for t in self._by_guild.get(guild_id, ()) if channel_id in t.game.venue.channels
        ]
        return tables if len(tables) < 2 else sorted(tables, key=lambda t: not t.game.ending)

    def at(self, guild_id: int, channel_id: int) -> Table | None:
        return next(reversed(self.using(guild_id, channel_id)), None)

    def of(self, guild_id: int) -> list[Table]:
        return list(self._by_guild.get(guild_id, ()))

    def running(self, guild_id: int) -> list[Table]:
        return [table for table in self._by_guild.get(guild_id, ()) if not table.game.ending]

    def seat_of(self, guild_id: int, user: int) -> Table | None:
        return next((t for t in self.running(guild_id) if t.game.roster.get(user)), None)

    def words_in_play(self, guild_id: int) -> set[str]:
        return {word for table in self.running(guild_id) for word in rules.words_seen(table.game)}

    async def last_played(self, guild_id: int) -> dict[str, float]:
        """When the server last saw each word. Those dealt in its running games count as now."""
        dealt = (word for table in self.running(guild_id) for word in rules.words_dealt(table.game))
        return await played_words.last_played(self._db, guild_id) | dict.fromkeys(dealt, now())

    async def withdraw_reserved(self, guild_id: int) -> None:
        """Take the server's reserved words out of its games. Call it when there are new ones."""
        reserved = await self._reserved(guild_id)
        for table in self.running(guild_id):
            table.tell(reserved)

    async def restore(self, check: Callable[[Table], object] = lambda table: None) -> None:
        """Load the games, paused. One that the rules or `check` trip over is set aside."""
        from_backup = await games.restored(self._db)
        for saved in await games.load_all(self._db):
            table = Table(saved.id, saved.guild_id, saved.game, self._commit)
            try:
                _rehearse(saved.game)
                check(table)
                self._list(table)
                redeal = await self._redeal(table) if saved.id in from_backup else None
                # On a full disk the game is paused all the same.
                with suppress(Refusal):
                    await table.submit(Restarted(saved.saved_at, redeal))
            except Exception:
                log.warning("Game %d is damaged", saved.id, exc_info=True)
                self._unlist(table)
                await table.close()
                await games.set_aside(self._db, saved.id)
        if from_backup:
            await games.mark_redealt(self._db)
        await self.prune()

    async def open(self, game_id: int, guild_id: int, lobby: Game) -> Table:
        stale = [
            table
            for table in self.running(guild_id)
            if seats.shared_channel(table.game, lobby) and rules.is_replaceable(table.game, now())
        ]
        others = [table for table in self.of(guild_id) if table not in stale]
        seats.check_free(others, lobby, seats.taken(lobby))
        # Listed before the first await, so that a second /slam finds the channel taken.
        table = self._list(Table(game_id, guild_id, lobby, self._commit))
        try:
            await asyncio.gather(*(old.submit(Close(Ending.REPLACED)) for old in stale))
            people = {lobby.roster.host, *seats.taken(lobby)} - {NO_HOST}
            await self._save(table, lobby, rules.words_seen(lobby), people=people)
        except Exception:
            self._unlist(table)
            raise
        seats.leave_paused(others, lobby)
        table.tell(Tick())
        if rules.is_running(lobby):
            await self.withdraw_reserved(guild_id)
        await self.prune()
        return table

    async def delivered(self, table: Table, game: Game, channel: int) -> None:
        """Note that a channel shows all of `game`. Once all do, a finished one leaves memory."""
        if not game.ending or table.game is not game or table.coming or table in self._leaving:
            return
        shown = self._shown.setdefault(table, set())
        shown.add(channel)
        if shown.issuperset(game.venue.channels):
            self._unlist_soon(table)
            with suppress(sqlite3.OperationalError):
                await games.put_away(self._db, table.id, game, game.touched + _KEEP_SECONDS)

    async def recall(self, guild_id: int, game_id: int) -> Table | None:
        """As `get`, but this also finds a finished game that has left memory."""
        if self.get(guild_id, game_id) is None:
            self._bring_back(await games.load(self._db, guild_id, game_id))
        return self.get(guild_id, game_id)

    async def recall_latest(self, guild_id: int, channel_id: int) -> None:
        """Have `using` and `at` include the channel's last game, unless the next has begun."""
        here = (table.game for table in self.using(guild_id, channel_id))
        if all(game.ending or isinstance(game, Gathering) for game in here):
            self._bring_back(await games.load_latest(self._db, guild_id, channel_id))

    async def evening(self, table: Table, *, adult: bool) -> Evening:
        """The evening that this finished match ends. `adult`: its channel is age-restricted."""
        others = self.using(table.guild_id, table.game.venue.home)
        return await evenings.up_to(self._db, self._library, table, others, adult=adult)

    async def prune(self) -> None:
        """Delete the games that ended long ago."""
        with suppress(sqlite3.OperationalError):
            for table in self:
                if table.game.ending and (expiry := table.game.touched + _KEEP_SECONDS) < now():
                    self._unlist(table)
                    await games.put_away(self._db, table.id, table.game, expiry)
            await games.delete_expired(self._db, now())

    async def drop(self, guild_id: int) -> None:
        """Stop and forget a server's tables. Their rows are the caller's to delete."""
        for table in self.of(guild_id):
            await table.close()
            self._unlist(table)

    async def close(self) -> None:
        await asyncio.gather(*(table.close() for table in self))
        for timer in self._leaving.values():
            timer.cancel()

    async def _reserved(self, guild_id: int) -> Reserved:
        return Reserved(await self._library.reserved(guild_id))

    async def _redeal(self, table: Table) -> Redeal | None:
        game, pack = table.game, None
        if game.ending or game.language is None:
            return None
        names = game.packs or [bundled.classic(game.language)]
        with suppress(Refusal):
            # They were allowed at Start, so adult ones are too.
            mixed = await self._library.choose(table.guild_id, names, game.theme, adult=True)
            pack = mixed if mixed.deck.language == game.language else None
        return Redeal(pack, await self.last_played(table.guild_id), secrets.randbits(128))

    def _list(self, table: Table) -> Table:
        insort(self._by_guild.setdefault(table.guild_id, []), table, key=attrgetter("id"))
        return table

    def _unlist(self, table: Table) -> None:
        self._keep_listed(table)
        if table in (tables := self._by_guild.get(table.guild_id, [])):
            tables.remove(table)
            if not tables:
                del self._by_guild[table.guild_id]

    def _bring_back(self, stored: list[games.Saved]) -> None:
        for game_id, guild_id, game, _ in stored:
            if game.ending and self.get(guild_id, game_id) is None:
                self._unlist_soon(self._list(Table(game_id, guild_id, game, self._commit)))

    def _unlist_soon(self, table: Table) -> None:
        loop = asyncio.get_running_loop()
        self._leaving[table] = loop.call_later(_LINGER_SECONDS, self._unlist, table)

    def _keep_listed(self, table: Table) -> None:
        self._shown.pop(table, None)
        if timer := self._leaving.pop(table, None):
            timer.cancel()

    async def _commit(self, table: Table, after: Game, trigger: Trigger) -> None:
        before = table.game
        if after is before:
            return
        if rules.is_running(after) and not rules.is_running(before):
            # Words may have been reserved while it was being dealt, or was not in memory.
            after = rules.step(after, await self._reserved(table.guild_id), now())
        change = Change(rules.only_chatter(before, after), rules.only_seen_by(before, after))
        if not change.chatter:
            if table not in self.of(table.guild_id):
                raise Refusal(Why.GAME_OVER)
            if change.only_seen_by is None:
                await self._save_public_change(table, after, trigger)
            else:
                await self._save(table, after)
        table.game = after
        self._changed(table, change)

    async def _save_public_change(self, table: Table, after: Game, trigger: Trigger) -> None:
        """Only this kind can seat somebody, bring a new word or add to the statistics."""
        before = table.game
        others = [other for other in self.of(table.guild_id) if other is not table]
        # A crash can come between joining one game and leaving a paused one.
        resumed = before.pause and not after.pause
        if newcomers := seats.taken(after) - (set() if resumed else seats.taken(before)):
            seats.check_free(others, after, newcomers)
        self._keep_listed(table)
        # A word counts as played when it is first seen, and again when it is named.
        words = rules.words_seen(after) ^ rules.words_seen(before)
        # A person gets into a game only through a move of their own.
        movers = {trigger.by.id} if isinstance(trigger, Move) else set()
        people = set(filter(is_user, movers - seats.taken(before)))
        await self._save(table, after, words, _new_tallies(before, after), people)
        if newcomers:
            seats.leave_paused(others, after)

    def _changed(self, table: Table, change: Change) -> None:
        for listener in self.on_change:
            listener(table, change)

    async def _save(
        self,
        table: Table,
        game: Game,
        words: Collection[str] = (),
        tallies: Sequence[Tally] = (),
        people: Collection[int] = (),
    ) -> None:
        table.coming = game
        try:
            saved = games.Saved(table.id, table.guild_id, game, now())
            await games.save(self._db, saved, words, tallies, people)
        except sqlite3.OperationalError as error:
            log.error("Game %d cannot be saved: %s", table.id, error)
            why = Halt.DISK_FULL if is_disk_full(error) else Halt.BROKEN
            # This pause is in memory only. After a restart the game is paused anyway.
            if (paused := rules.step(table.game, Halted(why), now())) is not table.game:
                table.game = paused
                self._changed(table, ANY_CHANGE)
            raise not_saved(error) from None
        finally:
            table.coming = None


def _rehearse(game: Game) -> None:
    """Try what is asked of every game, on a copy. One that breaks the rules' invariants raises."""
    rules.tallies(game)
    rules.words_seen(game)
    rules.words_dealt(game)
    if game.ending:
        return
    host = Actor(game.roster.host, game.roster.host_name)
    # Only a game that needs no seats goes on after its host has left with nobody to follow them.
    # A game night's lobby may have had none yet.
    awaits_host = isinstance(game, Gathering) and not game.roster.people
    if not (host.name or game.roster.hears(host.id) or awaits_host):
        raise ValueError("the game has no host")
    with suppress(Refusal):
        game = rules.step(game, Resume(host), now())
    rules.step(game, Tick(), rules.deadline(game) or now())


def _new_tallies(before: Game, after: Game) -> list[Tally]:
    earlier = {tally.user: tally for tally in rules.tallies(before)}
    # Undoing a player's only result leaves them with no tally, and their row must say so.
    latest = {user: Tally(user, old.name, old.kind) for user, old in earlier.items()}
    latest |= {tally.user: tally for tally in rules.tallies(after)}
    return [tally for user, tally in latest.items() if tally != earlier.get(user)]
