"""What a fight of Four Braziers holds beyond the common state."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated

from braziers.core.elements import NO_SLOT, SLOTS
from braziers.core.fight import NO_CARD, Mutable
from braziers.core.rule import Capacity
from braziers.frame.ruleset import Ruleset
from braziers.rulesets.four_braziers.settings import Settings


class Prompt(IntEnum):
    REDIRECT = 0
    DISPLACE = 1


@dataclass(slots=True)
class Brazier(Mutable):
    card: int = NO_CARD
    charged: bool = False
    held: bool = False
    doused: bool = False
    """Blocked this turn."""
    douse_next: bool = False
    """To be blocked next turn."""


@dataclass(slots=True)
class State(Ruleset):
    rules: Settings
    slots: Annotated[list[Brazier], Capacity(SLOTS)] = field(  # type: ignore[assignment]
        default_factory=lambda: [Brazier() for _ in range(SLOTS)]
    )
    """A brazier's index is also its element (B1)."""
    energy: int = 0
    escalation: int = 0
    standing_block: int = 0
    prompt: Prompt = Prompt.REDIRECT
    """What is being asked, while the phase is CHOOSING."""
    swift_slot: int = NO_SLOT
    """The brazier that SWIFT will resolve once the first has finished."""
    energy_due: int = 0
    """What text has added to next turn's energy since `end`. It may be negative."""
