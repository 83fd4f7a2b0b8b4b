"""The wheel, and what a card and a brazier make of each other (B1, B2)."""

from enum import IntEnum

from braziers.core.elements import SLOTS, Element
from braziers.core.program import Mark
from braziers.core.rule import rule_of
from braziers.rulesets.four_braziers.state import State


class Pairing(IntEnum):
    PURE = 0
    CHARGE = 1
    DOUSE = 2
    RUPTURE = 3


@rule_of(State)
def clockwise(fight: State, element: int) -> int:
    """The element that this one feeds, which is also the next brazier."""
    return (element + 1) % SLOTS


@rule_of(State)
def neighbour(fight: State, slot: int, step: int) -> int:
    for _ in range(step % SLOTS):
        slot = clockwise(fight, slot)
    return slot


@rule_of(State)
def pairing_of(fight: State, card: int, slot: int) -> Pairing:
    return pairing_between(fight, fight.content.cards[card].element, slot)


@rule_of(State)
def pairing_between(fight: State, element: int, slot: int) -> Pairing:
    if element == slot or element == Element.AKASHA:
        return Pairing.PURE
    if clockwise(fight, element) == slot:
        return Pairing.CHARGE
    if clockwise(fight, slot) == element:
        return Pairing.DOUSE
    return Pairing.RUPTURE


@rule_of(State)
def marks_at(fight: State, card: int, slot: int) -> int:
    pairing = Mark.RULESET << pairing_of(fight, card, slot)
    return fight.content.program.cards[card].marks | Mark.SLOT << slot | pairing


@rule_of(State)
def marks_of(fight: State, slot: int) -> int:
    """What text can ask of the card in a brazier, its pairing included."""
    return marks_at(fight, fight.slots[slot].card, slot)


@rule_of(State)
def multiplier_of(fight: State, pairing: Pairing) -> int:
    if pairing == Pairing.PURE:
        return fight.rules.pure_multiplier
    if pairing == Pairing.CHARGE:
        return fight.rules.charge_multiplier
    if pairing == Pairing.DOUSE:
        return fight.rules.douse_multiplier
    return fight.rules.rupture_multiplier
