"""Is this that word? Judging guesses, and checking Split's clues."""
