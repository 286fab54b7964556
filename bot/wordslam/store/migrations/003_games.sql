-- Who is named in each game, so that erasing a person finds their games.
CREATE TABLE game_people (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (user_id, game_id)
) WITHOUT ROWID;
CREATE INDEX game_people_by_game ON game_people (game_id);

-- The channels of each finished game that got past its lobby, for undo and status.
CREATE TABLE game_channels (
    channel_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (channel_id, game_id)
) WITHOUT ROWID;
CREATE INDEX game_channels_by_game ON game_channels (game_id);

-- A damaged snapshot is left as it is, and set aside when it is loaded.
CREATE TEMP VIEW readable AS
SELECT id, expires_at, iif(json_valid(snapshot), snapshot, '{}') AS snapshot FROM games;

INSERT OR IGNORE INTO game_people
SELECT part.atom, readable.id FROM readable, json_tree(snapshot) AS part
WHERE part.key = 'id' AND part.type = 'integer' AND part.atom > 0;

INSERT OR IGNORE INTO game_channels
SELECT part.atom, readable.id FROM readable, json_tree(snapshot, '$.venue') AS part
WHERE expires_at AND json_type(snapshot, '$.phase') IS NOT NULL AND part.type = 'integer';

-- An undo kept only the name of who made it. It now keeps the person, so that they can be erased.
-- A name that is no player's could never be found for erasing, and is not kept.
UPDATE games SET snapshot = json_set(snapshot, '$.log', json((
    SELECT json_group_array(json(iif(
        json_extract(event.value, '$.type') = 'Undone',
        json_set(event.value, '$.by', json(coalesce(
            (
                SELECT json_object(
                    'id', json_extract(player.value, '$.id'),
                    'name', json_extract(player.value, '$.name')
                )
                FROM json_each(games.snapshot, '$.roster.players') AS player
                WHERE json_extract(player.value, '$.name') = json_extract(event.value, '$.by')
            ),
            json_object('id', 0, 'name', '👤')
        ))),
        event.value
    )))
    FROM json_each(games.snapshot, '$.log') AS event WHERE event.type = 'object'
)))
WHERE id IN (
    SELECT readable.id FROM readable, json_tree(snapshot, '$.log') AS part
    WHERE part.key = 'type' AND part.atom = 'Undone'
);

-- Nobody sits out any more. Those who did play again from the next round. Quotes inside a JSON
-- string are escaped, so no name or word can match.
UPDATE games SET snapshot = replace(snapshot, '"seat":"out"', '"seat":"waiting"');

DROP VIEW readable;
