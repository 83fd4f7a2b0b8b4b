"""`balance`: the smallest change to a design that meets several targets, and the search for it."""
