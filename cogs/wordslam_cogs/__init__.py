"""Commands, controls and chat. The cogs only pass things on."""
