"""Split's screens."""
