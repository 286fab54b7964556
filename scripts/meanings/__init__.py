"""The parts of scripts/build_meanings.py."""
