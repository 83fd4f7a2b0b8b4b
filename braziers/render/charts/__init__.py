"""Altair specs over plain data. Each question's own chart is in its package, as `chart.py`."""
