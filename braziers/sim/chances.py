"""The win chance that a taught bot saw in each turn of its fights, as a run keeps it."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from braziers.compiler.columns import OUTCOME

MOST_NOTED = 100_000
"""A run keeps the chances of so many of its first fights."""
SUREST = 1e-4
"""No rating is taken to be nearer than this to 0 or 1."""


class Chances(NamedTuple):
    """Consecutive fights. A turn counts if the player had a move in it."""

    won: NDArray[np.bool_]
    turns: NDArray[np.int16]
    risked: NDArray[np.float16]
    """See `TurnNote`."""
    odds: NDArray[np.float16]
    """For each turn of each fight, the log odds of a win as it began."""
    stakes: NDArray[np.float16]
    """And the most that one move picked at random would have cost in win chance."""

    @classmethod
    def noted(cls, notes: NDArray[Any], first: int, rows: NDArray[Any]) -> Self:
        """From a workspace's notes, and the same fights' rows of the per-fight table."""
        turns = np.bincount(notes["fight"] - first, minlength=len(rows)).astype(np.int16)
        risked = np.bincount(notes["fight"] - first, notes["risked"], len(rows)).astype(np.float16)
        rated = notes["chance"].astype(np.float64).clip(SUREST, 1 - SUREST)
        odds = np.log(rated / (1 - rated)).astype(np.float16)
        stakes = (notes["best"] - notes["at_random"]).astype(np.float16)
        return cls(rows[:, OUTCOME] == 0, turns, risked, odds, stakes)

    @classmethod
    def joined(cls, blocks: Mapping[int, Self]) -> Self:
        parts = (blocks[first] for first in sorted(blocks))
        return cls(*map(np.concatenate, zip(*parts, strict=True)))
