"""Charts leave off the turns that few fights reach."""

from collections.abc import Sequence
from itertools import accumulate

RARE = 0.005

Lengths = Sequence[Sequence[int]]
"""The fights won, lost and timed out on each turn."""


def still_going(lengths: Lengths) -> list[int]:
    """The fights that reach each turn, up to the last that is not rare."""
    reached = list(accumulate(map(sum, reversed(lengths))))[::-1]
    return [fights for fights in reached if fights >= RARE * reached[0]]


def last_common_turn(lengths: Lengths) -> int:
    return len(still_going(lengths))
