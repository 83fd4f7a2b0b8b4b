"""The bot that learns a design by playing it. It knows only the state and the legal moves."""
