"""A design changed while it is simulated."""
