"""A stand-in for Discord on 127.0.0.1, for what SimCord lacks: limits, latency and crashes."""
