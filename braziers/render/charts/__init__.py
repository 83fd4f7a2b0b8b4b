"""Altair specs. Charts take plain tables, and know nothing of games or runs."""
