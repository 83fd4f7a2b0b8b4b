"""What a fight of Wells holds beyond the common state."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated

from braziers.core.elements import SLOTS, WHEEL
from braziers.core.fight import NO_CARD, Mutable
from braziers.core.rule import Capacity
from braziers.frame.ruleset import Ruleset
from braziers.rulesets.wells.settings import Settings

WELLS = len(WHEEL)


class Status(IntEnum):
    EMPTY = 0
    PLACED = 1
    PRIMED = 2
    CLOGGED = 3


class NullWell(IntEnum):
    CLOSED = 0
    OPEN = 1
    SEALED = 2


class Rung(IntEnum):
    BLOCK = 0
    UNCLOG = 1
    FIRE = 2


RUNGS = len(Rung)


class Cause(IntEnum):
    """Why a card fires."""

    ELEMENT = 0
    AKASHA = 1
    LADDER = 2
    PRIME = 3


@dataclass(slots=True)
class Slot(Mutable):
    card: int = NO_CARD
    status: Status = Status.EMPTY


@dataclass(slots=True)
class State(Ruleset):
    rules: Settings
    slots: Annotated[list[Slot], Capacity(SLOTS)] = field(  # type: ignore[assignment]
        default_factory=lambda: [Slot() for _ in range(SLOTS)]
    )
    wells: Annotated[list[int], Capacity(WELLS)] = field(default_factory=lambda: [0] * WELLS)
    """The charge in each well, by element."""
    blunt: int = 0
    null_well: NullWell = NullWell.CLOSED
