"""How large a server's own packs may be. docs/packs.md states each figure."""

MEGABYTE = 2**20
LARGEST_FILE = 2 * MEGABYTE
LARGEST_UNPACKED = 20 * MEGABYTE
MOST_WORDS = 20_000
MOST_ROWS = 3 * MOST_WORDS
"""Repeats are no words, but a file with this many is refused before they are counted."""
MOST_ALIASES = 10
MOST_CLUE_CARDS = 12
MOST_PACKS = 50
MOST_BLOCKED = 1000
LONGEST_NAME = 32
