"""The board's host inside a web page. It imports nothing but Python's library and our own code."""
