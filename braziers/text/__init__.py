"""Card text: its grammar, its tree, and what is said of text that is wrong or unwise."""
