"""The unmodified bot on SimCord, an independent simulator of Discord."""
