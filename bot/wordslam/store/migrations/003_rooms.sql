-- The two private threads of a channel, which each of its team games uses in turn.
CREATE TABLE team_threads (
    thread_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    home_id INTEGER NOT NULL,
    team TEXT NOT NULL,
    UNIQUE (home_id, team)
);

-- Who is still in such a thread from its last game, and must be taken out for the next.
CREATE TABLE thread_players (
    thread_id INTEGER NOT NULL REFERENCES team_threads ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (thread_id, user_id)
);
