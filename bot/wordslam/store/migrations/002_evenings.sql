-- What an admin has set, as JSON, and when the server removed the bot.
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    introduced INTEGER NOT NULL DEFAULT 0,
    removed_at REAL
);
INSERT INTO servers (guild_id, introduced) SELECT DISTINCT guild_id, 1 FROM played_words;

-- What each game adds to each player's statistics. The rows outlive the game.
CREATE TABLE tallies (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    finished INTEGER NOT NULL,
    won INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    led INTEGER NOT NULL,
    best_time REAL,
    score INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game_id, user_id)
);
CREATE INDEX tallies_by_user ON tallies (user_id, guild_id);

-- Set once a game has ended and all its messages are out. It is then loaded only on demand.
ALTER TABLE games ADD COLUMN expires_at REAL;
CREATE INDEX games_by_expiry ON games (expires_at);
CREATE INDEX games_by_guild ON games (guild_id);

-- Games that could not be played on, as they were found.
CREATE TABLE unreadable_games (
    id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    saved_at REAL NOT NULL
);

-- Each server's own packs. The words, as JSON, come last, so that a listing never reads them.
CREATE TABLE packs (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    size INTEGER NOT NULL,
    words BLOB NOT NULL,
    PRIMARY KEY (guild_id, name)
);
