"""The marks that keep the rules compilable.

A rule is plain Python in the subset numba compiles: integers, enums of integers, named tuples and
slotted dataclasses, with no strings, dicts, comprehensions or list growth.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

Function = TypeVar("Function", bound=Callable[..., object])

RULES: list[Callable[..., object]] = []


def rule(function: Function) -> Function:
    """List a function as a rule, for a compiler to find. The function is not changed."""
    RULES.append(function)
    return function


@dataclass(frozen=True)
class Capacity:
    """Annotates a sequence field with the most entries it can ever hold."""

    size: int
