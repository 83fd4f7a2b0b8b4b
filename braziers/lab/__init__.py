"""A designer's questions, a module or package each, and the results and measures they share."""
