"""Snapshots of games, saved along with the words seen and the players' tallies."""

import logging
from collections.abc import Collection, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import astuple, fields

from wordslam.games.catalog import RECORD_KINDS
from wordslam.games.lifecycle import Gathering
from wordslam.games.rules import Game, lasting
from wordslam.games.tally import Tally
from wordslam.store import played_words, run_records
from wordslam.store.database import Database, Statement

log = logging.getLogger(__name__)
_decoder: msgspec.json.Decoder[Game] = msgspec.json.Decoder(Game)
_SAVE = (
    "INSERT INTO games VALUES (?, ?, CAST(? AS TEXT), ?, NULL) ON CONFLICT (id) DO UPDATE "
    "SET snapshot = excluded.snapshot, saved_at = excluded.saved_at, expires_at = NULL"
)
_NAMED = "INSERT OR IGNORE INTO game_people VALUES (?, ?)"
# Three who have taken part always have, so that one's erasure takes no points from the others.
_TALLY = (
    f"REPLACE INTO tallies VALUES (?{', ?' * len(fields(Tally))}, ? OR EXISTS (SELECT 1 "
    "FROM tallies WHERE guild_id = ?1 AND game_id = ?2 AND user_id = ?3 AND three_took_part))"
)
_INTRODUCED = (
    "INSERT INTO servers (guild_id, introduced) VALUES (?, 1) "
    "ON CONFLICT (guild_id) DO UPDATE SET introduced = 1"
)


class Saved(NamedTuple):
    id: int
    guild_id: int
    game: Game
    saved_at: float


async def save(
    db: Database,
    saved: Saved,
    played: Collection[str] = (),
    tallies: Sequence[Tally] = (),
    people: Collection[int] = (),
) -> None:
    """`played` and `people` are the words and users that are new to this snapshot."""
    snapshot = msgspec.json.encode(lasting(saved.game))
    guild = saved.guild_id
    statements: list[Statement] = [(_SAVE, (saved.id, guild, snapshot, saved.saved_at))]
    statements += (played_words.note(guild, word, saved.saved_at) for word in played)
    statements += ((_NAMED, (user, saved.id)) for user in people)
    statements += ((_TALLY, (guild, saved.id, *astuple(tally))) for tally in tallies)
    statements += run_records.note(guild, saved.id, saved.game)
    if any(RECORD_KINDS[tally.kind].teaches_cards for tally in tallies):
        statements.append((_INTRODUCED, (guild,)))
    await db.write_all(statements)


async def load_all(db: Database) -> list[Saved]:
    """Every game that has not been put away, or that a crash has left with a message to delete."""
    to_delete = "SELECT game_id FROM postings WHERE fleeting AND message_id"
    return await _load(db, f"expires_at IS NULL OR id IN ({to_delete}) ORDER BY id")


async def load(db: Database, guild_id: int, game_id: int) -> list[Saved]:
    return await _load(db, "guild_id = ? AND id = ?", guild_id, game_id)


async def load_latest(
    db: Database, guild_id: int, channel_id: int, before: int | None = None
) -> list[Saved]:
    """The last game of this channel that was put away, of those that got past their lobby."""
    return await _load(
        db,
        "guild_id = ?1 AND expires_at AND (?3 IS NULL OR id < ?3) AND id IN "
        "(SELECT game_id FROM game_channels WHERE channel_id = ?2) ORDER BY id DESC LIMIT 1",
        guild_id,
        channel_id,
        before,
    )


async def put_away(db: Database, game_id: int, game: Game, expires_at: float) -> None:
    """From now on the finished game is loaded only when it is asked for."""
    statements: list[Statement] = [
        ("UPDATE games SET expires_at = ? WHERE id = ?", (expires_at, game_id))
    ]
    played_in = "INSERT OR IGNORE INTO game_channels SELECT ?, id FROM games WHERE id = ?"
    if not isinstance(game, Gathering):
        statements += ((played_in, (channel, game_id)) for channel in game.venue.channels)
    await db.write_all(statements)


async def delete_expired(db: Database, now: float) -> None:
    await db.delete_gradually("games", "expires_at < ?", now)


async def set_aside(db: Database, game_id: int) -> None:
    keep = "INSERT INTO unreadable_games SELECT id, guild_id, snapshot, saved_at FROM games"
    await db.write_all(
        [(f"{keep} WHERE id = ?", (game_id,)), ("DELETE FROM games WHERE id = ?", (game_id,))]
    )
    log.warning("Game %d cannot be played on. It is kept in the table unreadable_games.", game_id)


async def restored(db: Database) -> set[int]:
    """The games that come from a backup, and still have the words that they had in it."""
    return {game_id for (game_id,) in await db.read("SELECT game_id FROM restored_games")}


async def mark_redealt(db: Database) -> None:
    await db.write_when_possible("DELETE FROM restored_games")


async def _load(db: Database, where: str, *values: object) -> list[Saved]:
    # As bytes, or one damaged character would fail the whole query.
    select = "SELECT id, guild_id, CAST(snapshot AS BLOB), saved_at FROM games"
    games = []
    for game_id, guild_id, snapshot, saved_at in await db.read(f"{select} WHERE {where}", *values):
        try:
            games.append(Saved(game_id, guild_id, _decoder.decode(snapshot), saved_at))
        except (msgspec.DecodeError, UnicodeDecodeError):
            await set_aside(db, game_id)
    return games
