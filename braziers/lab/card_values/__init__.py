"""`card_values`: a pool of cards, ranked."""
