"""A design on paper: its cards, board, enemy and rules, as one page to print."""
