"""Word Slam's commands and controls."""
