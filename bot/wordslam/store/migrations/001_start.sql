CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    saved_at REAL NOT NULL
);

-- The public messages of each game, so that a restart edits them and repeats none.
CREATE TABLE postings (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    message_id INTEGER,
    digest TEXT NOT NULL,
    count INTEGER NOT NULL,
    fleeting INTEGER NOT NULL,
    PRIMARY KEY (game_id, channel_id, key)
);

-- Team channels that a game is using, and that must be given back or archived.
CREATE TABLE borrowed_rooms (
    channel_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL
);

-- A player's own overwrite before the bot changed it; NULL where they had none.
CREATE TABLE earlier_access (
    channel_id INTEGER NOT NULL REFERENCES borrowed_rooms ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    allow INTEGER,
    deny INTEGER,
    PRIMARY KEY (channel_id, user_id)
);

CREATE TABLE team_channels (
    home_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    blue_id INTEGER NOT NULL,
    orange_id INTEGER NOT NULL
);

CREATE TABLE played_words (
    guild_id INTEGER NOT NULL,
    word TEXT NOT NULL,
    played_at REAL NOT NULL,
    PRIMARY KEY (guild_id, word)
);

CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL
);
