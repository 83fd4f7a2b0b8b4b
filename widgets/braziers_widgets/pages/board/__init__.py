"""The notebook's host of the board."""
