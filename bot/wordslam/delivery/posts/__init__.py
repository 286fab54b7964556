"""A game's public messages: sending what is missing, and editing what differs."""
