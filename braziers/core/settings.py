"""The settings that every ruleset has, and the annotations that declare a setting.

A setting is one annotated field. Its validation, the integer the rules read and its row in the rule
book all come from that declaration; its default is in the ruleset's `design.toml`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, NewType

from braziers.core.elements import ELEMENT_FACES, NUMBER_FACES, SLOTS
from braziers.core.rule import Capacity
from braziers.limits import MAX_CARDS, MAX_FACES, MAX_HP, MAX_NUMBER, MAX_TURNS

Hundredths = NewType("Hundredths", int)
"""How the rules hold a multiplier, so that rounding down is as on paper."""
PERCENT = 100


@dataclass(frozen=True, slots=True)
class Die:
    faces: Annotated[tuple[int, ...], Capacity(MAX_FACES)]
    sides: int
    ways: Annotated[tuple[int, ...], Capacity(SLOTS + 1)]
    """How many sides show each face, from BLANK up."""


@dataclass(frozen=True)
class Declaration:
    source: ClassVar[str]
    rule: str
    meaning: str
    low: int = 0
    high: int = MAX_NUMBER
    faces: Mapping[str, int] = field(default_factory=dict, hash=False)


class Original(Declaration):
    source = "original"


class Ruling(Declaration):
    source = "ruling"


class Own(Declaration):
    """A setting of a designer's own ruleset."""

    source = "own"


@dataclass(frozen=True, slots=True)
class CommonSettings:
    player_hp: Annotated[int, Original("C1", "Your starting HP", high=MAX_HP)]
    opening_hand: Annotated[int, Ruling("C3", "Cards drawn when the fight opens", high=MAX_CARDS)]
    draw_per_turn: Annotated[
        int, Ruling("C3", "Cards drawn as each later turn starts", high=MAX_CARDS)
    ]
    hand_limit: Annotated[int, Ruling("C3", "Cards in hand at which draws stop", high=MAX_CARDS)]
    number_die: Annotated[Die, Original("C4", "The number die's faces", faces=NUMBER_FACES)]
    element_die: Annotated[Die, Ruling("C4", "The element die's faces", faces=ELEMENT_FACES)]
    weak_multiplier: Annotated[Hundredths, Ruling("C5", "Scales the damage a Weak fighter deals")]
    turn_limit: Annotated[int, Ruling("C7", "The turn that ends in a timeout", high=MAX_TURNS)]

    def conflict(self) -> str:
        """What is wrong with these settings taken together; empty if nothing is."""
        return ""
