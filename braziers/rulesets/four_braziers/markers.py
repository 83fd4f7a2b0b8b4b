"""Cards entering braziers, and the Charges and Douses they leave (B3, B4, B10)."""

from braziers.core.cards import is_akasha
from braziers.core.combat import capped_sum
from braziers.core.elements import SLOTS
from braziers.core.fight import Phase, emit
from braziers.core.modifiers import is_gain_stopped
from braziers.core.program import YOU, Moment, Thing
from braziers.core.queue import announce
from braziers.core.rule import rule_of
from braziers.rulesets.four_braziers import events
from braziers.rulesets.four_braziers.pairing import Pairing, pairing_of
from braziers.rulesets.four_braziers.settings import ChargePays, DouseStarts
from braziers.rulesets.four_braziers.state import State
from braziers.rulesets.four_braziers.vocabulary import Trigger, Word


@rule_of(State)
def put_card(fight: State, card: int, slot: int) -> None:
    brazier = fight.slots[slot]
    was_charged = brazier.charged
    brazier.card = card
    emit(fight, events.Placed(card, slot, pairing_of(fight, card, slot)))
    enter(fight, slot)
    pays = fight.rules.charge_pays == ChargePays.AT_ONCE and brazier.charged and not was_charged
    if pays and not is_gain_stopped(fight, Thing.RULESET + Word.ENERGY, YOU, 0):
        fight.energy += 1
        emit(fight, events.EnergyGained(amount=1, base=0, charges=1))


@rule_of(State)
def enter(fight: State, slot: int) -> None:
    """What a card does to a brazier by arriving in it, placed or swapped."""
    pairing = pairing_of(fight, fight.slots[slot].card, slot)
    if pairing == Pairing.CHARGE:
        charge(fight, slot)
    if pairing == Pairing.DOUSE and fight.rules.douse_starts == DouseStarts.PLACE:
        douse(fight, slot)


@rule_of(State)
def charge(fight: State, slot: int) -> None:
    if not fight.slots[slot].charged:
        fight.slots[slot].charged = True
        emit(fight, events.Charged(slot))
        announce(fight, Moment.RULESET + Trigger.CHARGED, 0)


@rule_of(State)
def douse(fight: State, slot: int) -> None:
    if not fight.slots[slot].held:
        fight.slots[slot].douse_next = True
        emit(fight, events.Doused(slot))
        announce(fight, Moment.RULESET + Trigger.DOUSED, 0)


@rule_of(State)
def is_blocked(fight: State, card: int, slot: int) -> bool:
    """Whether a Douse keeps this card from being placed or resolving here."""
    return fight.slots[slot].doused and not is_akasha(fight, card)


@rule_of(State)
def start_turn(fight: State) -> None:
    for slot in range(SLOTS):
        brazier = fight.slots[slot]
        brazier.doused = brazier.douse_next
        brazier.douse_next = False
    refill_energy(fight)


@rule_of(State)
def charged_braziers(fight: State) -> int:
    charges = 0
    for slot in range(SLOTS):
        charges += fight.slots[slot].charged
    return charges


@rule_of(State)
def refill_energy(fight: State) -> None:
    """With what text has added or taken since `end`, but always enough to roll."""
    base, charges = fight.rules.base_energy, charged_braziers(fight)
    fight.energy = max(capped_sum(base + charges, fight.energy_due), fight.rules.roll_cost)
    fight.energy_due = 0
    emit(fight, events.EnergyGained(fight.energy, base, charges))


@rule_of(State)
def reserve(fight: State) -> int:
    """The energy kept back for the roll."""
    return fight.rules.roll_cost if fight.phase == Phase.PLACE else 0
