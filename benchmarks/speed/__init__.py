"""How fast the bot is at Discord's limits. `scripts/bench` runs it; see docs/performance.md."""
