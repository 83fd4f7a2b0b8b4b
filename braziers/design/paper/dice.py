"""Reading six-sided dice as any other die, with exactly its chances."""

from collections.abc import Sequence
from itertools import count
from math import gcd
from typing import NamedTuple

SIDES = 6


class Reading(NamedTuple):
    """The rolls from `first` to `last`. A roll of several dice is read as digits, such as 26."""

    first: int
    last: int


class Readings(NamedTuple):
    dice: int
    outcomes: list[Reading]
    again: Reading | None
    """What is left over, and is rolled again."""


def readings(weights: Sequence[int]) -> Readings:
    """With the fewest dice that will do, and the fewest rolls left over."""
    shares = [weight // gcd(*weights) for weight in weights]
    dice = next(dice for dice in count(1) if SIDES**dice >= sum(shares))
    rolls = SIDES**dice

    def digits(roll: int) -> int:
        return int("".join(str(roll // SIDES**at % SIDES + 1) for at in reversed(range(dice))))

    outcomes, used = [], 0
    for share in shares:
        first, used = used, used + share * (rolls // sum(shares))
        outcomes.append(Reading(digits(first), digits(used - 1)))
    again = Reading(digits(used), digits(rolls - 1)) if used < rolls else None
    return Readings(dice, outcomes, again)
