"""The numbers on a card and on an intent (C2, C6), in the order in which they take effect.

An effect is one annotated field. Its validation, its column in a card table, its key in a design
file, its variable and its words all come from that declaration.
"""

from dataclasses import dataclass
from typing import Annotated

from braziers.core.rule import annotations_of


@dataclass(frozen=True)
class Effect:
    label: str
    """What follows its number, as in "3 Block"."""
    meaning: str


@dataclass(frozen=True, slots=True)
class CardFace:
    element: int
    copies: int
    damage: Annotated[int, Effect("damage", "Damage dealt to the enemy")]
    block: Annotated[int, Effect("Block", "Block that you gain")]
    weak: Annotated[int, Effect("Weak", "Turns of Weak given to the enemy")]
    draw: Annotated[int, Effect("draw", "Cards that you draw")]


@dataclass(frozen=True, slots=True)
class IntentFace:
    damage: Annotated[int, Effect("damage", "Damage dealt to you")]
    block: Annotated[int, Effect("Block", "Block that the enemy gains")]
    weak: Annotated[int, Effect("Weak", "Turns of Weak given to you")]


CARD_EFFECTS: dict[str, Effect] = annotations_of(CardFace)
INTENT_EFFECTS: dict[str, Effect] = annotations_of(IntentFace)
