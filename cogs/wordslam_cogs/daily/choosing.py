"""Fixing a day's words, and keeping them secret."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from random import Random

from msgspec.structs import replace

from wordslam.clues.cards import Pack, Word
from wordslam.errors import Refusal
from wordslam.games.daily import puzzle as puzzles
from wordslam.games.daily.play import DailyWhy
from wordslam.games.daily.puzzle import Puzzle
from wordslam.languages import OTHER
from wordslam.packs import bundled
from wordslam.screens.languages import spoken
from wordslam.steps import in_turns
from wordslam.store import left_clues
from wordslam.words.languages import word_key, word_keys
from wordslam_cogs.base import Services
from wordslam_cogs.pack_choice import default_packs


async def words_of(services: Services, guild: int, today: date) -> Puzzle:
    """They are drawn when they are first asked for, and afresh after a backup is restored."""
    daily = services.daily
    if puzzle := await daily.playable(guild, today):
        return puzzle
    async with services.server_locks.of(guild):
        if (puzzle := await daily.playable(guild, today)) is None:
            puzzle = await _choose(services, guild, today)
            await daily.set_words(guild, today, puzzle)
            await services.tables.withdraw_reserved(guild)
            services.schedule.wake()
        return puzzle


async def takes_long(services: Services, guild: int) -> bool:
    """Whether today's words have yet to be drawn, and from large packs."""
    if not await services.library.is_large(guild, default_packs(services, guild)):
        return False
    return not await services.daily.playable(guild, await services.daily.today(guild))


async def language_so_far(services: Services, guild: int) -> str | None:
    """That of the server's latest daily words."""
    days = await services.daily.days_played(guild, date.min, date.max)
    puzzle = await services.daily.puzzle(guild, days[-1]) if days else None
    return puzzle.deck.language if puzzle else None


async def fit_to_name(
    services: Services, guild: int, words: Sequence[Word], language: str
) -> list[Word]:
    """An earlier day's words, without any that is blocked or reserved."""
    hidden = word_keys(await services.library.unnameable(guild), language)
    return [word for word in words if word_key(word.text, language) not in hidden]


async def _choose(services: Services, guild: int, today: date) -> Puzzle:
    daily, tables = services.daily, services.tables
    packs, earlier = await _packs(services, guild), await daily.puzzles_before(guild, today)
    spoilt = await daily.puzzle(guild, today)
    last_played = await tables.last_played(guild)
    shown = {*await daily.played_today(guild), *(spoilt.all_drawn if spoilt else ())}
    shown.update(tables.words_in_play(guild))
    shown.update(await left_clues.words_on_desks(services.db, guild))
    puzzle = await in_turns(puzzles.choose(packs, earlier, shown, last_played, Random()))
    if not puzzle:
        raise Refusal(DailyWhy.NO_DAILY_WORDS)
    return replace(puzzle, replaced=(*spoilt.replaced, spoilt.words)) if spoilt else puzzle


async def _packs(services: Services, guild: int) -> list[Pack]:
    """The server's default packs as one, and the classic pack of their language to fill up."""
    # Without an admin's choice, the language must not change with each day's first player.
    kept = services.servers.chosen(guild).language or await language_so_far(services, guild)
    packs, defaults = [], default_packs(services, guild, kept)
    with suppress(Refusal):
        packs.append(await services.library.choose(guild, defaults, adult=False))
    if packs and packs[0].deck.language == OTHER:
        # No classic pack can fill it up, so it supplies every word or none.
        if await in_turns(puzzles.has_enough_clues(packs[0])):
            return packs
        packs = []
    language = packs[0].deck.language if packs else kept or services.language(guild, spoken())
    if (classic := (bundled.classic(language),)) != defaults:
        with suppress(Refusal):
            packs.append(await services.library.choose(guild, classic, adult=False))
    return packs
