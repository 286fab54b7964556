"""Stand-ins for Discord and the people on it, for tests, benchmarks and screenshots."""
