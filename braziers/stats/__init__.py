"""Estimates, their intervals and their wording. Nothing here knows of fights."""
