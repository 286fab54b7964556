-- What is to happen later, with no command. The subject tells a server's rows of one kind apart.
-- An id is never used twice, so that handling a row cannot remove one that has replaced it.
CREATE TABLE due (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    at REAL NOT NULL,
    UNIQUE (guild_id, kind, subject)
);
CREATE INDEX due_by_time ON due (at);

INSERT INTO due (guild_id, kind, subject, at)
SELECT guild_id, 'morning_post', 0, 0 FROM servers WHERE json_extract(settings, '$.daily_channel');
