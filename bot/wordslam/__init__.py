"""An unofficial Discord bot for the party games Word Slam and Split."""
