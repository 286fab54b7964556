"""Pacing requests within Discord's rate limits, and timing them out."""
