"""Simulated fights as points that open on a board."""
