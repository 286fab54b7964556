"""Each channel's longest drop-in run."""

from wordslam.games.rules import Game
from wordslam.games.slam.formats import Format
from wordslam.games.slam.state import Match
from wordslam.store.database import Database, Statement

# A run may lower a record only if it set it, which is when a result is undone.
_NOTE = (
    "INSERT INTO run_records VALUES (?, ?, ?, ?, ?) "
    "ON CONFLICT (guild_id, channel_id, format) DO UPDATE "
    "SET words = excluded.words, game_id = excluded.game_id "
    "WHERE excluded.words > words OR (excluded.words < words AND excluded.game_id = game_id)"
)


def note(guild_id: int, game_id: int, game: Game) -> list[Statement]:
    """What is to be saved along with a game."""
    if not isinstance(game, Match):
        return []
    guessed = sum(result.winner is not None for result in game.results)
    if (words := game.rules.channel_record(guessed, game.best)) is None:
        return []
    return [(_NOTE, (guild_id, game.venue.home, game.format, words, game_id))]


async def load(db: Database, guild_id: int, channel_id: int, format: Format) -> int | None:
    rows = await db.read(
        "SELECT words FROM run_records "
        "WHERE guild_id = ? AND channel_id = ? AND format = ? AND words > 0",
        *(guild_id, channel_id, format),
    )
    return rows[0][0] if rows else None
