"""The teams' threads and mapped channels: opening them, giving them back, and losing them."""
