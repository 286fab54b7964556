"""Words that a server keeps out of its games, whichever pack holds them."""

import asyncio

from wordslam.errors import Refusal
from wordslam.languages import OTHER
from wordslam.packs.limits import MOST_BLOCKED
from wordslam.packs.problems import PackProblem
from wordslam.store import blocked_words
from wordslam.store.database import Database
from wordslam.words.folding import fold, spelling_key
from wordslam.words.languages import word_key
from wordslam.words.lists import LONGEST_WORD, tidy


class Blocklist:
    def __init__(self, db: Database) -> None:
        self._db = db
        # Or else two admins could both take the last place, or block one word in two spellings.
        self._adding = asyncio.Lock()

    async def words(self, guild_id: int) -> dict[str, str]:
        """In alphabetical order, each under a key in which every mark counts.

        A server's packs may be in several languages, so each pack's own says what a word blocks.
        """
        words = await blocked_words.of(self._db, guild_id)
        return {word_key(word, OTHER): word for word in sorted(words, key=fold)}

    async def add(self, guild_id: int, typed: str) -> str:
        """Gives the word as it is listed."""
        word = tidy(typed)
        if len(word) > LONGEST_WORD or not fold(word):
            raise Refusal(PackProblem.CANNOT_BLOCK, most=LONGEST_WORD)
        async with self._adding:
            blocked = await self.words(guild_id)
            if listed := blocked.get(word_key(word, OTHER)):
                return listed
            if len(blocked) >= MOST_BLOCKED:
                raise Refusal(PackProblem.BLOCKLIST_FULL, most=MOST_BLOCKED)
            await blocked_words.add(self._db, guild_id, word)
        return word

    async def remove(self, guild_id: int, typed: str) -> str:
        """Gives the word as it was listed."""
        blocked = await self.words(guild_id)
        alike = (word for word in blocked.values() if spelling_key(word) == spelling_key(typed))
        if not (word := blocked.get(word_key(typed, OTHER)) or next(alike, None)):
            raise Refusal(PackProblem.NOT_BLOCKED, typed=typed)
        await blocked_words.remove(self._db, guild_id, word)
        return word
