"""The win chance that a trained bot saw in each turn of its fights, as a run keeps it."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from braziers.compiler.columns import OUTCOME, WON

MAX_LOGGED_FIGHTS = 100_000
"""A run keeps the chances of so many of its first fights."""
LEAST_DOUBT = 1e-4
"""No win chance is taken to be nearer than this to 0 or 1."""


class Chances(NamedTuple):
    """Consecutive fights. A turn counts if the player had a move in it."""

    won: NDArray[np.bool_]
    turns: NDArray[np.int16]
    risked: NDArray[np.float16]
    """See `LoggedTurn`."""
    odds: NDArray[np.float16]
    """For each turn of each fight, the log odds of a win as it began."""
    stakes: NDArray[np.float16]
    """For each turn, the most that one move picked at random would have cost in win chance."""

    @classmethod
    def from_log(cls, log: NDArray[Any], first: int, rows: NDArray[Any]) -> Self:
        """From a workspace's turn log, and the same fights' rows of the per-fight table."""
        fights = log["fight"] - first
        chances = log["chance"].astype(np.float64).clip(LEAST_DOUBT, 1 - LEAST_DOUBT)
        return cls(
            won=rows[:, OUTCOME] == WON,
            turns=np.bincount(fights, minlength=len(rows)).astype(np.int16),
            risked=np.bincount(fights, log["risked"], len(rows)).astype(np.float16),
            odds=np.log(chances / (1 - chances)).astype(np.float16),
            stakes=(log["best_chance"] - log["mean_chance"]).astype(np.float16),
        )

    @classmethod
    def joined(cls, blocks: Mapping[int, Self]) -> Self:
        parts = (blocks[first] for first in sorted(blocks))
        return cls(*map(np.concatenate, zip(*parts, strict=True)))
