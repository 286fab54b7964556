-- The games of a backup that was put back, until they have drawn their words afresh. Restoring an
-- older format's backup has made this table already.
CREATE TABLE IF NOT EXISTS restored_games (game_id INTEGER PRIMARY KEY);

-- What a channel's host answered when a player could have read both team threads.
CREATE TABLE channel_boards (
    channel_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    boards TEXT NOT NULL
);
