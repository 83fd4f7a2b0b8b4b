"""Where the first release kept these names."""

from braziers.journal import EditConflict, Entry, Journal

__all__ = ["EditConflict", "Entry", "Journal"]
