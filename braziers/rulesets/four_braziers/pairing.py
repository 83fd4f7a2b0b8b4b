"""The wheel, and what a card and a brazier make of each other (B1, B2)."""

from enum import IntEnum

from braziers.core.elements import SLOTS, Element
from braziers.core.hooks import marks_at, neighbour
from braziers.core.program import Mark
from braziers.core.rule import rule
from braziers.rulesets.four_braziers.state import State


class Pairing(IntEnum):
    PURE = 0
    CHARGE = 1
    DOUSE = 2
    RUPTURE = 3


@rule
def clockwise(element: int) -> int:
    """The element that this one feeds, which is also the next brazier."""
    return (element + 1) % SLOTS


@neighbour.register
@rule
def round_the_wheel(fight: State, slot: int, step: int) -> int:
    return (slot + step + SLOTS) % SLOTS


@rule
def pairing_of(fight: State, card: int, slot: int) -> Pairing:
    element = fight.content.cards[card].element
    if element == slot or element == Element.AKASHA:
        return Pairing.PURE
    if clockwise(element) == slot:
        return Pairing.CHARGE
    if clockwise(slot) == element:
        return Pairing.DOUSE
    return Pairing.RUPTURE


@marks_at.register
@rule
def marks_with_pairing(fight: State, card: int, slot: int) -> int:
    pairing = Mark.RULESET << pairing_of(fight, card, slot)
    return fight.content.program.cards[card].marks | Mark.SLOT << slot | pairing


@rule
def marks_of(fight: State, slot: int) -> int:
    """What text can ask of the card in a brazier, its pairing included."""
    return marks_with_pairing(fight, fight.braziers[slot].card, slot)


@rule
def multiplier_of(fight: State, pairing: Pairing) -> int:
    if pairing == Pairing.PURE:
        return fight.rules.pure_multiplier
    if pairing == Pairing.CHARGE:
        return fight.rules.charge_multiplier
    if pairing == Pairing.DOUSE:
        return fight.rules.douse_multiplier
    return fight.rules.rupture_multiplier
