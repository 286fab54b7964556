"""The bot as a process of its own: serving, logs and monitoring."""
