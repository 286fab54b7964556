"""The packs that a server can play: the bundled ones and its own. Only the bundled stay loaded."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext
from typing import NamedTuple, TypeAlias

from wordslam.clues.cards import Deck, Pack, Word
from wordslam.clues.loading import start_loading
from wordslam.clues.themes import Theme
from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.locks import Locks
from wordslam.packs import bundled, export, kept, mixing, naming, themes
from wordslam.packs.blocklist import Blocklist
from wordslam.packs.limits import MOST_PACKS, MOST_WORDS
from wordslam.packs.problems import PackProblem
from wordslam.packs.reader import isolation
from wordslam.packs.reader.choosing import ColumnQuestion
from wordslam.packs.reader.reading import Reading
from wordslam.steps import Steps, collect, in_turns
from wordslam.store import kept_clues, left_clues
from wordslam.store import packs as stored
from wordslam.store.daily import DailyWords
from wordslam.store.database import Database
from wordslam.store.packs import PackSummary
from wordslam.words.languages import recognising, word_key

SendCopy: TypeAlias = Callable[[Pack], Awaitable[None]]
"""Hands a pack to its owner before it is destroyed, and raises unless it has arrived."""

# Packs with more words than this may take too long to load for an interaction to wait.
_LARGE = 2000


class Added(NamedTuple):
    new: int
    """How many of the words the pack did not have."""
    size: int


class Library:
    """`adult` says whether every channel of the game is age-restricted."""

    def __init__(self, db: Database, daily: DailyWords) -> None:
        self._db = db
        self._daily = daily
        self.blocklist = Blocklist(db)
        # One file at a time bounds the memory.
        self._reading = asyncio.Lock()
        # So does one large mix at a time, which also keeps the garbage collector's pauses short.
        self._mixing = asyncio.Lock()
        # A server's changes take turns, or two could take its last place, or undo each other.
        self._changing = Locks()

    async def own(self, guild_id: int) -> list[PackSummary]:
        return await stored.summaries(self._db, guild_id)

    async def summaries(self, guild_id: int, *, adult: bool) -> list[PackSummary]:
        """A server's pack keeps its name when a later release bundles one of the same."""
        summaries = *bundled.summaries(adult=adult), *await self.own(guild_id)
        return list({summary.name: summary for summary in summaries}.values())

    async def offered(self, guild_id: int, *, adult: bool) -> list[str]:
        return [summary.name for summary in await self.summaries(guild_id, adult=adult)]

    async def complete(self, guild_id: int, typed: str, *, adult: bool) -> list[str]:
        return mixing.complete_names(typed, await self.summaries(guild_id, adult=adult))

    async def is_large(self, guild_id: int, names: Sequence[str]) -> bool:
        return sum(pack.size for pack in await self.own(guild_id) if pack.name in names) > _LARGE

    async def language(self, guild_id: int, names: Sequence[str], *, adult: bool) -> str:
        """That of the named packs, found without loading their words."""
        first, *_ = await self._find(guild_id, names, adult=adult)
        start_loading(first.language)
        return first.language

    async def choose(
        self, guild_id: int, names: Sequence[str], theme: Theme | None = None, *, adult: bool
    ) -> Pack:
        """The named packs as one, with the server's kept clues and no blocked or reserved word.

        However many are named, a game draws on no more words than one pack may hold.
        """
        summaries = await self._find(guild_id, names, adult=adult)
        start_loading(summaries[0].language)
        own = [summary for summary in summaries if not summary.is_bundled]
        shares = mixing.shares(own, MOST_WORDS)
        blocked = (await self.blocklist.words(guild_id)).values()
        reserved = await self.reserved(guild_id)
        async with self._mixing if sum(shares.values()) > _LARGE else nullcontext():
            packs = [await self._load(guild_id, s, shares.get(s.name)) for s in summaries]
            mixed = await in_turns(mixing.mix(packs, blocked, reserved))
            mixed = await self._with_kept(guild_id, mixed, kept.in_turn)
        return themes.within(mixed, names, theme)

    async def look_up(
        self, guild_id: int, names: Sequence[str], text: str, *, adult: bool
    ) -> tuple[Word | None, Deck]:
        """A word as the named packs have it, whether or not it may be dealt, and their cards."""
        found, decks = [], []
        for summary in await self._find(guild_id, names, adult=adult):
            pack = await self._load(guild_id, summary)
            found.append(await in_turns(_find_word(pack, text)))
            decks.append(Pack((), pack.deck))
        start_loading(decks[0].deck.language)
        return next(filter(None, found), None), mixing.united_deck(decks)

    async def reserved(self, guild_id: int) -> frozenset[str]:
        """The words that no game on this server may play for now."""
        daily = await self._daily.words_today(guild_id)
        return frozenset([*daily, *await left_clues.secret_words(self._db, guild_id)])

    async def unnameable(self, guild_id: int) -> frozenset[str]:
        """The words that the bot may not bring up on this server: reserved and blocked ones."""
        blocked = await self.blocklist.words(guild_id)
        return await self.reserved(guild_id) | frozenset(blocked.values())

    async def has_word(self, guild_id: int, word: str) -> bool:
        """Whether any pack that the server can play holds it."""
        for summary in await self.summaries(guild_id, adult=True):
            if summary.is_bundled:
                if await in_turns(bundled.holds(summary.name, word)):
                    return True
            elif await in_turns(_find_word(await self._load(guild_id, summary), word)):
                return True
        return False

    async def mislabelled(self, guild_id: int) -> set[str]:
        """The own packs whose words are mostly not of their language."""
        own, lists = await self.own(guild_id), []
        for summary in own:
            words = await stored.words(self._db, guild_id, summary.name) or ()
            lists.append((recognising.sample([word.text for word in words]), summary.language))
        found = zip(own, await in_turns(recognising.likeliest(lists)), strict=True)
        return {summary.name for summary, likely in found if likely != summary.language}

    async def whole(self, guild_id: int, name: str, *, adult: bool) -> Pack:
        """With the words that are not dealt, and the best kept clue of each that had none."""
        [summary] = await self._find(guild_id, [name], adult=adult)
        return await self._with_kept(guild_id, await self._load(guild_id, summary), kept.best)

    async def count_clues(self, guild_id: int, name: str) -> int:
        """How many of a pack's words have a clue, of its own or kept."""
        return sum(bool(word.clue) for word in (await self.whole(guild_id, name, adult=True)).words)

    async def remove_clues(self, guild_id: int, text: str) -> int:
        """Drop a word's kept clues in every language, and count them."""
        removed = 0
        for language in await kept_clues.languages(self._db, guild_id):
            word = guild_id, language, word_key(text, language)
            removed += await kept_clues.remove(self._db, word)
        return removed

    async def check_room(self, guild_id: int, name: str) -> PackSummary | None:
        """The pack that one of this name would replace. Refuses if it would be one too many."""
        own = await self.own(guild_id)
        earlier = next((summary for summary in own if summary.name == name), None)
        if not earlier and len(own) >= MOST_PACKS:
            raise Refusal(PackProblem.LIBRARY_FULL, most=MOST_PACKS)
        return earlier

    async def read(
        self,
        data: bytes,
        language: str | None = None,
        usual: str = "en",
        column: int | None = None,
    ) -> Reading | ColumnQuestion:
        """A file's words, or the question that has to be answered first. Stores nothing."""
        async with self._reading:
            reading = await asyncio.to_thread(isolation.read, data, language, usual, column)
        if isinstance(reading, Reading) and not reading.dealt:
            raise Refusal(PackProblem.NOTHING_TO_DEAL)
        return reading

    async def add_words(
        self, guild_id: int, name: str, language: str, words: Sequence[Word]
    ) -> Added:
        """Make or extend a pack. A word that it has already stays as it is."""
        async with self._changing.of(guild_id):
            earlier = await self.check_room(guild_id, name)
            if earlier and earlier.language != language:
                raise Refusal(PackProblem.OTHER_LANGUAGE, pack=name)
            before = (await self._load(guild_id, earlier)).words if earlier else ()
            after = await in_turns(_extended(before, words, language))
            await stored.save(self._db, guild_id, name, language, after)
        return Added(len(after) - len(before), len(after))

    async def replace(
        self, guild_id: int, name: str, language: str, words: Sequence[Word], send_copy: SendCopy
    ) -> PackSummary | None:
        """Gives what had the name, unless that has been removed meanwhile."""
        async with self._changing.of(guild_id):
            if earlier := await self.check_room(guild_id, name):
                await send_copy(await self._load(guild_id, earlier))
            await stored.save(self._db, guild_id, name, language, words)
        return earlier

    async def remove(self, guild_id: int, name: str, send_copy: SendCopy) -> None:
        async with self._changing.of(guild_id):
            own = {summary.name: summary for summary in await self.own(guild_id)}
            if name not in own and name in bundled.names():
                raise Refusal(PackProblem.BUNDLED_NAME, pack=name)
            if name not in own:
                raise naming.unknown(name, list(own))
            await send_copy(await self._load(guild_id, own[name]))
            await stored.remove(self._db, guild_id, name)

    async def _with_kept(self, guild_id: int, pack: Pack, how: kept.Combine) -> Pack:
        clues = await kept_clues.of(self._db, guild_id, pack.deck.language, adult=pack.adult)
        return await in_turns(kept.added(pack, clues, how))

    async def _find(self, guild_id: int, names: Sequence[str], *, adult: bool) -> list[PackSummary]:
        offered = {summary.name: summary for summary in await self.summaries(guild_id, adult=adult)}
        for name in names:
            if name not in offered and name in bundled.names():
                raise Refusal(Why.ADULT_PACK, pack=name)
            if name not in offered:
                raise naming.unknown(name, list(offered))
        return [offered[name] for name in names]

    async def _load(self, guild_id: int, summary: PackSummary, most: int | None = None) -> Pack:
        if summary.is_bundled:
            return bundled.load(summary.name)
        if (words := await stored.words(self._db, guild_id, summary.name, most)) is None:
            raise naming.unknown(summary.name, await self.offered(guild_id, adult=False))
        return Pack(words, bundled.classic_deck(summary.language))


def _keys(words: Sequence[Word], language: str) -> Steps[list[str]]:
    return collect(word_key(word.text, language) for word in words)


def _find_word(pack: Pack, text: str) -> Steps[Word | None]:
    keys = yield from _keys(pack.words, pack.deck.language)
    key = word_key(text, pack.deck.language)
    return pack.words[keys.index(key)] if key in keys else None


def _extended(before: Sequence[Word], more: Sequence[Word], language: str) -> Steps[list[Word]]:
    words, held = list(before), set((yield from _keys(before, language)))
    for word in more:
        if (key := word_key(word.text, language)) not in held:
            held.add(key)
            words.append(word)
        yield
    if len(words) > MOST_WORDS:
        raise Refusal(PackProblem.PACK_WOULD_OVERFLOW, most=MOST_WORDS)
    yield from export.check_fits(words)
    return words
