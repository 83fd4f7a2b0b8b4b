"""Compiles the rules with numba, and caches the result. It knows no bot and no run."""
