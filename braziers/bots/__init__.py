"""Who chooses the moves: random, greedy, expert, or a user's own function."""
