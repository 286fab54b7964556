"""An unofficial Discord bot for the party game Word Slam."""
