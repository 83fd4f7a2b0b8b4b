"""A fight of Wells as a scenario writes it."""

from typing import Any

from braziers.core.elements import WHEEL
from braziers.core.words import Names
from braziers.rulesets.wells.state import NullWell, State, Status
from braziers.schema.position import card_name, describe_common


def describe(fight: State, names: Names) -> dict[str, Any]:
    return describe_common(fight, names) | {
        "slots": [
            {
                "card": card_name(slot.card, names),
                "status": None if slot.status == Status.EMPTY else Status(slot.status).name.lower(),
            }
            for slot in fight.slots
        ],
        "wells": dict(zip(WHEEL, fight.wells, strict=True)),
        "blunt": fight.blunt,
        "null_well": NullWell(fight.null_well).name.lower(),
    }
