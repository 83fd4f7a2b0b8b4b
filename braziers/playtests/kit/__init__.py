"""A playtest kit: what its players meet, and the record of what they do."""
