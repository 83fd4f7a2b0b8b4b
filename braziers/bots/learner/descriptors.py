"""Cards and designs as vectors of numbers, so that a new one starts out like those it resembles."""

from functools import cache
from math import copysign, sqrt
from typing import Any

import numpy as np

from braziers.bots.learner.card_effects import (
    ACTS,
    TYPICAL,
    Effects,
    effect_names,
    effects_of_cards,
)
from braziers.bots.learner.network import Floats
from braziers.core.elements import ELEMENTS
from braziers.design import Design
from braziers.play.referee import Referee

PLAIN = ("damage", "block", "weak", "draw")
"""The worth of these, as a card resolves, depends most on its element."""
MAX_SCALED = 2.5
"""A card's scaled number is capped here, since the shipped weights have met none larger."""
DESIGN_SCALE = 3


@cache
def default_referee(ruleset: str) -> Referee:
    return Referee(Design(ruleset))


def sizes_in(referee: Referee) -> dict[str, float]:
    """Both fighters' HP, and averages of the enemy and the deck."""
    content = referee.content
    deck = [card for card in content.approximate_cards for _ in range(card.copies)]
    card_means = {
        name: sum(getattr(card, name) for card in deck) / max(1, len(deck)) for name in PLAIN
    }
    enemy = {
        "enemy_hp": content.enemy_hp,
        "growth": content.growth / content.intent_count,
        "attack": sum(intent.damage for intent in content.program.intents) / content.intent_count,
    }
    return {"player_hp": referee.design.rules.player_hp, **enemy, **card_means, "deck": len(deck)}


def unit_of(referee: Referee) -> float:
    """How many times as large its amounts are as the default design's, if most of them agree."""
    sizes, usual = sizes_in(referee), sizes_in(default_referee(referee.ruleset.name))
    names = ("player_hp", "enemy_hp", "attack", "damage")
    ratios = sorted(sizes[name] / usual[name] for name in names if sizes[name] and usual[name])
    if len(ratios) < 2:
        return 1.0
    return min(max(1.0, ratios[(len(ratios) - 1) // 2]), ratios[len(ratios) // 2])


def compressed(effects: Effects, when: str, what: str) -> float:
    ratio = effects[when, what] / TYPICAL.get(what, 1)
    return copysign(min(MAX_SCALED, sqrt(abs(ratio))), ratio)


def card_descriptors(referee: Referee) -> Floats:
    """By card: its plain effects under its element, which default card it is, and all the rest."""
    default_cards = default_referee(referee.ruleset.name).design.cards
    known = [(card.name, card.element) for card in default_cards]
    others = [name for name in effect_names(referee) if name not in ((ACTS, it) for it in PLAIN)]
    every, rows = effects_of_cards(referee, unit_of(referee)), []
    for card, effects in zip(referee.design.cards, every, strict=True):
        plain = [1, *(compressed(effects, ACTS, what) for what in PLAIN)]
        elements = [1, *(card.element == element for element in ELEMENTS)]
        which = [(card.name, card.element) == each for each in known]
        rest = [compressed(effects, *name) for name in others]
        rows.append([*np.outer(elements, plain).ravel(), *which, *rest])
    width = (1 + len(ELEMENTS)) * (1 + len(PLAIN)) + len(known) + len(others)
    return np.array(rows, np.float32).reshape(-1, width)


def column_names(referee: Referee, block: str) -> list[object]:
    """What each number of a descriptor stands for. A variant has its base's, and more."""
    if block == "bias":
        return [None, *design_numbers(referee)]
    others = [name for name in effect_names(referee) if name not in ((ACTS, it) for it in PLAIN)]
    return [*range(card_descriptors(referee).shape[1] - len(others)), *others]


def design_numbers(referee: Referee) -> dict[str, Any]:
    return {**referee.design.rules, **sizes_in(referee)}


def design_descriptor(referee: Referee) -> Floats:
    """One row: 1, and then how far each setting and average is from the default design's.

    A number that is nearer to it in the design's own unit is taken to be an amount.
    """
    numbers, unit, row = design_numbers(referee), unit_of(referee), [1.0]
    for name, default in design_numbers(default_referee(referee.ruleset.name)).items():
        value = numbers[name]
        if isinstance(default, int | float):
            gaps = ((each - default) / (each + default + 1) for each in (value, value / unit))
            row.append(DESIGN_SCALE * min(gaps, key=abs))
        else:
            row.append(float(value != default))
    return np.array([row], np.float32)
