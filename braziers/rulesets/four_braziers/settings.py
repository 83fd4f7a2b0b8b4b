"""The settings and switches of Four Braziers."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from braziers.schema.settings import (
    ORIGINAL,
    RULING,
    CommonSettings,
    Multiplier,
    OnOff,
    Setting,
    Switch,
    Whole,
)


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


@dataclass(frozen=True, slots=True)
class Settings(CommonSettings):
    pure_multiplier: Annotated[
        int, Setting("B2", ORIGINAL, Multiplier(), "Scales a card in its own element's brazier")
    ]
    charge_multiplier: Annotated[
        int, Setting("B2", ORIGINAL, Multiplier(), "Scales a card that feeds its brazier")
    ]
    douse_multiplier: Annotated[
        int, Setting("B2", ORIGINAL, Multiplier(), "Scales a card that its brazier feeds")
    ]
    rupture_multiplier: Annotated[
        int, Setting("B2", ORIGINAL, Multiplier(), "Scales a card across the wheel")
    ]
    base_energy: Annotated[int, Setting("B4", ORIGINAL, Whole(), "Energy a turn, before Charges")]
    charge_pays: Annotated[
        ChargePays, Setting("B4", RULING, Switch(ChargePays), "When a new Charge first pays")
    ]
    roll_cost: Annotated[int, Setting("B5", ORIGINAL, Whole(), "Energy to roll")]
    first_reroll_cost: Annotated[
        int, Setting("B5", ORIGINAL, Whole(), "Energy for the turn's first reroll")
    ]
    later_reroll_cost: Annotated[
        int, Setting("B5", ORIGINAL, Whole(low=1), "Energy for each reroll after it")
    ]
    draw_cost: Annotated[int, Setting("B5", ORIGINAL, Whole(), "Energy to draw a card")]
    clear_cost: Annotated[int, Setting("B5", ORIGINAL, Whole(), "Energy to clear a Douse")]
    empty_roll: Annotated[
        EmptyRoll,
        Setting("B6", RULING, Switch(EmptyRoll), "What resolves if the named brazier is empty"),
    ]
    strong_multiplier: Annotated[
        int, Setting("B7", ORIGINAL, Multiplier(), "Scales a STRONG resolution")
    ]
    pure_match: Annotated[
        PureMatch,
        Setting("B7", RULING, Switch(PureMatch), "Whether a STRONG PURE card is SWIFT too"),
    ]
    swift_verb: Annotated[
        bool, Setting("B8", RULING, OnOff(), "Whether a brazier reached by SWIFT uses its verb")
    ]
    rupture_recoil: Annotated[
        int, Setting("B9", ORIGINAL, Whole(), "Damage you take when a RUPTURE resolves")
    ]
    recoil_blockable: Annotated[
        bool, Setting("B9", RULING, OnOff(), "Whether your Block absorbs recoil")
    ]
    douse_starts: Annotated[
        DouseStarts,
        Setting("B10", RULING, Switch(DouseStarts), "When a DOUSE sets next turn's block"),
    ]
    escalation_step: Annotated[
        int, Setting("B11", ORIGINAL, Whole(), "Escalation gained when Agni resolves")
    ]

    def conflict(self) -> str:
        if self.base_energy < self.roll_cost:
            return (
                f"base_energy ({self.base_energy}) must be at least roll_cost ({self.roll_cost}), "
                "or a turn could never end. Change them together."
            )
        return ""
