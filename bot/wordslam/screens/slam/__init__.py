"""Word Slam's screens."""
