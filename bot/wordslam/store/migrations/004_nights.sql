-- Scheduled events whose start opens a lobby. The name is kept to tell admins of a deleted one.
-- The language is that of the admin who tied it, for a server that has set none.
CREATE TABLE game_nights (
    event_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    game_id INTEGER,
    opening_for REAL,
    opened_for REAL,
    lost TEXT
);
CREATE INDEX game_nights_by_server ON game_nights (guild_id);
