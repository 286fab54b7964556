"""The ways in which a Split clue can give its word away. `words.clues` asks each in turn."""
