"""Players' private panels, which only an interaction's token can reach."""
