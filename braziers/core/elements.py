"""The elements, and the four places a card can go."""

from enum import IntEnum


class Element(IntEnum):
    AGNI = 0
    JAL = 1
    VAYU = 2
    PRITHVI = 3
    AKASHA = 4


ELEMENTS = {element.name.lower(): element for element in Element}
WHEEL = {name: element for name, element in ELEMENTS.items() if element != Element.AKASHA}

SLOTS = 4
"""Slots count from 0 in the rules, and from 1 wherever a player reads or types them."""

NO_SLOT = -1
BLANK = -1
"""A blank face, on either die."""
NUMBER_DIE, ELEMENT_DIE = range(2)
BOTH_DICE = 1 << NUMBER_DIE | 1 << ELEMENT_DIE

NUMBER_FACES = {**{str(slot + 1): slot for slot in range(SLOTS)}, "blank": BLANK}
ELEMENT_FACES = {**WHEEL, "blank": BLANK}


def element_name(element: int) -> str:
    """As files and notation write it: "agni", or "blank"."""
    return "blank" if element == BLANK else Element(element).name.lower()


def element_title(element: int) -> str:
    """As a sentence writes it: "Agni", or "blank"."""
    return "blank" if element == BLANK else Element(element).name.title()


def number_name(number: int) -> str:
    return "blank" if number == BLANK else str(number + 1)
