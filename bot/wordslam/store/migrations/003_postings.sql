-- Whether a message is ordinary text. One of Components V2 can never be edited into that.
ALTER TABLE postings ADD COLUMN is_plain INTEGER NOT NULL DEFAULT 0;

-- When a backup was put back. Restoring an older format's backup has made this table already.
CREATE TABLE IF NOT EXISTS restores (at REAL NOT NULL);
