"""Settings as the rules read them. `schema/settings.py` declares them."""

from dataclasses import dataclass
from typing import Annotated

from braziers.core.elements import SLOTS
from braziers.core.rule import Capacity
from braziers.limits import MAX_FACES

PERCENT = 100
"""The rules hold multipliers in hundredths, so that rounding down is as on paper."""


@dataclass(frozen=True, slots=True)
class Die:
    faces: Annotated[tuple[int, ...], Capacity(MAX_FACES)]
    sides: int
    ways: Annotated[tuple[int, ...], Capacity(SLOTS + 1)]
    """How many sides show each face, from BLANK up."""


@dataclass(frozen=True, slots=True)
class SharedSettings:
    player_hp: int
    opening_hand: int
    draw_per_turn: int
    hand_limit: int
    number_die: Die
    element_die: Die
    weak_multiplier: int
    turn_limit: int
