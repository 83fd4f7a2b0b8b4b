"""Setting up a fight of Wells at a scenario's position."""

from typing import Annotated, Self

from pydantic import model_validator

from braziers.core.cards import is_akasha
from braziers.core.elements import SLOTS, WHEEL
from braziers.core.words import Names
from braziers.models import Amount, Model, Name, among
from braziers.rulesets.wells.settings import PrimeFires
from braziers.rulesets.wells.state import NullWell, Slot, State, Status
from braziers.schema.start import CommonStart, EachSlot, arrange_common

STATUSES = {status.name.lower(): status for status in Status if status != Status.EMPTY}
NULL_WELLS = {stage.name.lower(): stage for stage in NullWell}


class SlotStart(Model):
    card: Name | None = None
    status: Annotated[str, among(STATUSES, "a status")] | None = None

    @model_validator(mode="after")
    def _a_status_needs_a_card(self) -> Self:
        if self.status and self.card is None:
            raise ValueError(f'a slot with no card cannot be "{self.status}".')
        return self


class Charges(Model):
    agni: Amount = 0
    jal: Amount = 0
    vayu: Amount = 0
    prithvi: Amount = 0


class Start(CommonStart):
    slots: EachSlot[SlotStart] = (None,) * SLOTS
    wells: Charges = Charges()
    blunt: Amount = 0
    null_well: Annotated[str, among(NULL_WELLS, "a state of the Null Well")] = "closed"


def arrange(fight: State, start: Start, names: Names) -> None:
    for index, given in enumerate(start.slots):
        if given is None or given.card is None:
            continue
        slot = Slot(names.card(given.card), STATUSES[given.status or "placed"])
        if slot.status == Status.PRIMED and is_akasha(fight, slot.card):
            raise ValueError(f"{given.card} cannot be primed: an Akasha card locks instead.")
        if slot.status == Status.PRIMED and fight.rules.prime_fires == PrimeFires.TURN_START:
            raise ValueError(
                f'{given.card} cannot start primed when prime_fires is "turn_start": '
                "primes have been checked by the time cards are placed."
            )
        fight.slots[index] = slot
    arrange_common(fight, start, names, [slot.card for slot in fight.slots])
    fight.wells = [getattr(start.wells, well) for well in WHEEL]
    fight.blunt, fight.null_well = start.blunt, NULL_WELLS[start.null_well]
