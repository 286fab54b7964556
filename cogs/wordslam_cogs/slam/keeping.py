"""Tells the kept clues what a match has shown. It waits for the end, as a result can be undone."""

from discord.utils import snowflake_time

from wordslam.clues.notation import reference
from wordslam.games.slam import clue_uses
from wordslam.games.slam.state import Match
from wordslam.packs import bundled
from wordslam.packs.limits import MOST_CLUE_CARDS
from wordslam.store import kept_clues
from wordslam.store.database import Database, Statement
from wordslam.tables.table import Table
from wordslam.words.languages import word_key


async def note_clues(db: Database, table: Table) -> None:
    if not isinstance(match := table.game, Match):
        return
    # A match can end twice, so its uses are dated by its opening, which stays the same.
    at, language = snowflake_time(table.id).timestamp(), match.language
    adult, statements = bundled.any_adult(match.packs), list[Statement]()
    for result in match.results:
        word = table.guild_id, language, word_key(result.word.text, language)
        for clue, solved in clue_uses.laid_by_bots(result):
            statements += kept_clues.used(word, clue, at, solved=solved)
        board = clue_uses.worth_keeping(result)
        if board and len(reference(board).words) <= MOST_CLUE_CARDS:
            statements.append(kept_clues.keep_if_first(word, board, at, adult=adult))
    if statements:
        await db.write_all(statements)
