"""What can be measured of a run: rates, means, and how its fights feel."""
