-- Each member's clue that is being made, as JSON. `restores` is how many rows that table had at the
-- time, here and below, so that a restored backup can be told whatever the clock says.
CREATE TABLE left_drafts (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    draft TEXT NOT NULL,
    restores INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

-- Clues that have been posted, with their author. The day is a date in the server's zone, and the
-- key is the word's plain spelling. `sending` is set while a message may have arrived unrecorded.
CREATE TABLE left_clues (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    clue TEXT NOT NULL,
    key TEXT NOT NULL,
    cards INTEGER NOT NULL,
    day TEXT NOT NULL,
    closes_at REAL NOT NULL,
    earns INTEGER NOT NULL,
    restores INTEGER NOT NULL,
    stage TEXT NOT NULL DEFAULT 'open',
    tried INTEGER NOT NULL DEFAULT 0,
    solved INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    shown_at REAL NOT NULL DEFAULT 0,
    sending INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX left_clues_by_stage ON left_clues (guild_id, stage);
CREATE INDEX left_clues_by_key ON left_clues (guild_id, key);
CREATE INDEX left_clues_by_user ON left_clues (user_id, guild_id, day);
CREATE INDEX left_clues_by_message ON left_clues (message_id);

-- Each member's tries at a clue, as JSON, until it is over. `place` is 1 for its first solver.
CREATE TABLE left_tries (
    clue_id INTEGER NOT NULL REFERENCES left_clues ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    tries TEXT NOT NULL,
    place INTEGER,
    PRIMARY KEY (clue_id, user_id)
);

-- Who has tried a clue, as a hash of their id that outlasts forget-me, until the clue is over.
CREATE TABLE left_seen (
    clue_id INTEGER NOT NULL REFERENCES left_clues ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (clue_id, fingerprint)
) WITHOUT ROWID;

-- A row each time that a member earns points, with the daily limits applied. The source is
-- 'solving' or 'leading', and the day is the one on which they were earned.
CREATE TABLE left_points (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    source TEXT NOT NULL,
    points INTEGER NOT NULL
);
CREATE INDEX left_points_by_day ON left_points (guild_id, day);
CREATE INDEX left_points_by_user ON left_points (user_id, guild_id, day);

-- A server's clues for a word, beside any that its pack has. `failures` are those in a row, and
-- `pack_clue_used_at` is when the pack's clue for the same word was last laid.
CREATE TABLE kept_clues (
    guild_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    key TEXT NOT NULL,
    clue TEXT NOT NULL,
    adult INTEGER NOT NULL,
    solvers INTEGER NOT NULL,
    used_at REAL NOT NULL,
    pack_clue_used_at REAL NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, language, key, clue)
);
