"""A fight of Four Braziers as a scenario writes it."""

from typing import Any, Self

from pydantic import model_validator

from braziers.checks import Amount, Flag, Model, Name, Number
from braziers.core.elements import SLOTS
from braziers.core.fight import NO_CARD, Phase
from braziers.core.words import Names
from braziers.rulesets.four_braziers.markers import refill_energy
from braziers.rulesets.four_braziers.state import Brazier, State
from braziers.schema.position import (
    CommonStart,
    EachSlot,
    arrange_common,
    card_name,
    describe_common,
)


class SlotStart(Model):
    card: Name | None = None
    charged: Flag | None = None
    held: Flag = False
    doused: Flag = False
    douse_next: Flag = False

    @model_validator(mode="after")
    def _held_implies_charged(self) -> Self:
        if self.held and self.charged is False:
            raise ValueError('a held brazier is charged, so "charged" cannot be false.')
        return self


class Start(CommonStart):
    slots: EachSlot[SlotStart] = (None,) * SLOTS
    energy: Number | None = None
    escalation: Amount = 0
    standing_block: Amount = 0


def arrange(fight: State, start: Start, names: Names) -> None:
    for index, slot in enumerate(start.slots):
        if slot is not None:
            card = NO_CARD if slot.card is None else names.card(slot.card)
            charged = slot.charged or slot.held
            fight.braziers[index] = Brazier(card, charged, slot.held, slot.doused, slot.douse_next)
    arrange_common(fight, start, names, [brazier.card for brazier in fight.braziers])
    fight.escalation, fight.standing_block = start.escalation, start.standing_block
    if start.energy is None:
        refill_energy(fight)
    elif start.energy < fight.rules.roll_cost:
        raise ValueError(
            f"energy ({start.energy}) must be at least roll_cost ({fight.rules.roll_cost}), "
            "which stays reserved while placing."
        )
    else:
        fight.energy = start.energy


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
            for brazier in fight.braziers
        ],
    }
