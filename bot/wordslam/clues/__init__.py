"""Explanation cards and the clues laid with them. Nothing here knows a match, seat or table."""
