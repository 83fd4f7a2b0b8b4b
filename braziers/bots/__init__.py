"""How a move is chosen: a file for each built-in bot, and a folder for users' own."""
