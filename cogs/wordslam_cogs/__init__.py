"""The bot's ways in: commands, controls and chat."""
