"""How a move is chosen: the built-in bots, users' own, and the workspace that they share."""
