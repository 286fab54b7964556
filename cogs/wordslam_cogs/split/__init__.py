"""Split's commands and controls."""
