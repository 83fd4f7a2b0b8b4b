"""Tests with people: the plan of one, and the analysis of the fights that come back."""
