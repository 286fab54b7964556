"""The daily words: three a day for a whole server, which each member guesses in private."""
