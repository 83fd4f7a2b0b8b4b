"""Bulk runs: the rules compiled as they are, the bots that play them, and what they add up to."""
