"""Cards entering braziers, and the Charges and Douses they leave (B3, B4, B10)."""

from braziers.core.cards import is_akasha
from braziers.core.elements import SLOTS
from braziers.core.fight import emit
from braziers.core.rule import rule
from braziers.rulesets.four_braziers import events
from braziers.rulesets.four_braziers.pairing import Pairing, pairing_of
from braziers.rulesets.four_braziers.settings import ChargePays, DouseStarts
from braziers.rulesets.four_braziers.state import State


@rule
def place(fight: State, card: int, slot: int) -> None:
    brazier = fight.braziers[slot]
    was_charged = brazier.charged
    brazier.card = card
    emit(fight, events.Placed(card, slot, pairing_of(fight, card, slot)))
    enter(fight, slot)
    if fight.rules.charge_pays == ChargePays.AT_ONCE and brazier.charged and not was_charged:
        fight.energy += 1
        emit(fight, events.EnergyGained(amount=1, base=0, charges=1))


@rule
def enter(fight: State, slot: int) -> None:
    """What a card does to a brazier by arriving in it, placed or swapped."""
    brazier = fight.braziers[slot]
    pairing = pairing_of(fight, brazier.card, slot)
    if pairing == Pairing.CHARGE and not brazier.charged:
        brazier.charged = True
        emit(fight, events.Charged(slot))
    if pairing == Pairing.DOUSE and fight.rules.douse_starts == DouseStarts.PLACE:
        douse(fight, slot)


@rule
def douse(fight: State, slot: int) -> None:
    if not fight.braziers[slot].held:
        fight.braziers[slot].douse_next = True
        emit(fight, events.Doused(slot))


@rule
def is_blocked(fight: State, card: int, slot: int) -> bool:
    """Whether a Douse keeps this card from being placed or resolving here."""
    return fight.braziers[slot].doused and not is_akasha(fight, card)


@rule
def advance_douses(fight: State) -> None:
    for slot in range(SLOTS):
        brazier = fight.braziers[slot]
        brazier.doused = brazier.douse_next
        brazier.douse_next = False


@rule
def refill_energy(fight: State) -> None:
    charges = 0
    for slot in range(SLOTS):
        charges += fight.braziers[slot].charged
    fight.energy = fight.rules.base_energy + charges
    emit(fight, events.EnergyGained(fight.energy, fight.rules.base_energy, charges))
