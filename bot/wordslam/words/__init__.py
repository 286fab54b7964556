"""Reading what players type: folding text and judging guesses."""
