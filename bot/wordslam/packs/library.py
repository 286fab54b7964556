"""The packs that a server can play: the bundled ones and its own. Only the bundled stay loaded."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from wordslam.games.cards import Pack
from wordslam.games.refusal import Refusal, Why
from wordslam.packs import bundled, mixing, naming
from wordslam.packs.blocklist import Blocklist
from wordslam.packs.limits import MOST_PACKS, MOST_WORDS
from wordslam.packs.problems import PackProblem
from wordslam.packs.reader import isolation
from wordslam.packs.reader.question import ColumnQuestion
from wordslam.packs.reader.reading import Reading
from wordslam.store import packs as stored
from wordslam.store.daily import DailyWords
from wordslam.store.database import Database
from wordslam.store.packs import PackSummary
from wordslam.words.folding import spelling_key


class Imported(NamedTuple):
    reading: Reading
    replaced: PackSummary | None


class Library:
    """`adult` says whether every channel of the game is age-restricted."""

    def __init__(self, db: Database, daily: DailyWords) -> None:
        self._db = db
        self._daily = daily
        self.blocklist = Blocklist(db)
        # One file at a time bounds the memory, and two imports cannot both take the last place.
        self._importing = asyncio.Lock()

    async def own(self, guild_id: int) -> list[PackSummary]:
        return await stored.summaries(self._db, guild_id)

    async def offered(self, guild_id: int, *, adult: bool) -> list[str]:
        return [summary.name for summary in await self._summaries(guild_id, adult=adult)]

    async def complete(self, guild_id: int, typed: str, *, adult: bool) -> list[str]:
        return mixing.complete_names(typed, await self._summaries(guild_id, adult=adult))

    async def choose(self, guild_id: int, names: Sequence[str], *, adult: bool) -> Pack:
        """The named packs as one, without the server's blocked words and today's daily words.

        However many are named, a game draws on no more words than one pack may hold.
        """
        summaries = await self._find(guild_id, names, adult=adult)
        own = [summary for summary in summaries if summary.name not in bundled.names()]
        shares = mixing.shares(own, MOST_WORDS)
        packs = [
            await self._load(guild_id, summary, shares.get(summary.name)) for summary in summaries
        ]
        blocked = await self.blocklist.words(guild_id)
        daily = set(map(spelling_key, await self._daily.words_today(guild_id)))
        if own:  # These can be large enough to hold up the event loop.
            return await asyncio.to_thread(mixing.mix, packs, blocked, daily)
        return mixing.mix(packs, blocked, daily)

    async def has_word(self, guild_id: int, word: str) -> bool:
        """Whether any pack that the server can play holds it."""
        for summary in await self._summaries(guild_id, adult=True):
            if await asyncio.to_thread(_holds, await self._load(guild_id, summary), word):
                return True
        return False

    async def whole(self, guild_id: int, name: str, *, adult: bool) -> Pack:
        """A pack as it was imported, with the words that are not dealt."""
        [summary] = await self._find(guild_id, [name], adult=adult)
        return await self._load(guild_id, summary)

    async def check_room(self, guild_id: int, name: str) -> PackSummary | None:
        """The pack that one of this name would replace. Refuses if it would be one too many."""
        own = await self.own(guild_id)
        earlier = next((summary for summary in own if summary.name == name), None)
        if not earlier and len(own) >= MOST_PACKS:
            raise Refusal(PackProblem.LIBRARY_FULL, most=MOST_PACKS)
        return earlier

    async def add(
        self,
        guild_id: int,
        name: str,
        data: bytes,
        language: str | None = None,
        usual: str = "en",
        column: int | None = None,
    ) -> Imported | ColumnQuestion:
        """Import a file under a name from `naming.own`. A question or a refusal stores nothing."""
        async with self._importing:
            earlier = await self.check_room(guild_id, name)
            usual = earlier.language if earlier else usual
            reading = await asyncio.to_thread(isolation.read, data, language, usual, column)
            if isinstance(reading, ColumnQuestion):
                return reading
            if not reading.dealt:
                raise Refusal(PackProblem.NOTHING_TO_DEAL)
            await stored.save(self._db, guild_id, name, reading.language, reading.words)
        return Imported(reading, earlier)

    async def remove(self, guild_id: int, name: str) -> Pack:
        """Gives the pack that was removed."""
        if name in bundled.names():
            raise Refusal(PackProblem.BUNDLED_NAME, pack=name)
        own = {summary.name: summary for summary in await self.own(guild_id)}
        if name not in own:
            raise naming.unknown(name, list(own))
        pack = await self._load(guild_id, own[name])
        await stored.remove(self._db, guild_id, name)
        return pack

    async def _summaries(self, guild_id: int, *, adult: bool) -> list[PackSummary]:
        return [*bundled.summaries(adult=adult), *await self.own(guild_id)]

    async def _find(self, guild_id: int, names: Sequence[str], *, adult: bool) -> list[PackSummary]:
        offered = {
            summary.name: summary for summary in await self._summaries(guild_id, adult=adult)
        }
        for name in names:
            if name not in offered and name in bundled.names():
                raise Refusal(Why.ADULT_PACK, pack=name)
            if name not in offered:
                raise naming.unknown(name, list(offered))
        return [offered[name] for name in names]

    async def _load(self, guild_id: int, summary: PackSummary, most: int | None = None) -> Pack:
        if summary.name in bundled.names():
            return bundled.load(summary.name)
        if (words := await stored.words(self._db, guild_id, summary.name, most)) is None:
            raise naming.unknown(summary.name, await self.offered(guild_id, adult=False))
        return Pack(words, bundled.classic_deck(summary.language))


def _holds(pack: Pack, word: str) -> bool:
    return spelling_key(word) in (spelling_key(held.text) for held in pack.words)
