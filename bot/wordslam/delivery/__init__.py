"""Bringing Discord up to date with the games, outside their turns."""
