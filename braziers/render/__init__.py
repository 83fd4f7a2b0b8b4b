"""Everything that is drawn, from plain data."""
