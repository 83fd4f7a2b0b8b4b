"""One fight at a time: games, their history and forecasts, replays, scenarios and puzzles."""
