-- What a game's points need. Of earlier games, only a three-player one says how many words a leader
-- got across, as its score counts them. None says who took part, so they all count in full.
ALTER TABLE tallies ADD COLUMN got_across INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN three_took_part INTEGER NOT NULL DEFAULT 1;
UPDATE tallies SET got_across = score - guesses WHERE kind = 'trio' AND score > guesses;

-- Whom the bot has given the champion's role, or was about to. Without the Members intent, Discord
-- does not say who has a role.
CREATE TABLE champion_roles (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
);
