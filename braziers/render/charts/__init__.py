"""Altair specs over plain data: `results.py` leads to those of results and journal entries."""
