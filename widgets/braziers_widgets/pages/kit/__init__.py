"""The board of a playtest kit."""
