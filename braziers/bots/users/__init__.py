"""A user's own bot: what it is shown, and its two ways of running."""
