"""How a ruleset declares itself: kinds of setting, moves, position, counts and mechanics."""
