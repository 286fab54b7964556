"""What is remembered of each server's morning post, so that a day has exactly one."""

from datetime import date
from typing import NamedTuple

from wordslam.store.database import Database

MORNING_POST = "morning_post"
"""Its kind among the things that are due."""


class PostHistory(NamedTuple):
    chosen_on: date
    """The day on which an admin chose the channel."""
    posted_on: date | None
    tried_at: float | None
    """When a post was begun that may have arrived, though nothing says so."""


async def load(db: Database, guild_id: int) -> PostHistory:
    [(chosen_on, posted_on, tried_at)] = await db.read(
        "SELECT chosen_on, posted_on, tried_at FROM morning_posts WHERE guild_id = ?", guild_id
    )
    return PostHistory(
        date.fromisoformat(chosen_on), posted_on and date.fromisoformat(posted_on), tried_at
    )


async def note_channel(db: Database, guild_id: int, channel: int | None, today: date) -> None:
    """This writes only if the channel has changed."""
    await db.write(
        "INSERT INTO morning_posts (guild_id, channel_id, chosen_on) VALUES (?1, ?2, ?3) "
        "ON CONFLICT (guild_id) DO UPDATE "
        "SET channel_id = ?2, chosen_on = ?3 WHERE channel_id IS NOT ?2",
        *(guild_id, channel, str(today)),
    )


async def mark_tried(db: Database, guild_id: int, now: float) -> None:
    await db.write("UPDATE morning_posts SET tried_at = ? WHERE guild_id = ?", now, guild_id)


async def mark_posted(db: Database, guild_id: int, day: date) -> None:
    await db.write(
        "UPDATE morning_posts SET posted_on = ?, tried_at = NULL WHERE guild_id = ?",
        *(str(day), guild_id),
    )
