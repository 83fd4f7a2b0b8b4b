"""Playing one fight: the game, its log, forecasts, replays and scenarios."""
