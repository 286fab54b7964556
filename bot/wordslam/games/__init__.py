"""The rules, pure: no Discord, clock, file or task."""
