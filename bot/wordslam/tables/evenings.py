"""Finding the games of an evening, among those in memory and those that are stored."""

from collections.abc import AsyncIterator, Iterable

from discord.utils import snowflake_time
from msgspec.structs import replace

from wordslam.games import rules
from wordslam.games.evening import LONGEST_BREAK, Evening
from wordslam.games.lifecycle import Gathering
from wordslam.games.rules import Game
from wordslam.languages import OTHER
from wordslam.packs import bundled
from wordslam.packs.library import Library
from wordslam.store import games
from wordslam.store.database import Database
from wordslam.tables.table import Table
from wordslam.words.languages import word_key, word_keys


async def up_to(
    db: Database, library: Library, table: Table, others: Iterable[Table], *, adult: bool
) -> Evening:
    """Without the boards of words that may not be named here now."""
    played = [table.game, *[game async for game in _before(db, table, others)]]
    unnameable = await library.unnameable(table.guild_id)
    summaries = []
    for game in reversed(played):
        summary = rules.summary(game)
        may_show = adult or not bundled.any_adult(game.packs)
        language = game.language or OTHER
        hidden = word_keys(unnameable, language)
        boards = [
            b for b in summary.boards if may_show and word_key(b.word, language) not in hidden
        ]
        summaries.append(replace(summary, boards=boards))
    return Evening(summaries)


async def _before(db: Database, table: Table, others: Iterable[Table]) -> AsyncIterator[Game]:
    """The latest first. A game's id tells when its lobby was opened."""
    in_memory = {
        t.id: t.game for t in others if t.game.ending and not isinstance(t.game, Gathering)
    }
    later = table.id
    while True:
        stored = await games.load_latest(db, table.guild_id, table.game.venue.home, before=later)
        known = {saved.id: saved.game for saved in stored} | in_memory
        if (earlier := max((each for each in known if each < later), default=None)) is None:
            return
        if snowflake_time(later).timestamp() - known[earlier].touched >= LONGEST_BREAK:
            return
        yield known[earlier]
        later = earlier
