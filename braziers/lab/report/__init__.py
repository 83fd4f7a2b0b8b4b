"""A design's whole check-up."""
