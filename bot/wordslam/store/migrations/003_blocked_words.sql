-- Words that an admin keeps out of the server's games, as they were typed.
CREATE TABLE blocked_words (
    guild_id INTEGER NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (guild_id, word)
);
