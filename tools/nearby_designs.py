"""Designs of the kind that a designer tries: the default, with a few things changed, or many."""

from contextlib import suppress
from random import Random
from typing import Any

from braziers.core.elements import ELEMENTS
from braziers.design import Design
from braziers.errors import DesignError
from braziers.rulesets import RULESETS
from braziers.schema.settings import Faces, Multiplier, Switch, Whole

UNCHANGED = 0.25
CHANGES = (0, 1, 1, 1, 2, 2, 3, 5, 12)
"""How many a design has. One of these is drawn."""
MOST = {"damage": 20, "block": 30, "weak": 4, "draw": 5}
STATUS_TEXTS = (
    *("Apply {} Poison.", "Apply {} Vulnerable."),
    *("Gain {} Strength.", "Gain {} Regen.", "Gain {} Thorns."),
)


def some_numbers(chance: Random, *names: str) -> dict[str, int]:
    chosen = chance.sample(names, chance.choice([1, 1, 2]))
    return {name: chance.randint(1, MOST[name] // chance.choice([1, 2])) for name in chosen}


def some_setting(design: Design, chance: Random) -> Design:
    name, setting = chance.choice(list(RULESETS[design.ruleset].declared().items()))
    kind, now = setting.kind, design.rules[name]
    value: Any = not now
    if isinstance(kind, Whole):
        value = chance.randint(max(kind.low, now // 3), min(kind.high, 3 * now // 2 + 2))
    elif isinstance(kind, Multiplier):
        value = round(now * chance.uniform(0.4, 1.8), 2)
    elif isinstance(kind, Switch):
        value = chance.choice(kind.words())
    elif isinstance(kind, Faces):
        value = chance.choice([[*now, chance.choice(list(kind.codes))], now[:-1]])
    return design.replace(**{name: value})


def some_new_card(design: Design, chance: Random) -> Design:
    numbers = some_numbers(chance, *MOST, "damage", "block")
    name, element = f"Card {chance.getrandbits(30)}", chance.choice(list(ELEMENTS))
    return design.with_new_card(name, element, copies=chance.randint(1, 3), **numbers)


def some_status_card(design: Design, chance: Random) -> Design:
    does = chance.choice(STATUS_TEXTS).format(chance.randint(1, 4))
    name, element = f"Card {chance.getrandbits(30)}", chance.choice(list(ELEMENTS))
    damage = chance.choice([0, chance.randint(1, 10)])
    return design.with_new_card(
        name, element, copies=chance.randint(1, 3), damage=damage, does=does
    )


def with_every_status(ruleset: str) -> Design:
    does = " ".join(STATUS_TEXTS).replace("{}", "1")
    return Design(ruleset).with_new_card("Everything", "agni", does=does)


def some_changed_card(design: Design, chance: Random) -> Design:
    name = chance.choice(design.cards).name
    if chance.random() < 1 / 3:
        return design.with_card(name, copies=chance.randint(0, 4))
    return design.with_card(name, **some_numbers(chance, *MOST))


def some_enemy(design: Design, chance: Random) -> Design:
    intents = [
        {"name": "Blow", "damage": chance.choice([0, *range(4, 17)])}
        | chance.choice([{}, {}, {"block": chance.randint(3, 12)}, {"weak": chance.randint(1, 3)}])
        for _ in range(chance.randint(1, 6))
    ]
    growth = chance.randint(0, 2 * len(intents))
    enemy = {"name": "Foe", "hp": design.enemy.hp, "growth": growth, "intents": intents}
    return design.replace(enemy=enemy)


def changed_once(design: Design, chance: Random) -> Design:
    changes = [
        some_setting,
        some_setting,
        some_new_card,
        some_new_card,
        some_changed_card,
        some_enemy,
    ]
    while True:
        with suppress(DesignError):
            return chance.choice(changes)(design, chance)


def some_design(ruleset: str, chance: Random) -> Design:
    design = Design(ruleset)
    if chance.random() < UNCHANGED:
        return design
    for _ in range(chance.choice(CHANGES)):
        design = changed_once(design, chance)
    while chance.random() < 1 / 5:
        design = some_status_card(design, chance)
    if chance.random() < 2 / 3:
        design = design.replace(enemy_hp=chance.randint(55, 130))
    return design
