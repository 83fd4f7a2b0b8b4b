"""Setting up a fight of Four Braziers at a scenario's position."""

from typing import Self

from pydantic import model_validator

from braziers.core.elements import SLOTS
from braziers.core.fight import NO_CARD
from braziers.core.words import Names
from braziers.models import Amount, Flag, Model, Name, Number
from braziers.rulesets.four_braziers.markers import refill_energy
from braziers.rulesets.four_braziers.state import Brazier, State
from braziers.schema.start import CommonStart, EachSlot, arrange_common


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
            fight.slots[index] = Brazier(card, charged, slot.held, slot.doused, slot.douse_next)
    arrange_common(fight, start, names, [brazier.card for brazier in fight.slots])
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
