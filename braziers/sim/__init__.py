"""Playing in bulk: the fight loop, runs on threads or on Dask, and advice on a game in hand."""
