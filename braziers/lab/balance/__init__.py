"""`balance`."""
