"""The journal: each experiment with its hypothesis, its result and what was made of it."""

from braziers.journal.entry import Entry
from braziers.journal.journal import EditConflict, Journal

__all__ = ["EditConflict", "Entry", "Journal"]
