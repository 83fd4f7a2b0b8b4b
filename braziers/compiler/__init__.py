"""What numba compiles, and the bridge that hands it over. A change here empties the cache."""
