"""Cards and designs as vectors of numbers, so that a new one starts out like those it resembles."""

from functools import cache
from typing import Any

import numpy as np

from braziers.bots.learner.network import Floats
from braziers.core.elements import ELEMENTS
from braziers.design import Design
from braziers.play.referee import Referee

TYPICAL = {"damage": 8, "block": 8, "weak": 2, "draw": 2}
MAX_SCALED = 2.5
"""A card's scaled number is capped here, since the shipped weights have met none larger."""
DESIGN_SCALE = 3


@cache
def default_referee(ruleset: str) -> Referee:
    return Referee(Design(ruleset))


def card_descriptors(referee: Referee) -> Floats:
    """By card: its numbers, the same again under its element, and which default card it is."""
    default_cards = default_referee(referee.ruleset.name).design.cards
    known = [(card.name, card.element) for card in default_cards]
    rows = []
    for card, face in zip(referee.design.cards, referee.content.approximate_cards, strict=True):
        ratios = [getattr(face, name) / typical for name, typical in TYPICAL.items()]
        numbers = [1, *np.minimum(MAX_SCALED, np.sqrt(ratios))]
        elements = [1, *(card.element == element for element in ELEMENTS)]
        which = [(card.name, card.element) == each for each in known]
        rows.append([*np.outer(elements, numbers).ravel(), *which])
    width = (1 + len(ELEMENTS)) * (1 + len(TYPICAL)) + len(known)
    return np.array(rows, np.float32).reshape(-1, width)


def design_numbers(referee: Referee) -> dict[str, Any]:
    """The settings, and averages of the enemy and the deck."""
    content = referee.content
    deck = [card for card in content.approximate_cards for _ in range(card.copies)]
    card_means = {
        name: sum(getattr(card, name) for card in deck) / max(1, len(deck)) for name in TYPICAL
    }
    enemy = {
        "enemy_hp": content.enemy_hp,
        "growth": content.growth / content.intent_count,
        "attack": sum(intent.damage for intent in content.program.intents) / content.intent_count,
    }
    return {**referee.design.rules, **enemy, **card_means, "deck": len(deck)}


def design_descriptor(referee: Referee) -> Floats:
    """One row: 1, and then how far each setting and average is from the default design's."""
    numbers, row = design_numbers(referee), [1.0]
    for name, default in design_numbers(default_referee(referee.ruleset.name)).items():
        value = numbers[name]
        if isinstance(default, int | float):
            row.append(DESIGN_SCALE * (value - default) / (value + default + 1))
        else:
            row.append(float(value != default))
    return np.array([row], np.float32)
