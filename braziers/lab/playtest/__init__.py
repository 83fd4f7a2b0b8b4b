"""`playtest`."""
