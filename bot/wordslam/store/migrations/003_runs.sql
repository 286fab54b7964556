-- Each channel's longest drop-in run, in words guessed, and the game that set it. Runs that the bot
-- leads and runs that their caller leads are different formats, with a record each.
CREATE TABLE run_records (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    format TEXT NOT NULL,
    words INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id, format)
) WITHOUT ROWID;
