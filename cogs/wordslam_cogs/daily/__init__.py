"""The daily words."""
