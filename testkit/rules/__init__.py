"""Games played straight on the rules, with no bot."""
