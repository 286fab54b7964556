"""All that a release must be able to read: the tables, and the JSON that is kept in them."""

import re

import msgspec

from wordslam.clues.cards import Word
from wordslam.games.daily.play import Play
from wordslam.games.daily.puzzle import Puzzle
from wordslam.games.left import Clue, Draft, Tries
from wordslam.games.rules import Game
from wordslam.store.servers import Chosen


async def shape(db):
    rows = await db.read("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL")
    tables = {name: " ".join(re.sub("--.*", "", sql).split()) for name, sql in rows}
    _, structs = msgspec.json.schema_components(
        [Game, Chosen, Word, Puzzle, Play, Draft, Clue, Tries]
    )
    return msgspec.json.decode(msgspec.json.encode(tables | _without_prose(structs)))


def _without_prose(schema):
    if isinstance(schema, dict):
        return {
            key: _without_prose(value)
            for key, value in schema.items()
            if not (key in ("title", "description") and isinstance(value, str))
        }
    return list(map(_without_prose, schema)) if isinstance(schema, list) else schema
