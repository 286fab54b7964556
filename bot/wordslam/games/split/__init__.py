"""Split: two describers, two words, and cards to collect by colour."""
