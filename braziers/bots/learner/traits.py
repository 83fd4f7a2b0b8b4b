"""Cards and designs as rows of numbers, so that a new one starts out like those it resembles."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from braziers.core.elements import ELEMENTS
from braziers.design import Design
from braziers.play.referee import Referee

Floats: TypeAlias = NDArray[np.float32]

TYPICAL = {"damage": 8, "block": 8, "weak": 2, "draw": 2}
MOST = 2.5
"""A card's number counts for no more than this, since the lore has met none larger."""
STRETCH = 3


@cache
def default_referee(ruleset: str) -> Referee:
    return Referee(Design(ruleset))


def card_traits(referee: Referee) -> Floats:
    """Its numbers, the same again under its element, and which default card it is."""
    known = [
        (card.name, card.element) for card in default_referee(referee.ruleset.name).design.cards
    ]
    rows = []
    for card, face in zip(referee.design.cards, referee.content.sketches, strict=True):
        numbers = [
            1,
            *(min(MOST, np.sqrt(getattr(face, name) / size)) for name, size in TYPICAL.items()),
        ]
        elements = [1, *(card.element == element for element in ELEMENTS)]
        which = [(card.name, card.element) == each for each in known]
        rows.append([*np.outer(elements, numbers).ravel(), *which])
    width = (1 + len(ELEMENTS)) * (1 + len(TYPICAL)) + len(known)
    return np.array(rows, np.float32).reshape(-1, width)


def design_numbers(referee: Referee) -> dict[str, Any]:
    content = referee.content
    deck = [card for card in content.sketches for _ in range(card.copies)]
    means = {
        name: sum(getattr(card, name) for card in deck) / max(1, len(deck)) for name in TYPICAL
    }
    blows = sum(intent.damage for intent in content.program.intents) / content.intent_count
    enemy = {
        "enemy_hp": content.enemy_hp,
        "growth": content.growth / content.intent_count,
        "blows": blows,
    }
    return {**referee.design.rules, **enemy, **means, "deck": len(deck)}


def design_traits(referee: Referee) -> Floats:
    """One row: 1, and then how far each setting and average is from the default design's."""
    numbers, row = design_numbers(referee), [1.0]
    for name, default in design_numbers(default_referee(referee.ruleset.name)).items():
        value = numbers[name]
        if isinstance(default, int | float):
            row.append(STRETCH * (value - default) / (value + default + 1))
        else:
            row.append(value != default)
    return np.array([row], np.float32)
