-- Each day's words, as JSON, from when they were first played. A day is a date in the server's zone.
-- A streak is the number of days in a row, up to this one, with a word solved: 0 until one is.
CREATE TABLE daily_words (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    streak INTEGER NOT NULL DEFAULT 0,
    puzzle TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
);

-- How far each player got with them, as JSON.
CREATE TABLE daily_plays (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    play TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
);
CREATE INDEX daily_plays_by_user ON daily_plays (user_id, guild_id, day);

-- The morning post's channel and the day it was chosen, the last day that had its post, and when a
-- post was begun that may have arrived unrecorded.
CREATE TABLE morning_posts (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER,
    chosen_on TEXT NOT NULL,
    posted_on TEXT,
    tried_at REAL
);
