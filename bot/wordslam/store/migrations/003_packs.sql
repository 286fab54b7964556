-- Each server's own packs. The words, as JSON, come last, so that a listing never reads them.
CREATE TABLE packs (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    size INTEGER NOT NULL,
    words BLOB NOT NULL,
    PRIMARY KEY (guild_id, name)
);
