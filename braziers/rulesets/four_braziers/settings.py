"""The settings and switches of Four Braziers."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from braziers.core.settings import CommonSettings, Hundredths, Original, Ruling


class ChargePays(IntEnum):
    NEXT_TURN = 0
    AT_ONCE = 1


class EmptyRoll(IntEnum):
    NOTHING = 0
    LOWEST_OCCUPIED = 1


class PureMatch(IntEnum):
    STRONG = 0
    BOTH = 1


class DouseStarts(IntEnum):
    RESOLVE = 0
    PLACE = 1


class BrazierVerb(IntEnum):
    ESCALATE = 0
    REDIRECT = 1
    DISPLACE = 2
    HOLD = 3
    NONE = 4


@dataclass(frozen=True, slots=True)
class Settings(CommonSettings):
    pure_multiplier: Annotated[
        Hundredths, Original("B2", "Scales a card in its own element's brazier")
    ]
    charge_multiplier: Annotated[Hundredths, Original("B2", "Scales a card that feeds its brazier")]
    douse_multiplier: Annotated[Hundredths, Original("B2", "Scales a card that its brazier feeds")]
    rupture_multiplier: Annotated[Hundredths, Original("B2", "Scales a card across the wheel")]
    base_energy: Annotated[int, Original("B4", "Energy a turn, before Charges")]
    charge_pays: Annotated[ChargePays, Ruling("B4", "When a new Charge first pays")]
    roll_cost: Annotated[int, Original("B5", "Energy to roll")]
    first_reroll_cost: Annotated[int, Original("B5", "Energy for the turn's first reroll")]
    later_reroll_cost: Annotated[int, Original("B5", "Energy for each reroll after it", low=1)]
    draw_cost: Annotated[int, Original("B5", "Energy to draw a card")]
    clear_cost: Annotated[int, Original("B5", "Energy to clear a Douse")]
    empty_roll: Annotated[EmptyRoll, Ruling("B6", "What resolves if the named brazier is empty")]
    strong_multiplier: Annotated[Hundredths, Original("B7", "Scales a STRONG resolution")]
    pure_match: Annotated[PureMatch, Ruling("B7", "Whether a STRONG PURE card is SWIFT too")]
    swift_verb: Annotated[bool, Ruling("B8", "Whether a brazier reached by SWIFT uses its verb")]
    rupture_recoil: Annotated[int, Original("B9", "Damage you take when a RUPTURE resolves")]
    recoil_blockable: Annotated[bool, Ruling("B9", "Whether your Block absorbs recoil")]
    douse_starts: Annotated[DouseStarts, Ruling("B10", "When a DOUSE sets next turn's block")]
    escalation_step: Annotated[int, Original("B11", "Escalation gained when Agni resolves")]
    agni_verb: Annotated[BrazierVerb, Original("B11", "What Agni does after its card")]
    jal_verb: Annotated[BrazierVerb, Original("B12", "What Jal does after its card")]
    vayu_verb: Annotated[BrazierVerb, Original("B13", "What Vayu does after its card")]
    prithvi_verb: Annotated[BrazierVerb, Original("B14", "What Prithvi does after its card")]

    def conflict(self) -> str:
        if self.base_energy < self.roll_cost:
            return (
                f"base_energy ({self.base_energy}) must be at least roll_cost ({self.roll_cost}), "
                "or a turn could never end. Change them together."
            )
        return ""
