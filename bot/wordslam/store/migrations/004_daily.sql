-- When the day's words were drawn, to tell whether a backup has been restored since. Until now only
-- played_words has known that.
ALTER TABLE daily_words ADD COLUMN drawn_at REAL NOT NULL DEFAULT 0;
UPDATE daily_words SET drawn_at = coalesce((
    SELECT played_at FROM played_words
    WHERE guild_id = daily_words.guild_id AND word = json_extract(puzzle, '$.words[0][0]')
), 0) WHERE json_valid(puzzle);

-- The days that a change of time zone touched or skipped. Missing one ends no streak.
CREATE TABLE daily_zone_changes (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

-- Who has erased their records today, as a hash of their id, and how many of the words they had used.
CREATE TABLE daily_erased (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    words_used INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, fingerprint)
) WITHOUT ROWID;
