"""Saved numbers, as they are printed."""

from braziers.lab.shown_table import worded as with_interval

__all__ = ["with_interval"]
