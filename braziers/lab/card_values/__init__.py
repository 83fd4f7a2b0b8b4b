"""`card_values`."""
