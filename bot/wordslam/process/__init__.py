"""Setting the bot up and running it: the token, wiring, command sync, logs and monitoring."""
