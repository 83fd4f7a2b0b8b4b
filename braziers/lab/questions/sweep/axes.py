"""What a sweep varies: a setting of the design, or the bot's skill."""

from collections.abc import Sequence
from typing import Any, NamedTuple

Point = tuple[Any, ...]
"""A value on each axis."""


class Axis(NamedTuple):
    name: str
    values: Sequence[Any]
    marked: Any
    """The value that the chart marks: the design's own, or the casual player's skill."""
    is_skill: bool = False
