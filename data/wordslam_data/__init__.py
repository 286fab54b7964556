"""Packs, locales and word tables, read with importlib.resources and never written."""
