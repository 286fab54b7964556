"""Running games: one move at a time, saved before it is shown."""
