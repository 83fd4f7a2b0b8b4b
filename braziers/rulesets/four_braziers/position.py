"""A fight of Four Braziers as a scenario writes it."""

from typing import Any

from braziers.core.fight import Phase
from braziers.core.words import Names
from braziers.rulesets.four_braziers.state import State
from braziers.schema.position import card_name, describe_common


def describe(fight: State, names: Names) -> dict[str, Any]:
    position = describe_common(fight, names)
    if fight.phase == Phase.CHOOSING:
        position["phase"] = fight.prompt.name.lower()
    return position | {
        "energy": fight.energy,
        "escalation": fight.escalation,
        "standing_block": fight.standing_block,
        "slots": [
            {
                "card": card_name(brazier.card, names),
                "charged": brazier.charged,
                "held": brazier.held,
                "doused": brazier.doused,
                "douse_next": brazier.douse_next,
            }
            for brazier in fight.slots
        ],
    }
