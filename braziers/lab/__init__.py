"""A designer's questions, each answered by one call, and the journal that keeps the answers."""
