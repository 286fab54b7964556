"""A game in the terminal: the real bot, on a simulated server, among scripted players."""
