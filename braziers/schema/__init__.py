"""How a ruleset declares itself: its settings, moves, position, measures and mechanics."""
