"""Snapshots of games, saved along with the words seen and the players' tallies."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import astuple
from typing import NamedTuple

import msgspec

from wordslam.games.rules import Game, lasting
from wordslam.games.tally import Tally
from wordslam.store.database import Database

log = logging.getLogger(__name__)
_decoder: msgspec.json.Decoder[Game] = msgspec.json.Decoder(Game)
# Games in which players lead with explanation cards.
_INTRODUCING = ("teams", "trio", "coop")


class Saved(NamedTuple):
    id: int
    guild_id: int
    game: Game
    saved_at: float


async def save(
    db: Database, saved: Saved, played: Iterable[str] = (), tallies: Sequence[Tally] = ()
) -> None:
    snapshot = msgspec.json.encode(lasting(saved.game)).decode()
    async with db.transaction() as transaction:
        await transaction.execute(
            "INSERT INTO games VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
            "SET snapshot = excluded.snapshot, saved_at = excluded.saved_at",
            (saved.id, saved.guild_id, snapshot, saved.saved_at),
        )
        for word in played:
            await transaction.execute(
                "REPLACE INTO played_words VALUES (?, ?, ?)", (saved.guild_id, word, saved.saved_at)
            )
        if rows := [(saved.guild_id, saved.id, *astuple(tally)) for tally in tallies]:
            await transaction.executemany(f"REPLACE INTO tallies VALUES (?{', ?' * 10})", rows)
        if any(tally.kind in _INTRODUCING for tally in tallies):
            await transaction.execute(
                "INSERT INTO servers (guild_id, introduced) VALUES (?, 1) "
                "ON CONFLICT DO UPDATE SET introduced = 1",
                (saved.guild_id,),
            )


async def load_all(db: Database) -> list[Saved]:
    games = []
    rows = await db.read("SELECT id, guild_id, snapshot, saved_at FROM games ORDER BY id")
    for game_id, guild_id, snapshot, saved_at in rows:
        try:
            games.append(Saved(game_id, guild_id, _decoder.decode(snapshot), saved_at))
        except msgspec.DecodeError:
            log.warning("Game %d cannot be read. It is left in the database, unplayed.", game_id)
    return games


async def delete(db: Database, game_id: int) -> None:
    await db.write("DELETE FROM games WHERE id = ?", game_id)


async def last_played(db: Database, guild_id: int) -> dict[str, float]:
    return dict(
        await db.read("SELECT word, played_at FROM played_words WHERE guild_id = ?", guild_id)
    )
