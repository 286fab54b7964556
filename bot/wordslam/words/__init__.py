"""Language: judging guesses and clues, finding the nearest cards, and the bots' guesses."""
