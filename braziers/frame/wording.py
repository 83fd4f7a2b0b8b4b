"""Names for a ruleset's own sentences. A fight knows no card's name, so a mark stands for it."""

import re

from braziers.core.elements import BLANK, element_title
from braziers.core.fight import NO_CARD
from braziers.core.words import Names

CARD_MARK = re.compile("\0(-?\\d+)\0")


def card_name(card: int) -> str:
    """For the log or a refusal, as in f"{card_name(card)} glows"."""
    return "no card" if card == NO_CARD else f"\0{card}\0"


def slot_name(slot: int) -> str:
    """Such as "slot 1" for slot 0, since players count from 1."""
    return "no slot" if slot == BLANK else f"slot {slot + 1}"


def element_name(element: int) -> str:
    """Such as "Agni", or "blank"."""
    return element_title(element)


def as_sentence(text: str, names: Names) -> str:
    """With the cards' names, and a full stop."""
    said = CARD_MARK.sub(lambda mark: names.card_name(int(mark[1])), text).strip()
    return said if said.endswith((".", "!", "?")) else f"{said}."
