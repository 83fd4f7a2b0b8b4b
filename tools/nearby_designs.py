"""Designs of the kind that a designer tries: the default, with a few things changed, or many."""

from contextlib import suppress
from random import Random
from typing import Any

from braziers.core.elements import ELEMENTS
from braziers.design import Design
from braziers.errors import DesignError
from braziers.rulesets import RULESETS
from braziers.schema.settings import Faces, Multiplier, Switch, Whole

UNCHANGED_SHARE = 0.25
CHANGES = (0, 1, 1, 1, 2, 2, 3, 5, 12)
"""The number of changes in a design is drawn from these."""
MOST = {"damage": 20, "block": 30, "weak": 4, "draw": 5}
STATUS_TEXTS = (
    "Apply {} Poison.",
    "Apply {} Vulnerable.",
    "Gain {} Strength.",
    "Gain {} Regen.",
    "Gain {} Thorns.",
)


def random_numbers(generator: Random, *names: str) -> dict[str, int]:
    chosen = generator.sample(names, generator.choice([1, 1, 2]))
    return {name: generator.randint(1, MOST[name] // generator.choice([1, 2])) for name in chosen}


def random_setting(design: Design, generator: Random) -> Design:
    name, setting = generator.choice(list(RULESETS[design.ruleset].declared().items()))
    kind, now = setting.kind, design.rules[name]
    value: Any = not now
    if isinstance(kind, Whole):
        value = generator.randint(max(kind.low, now // 3), min(kind.high, 3 * now // 2 + 2))
    elif isinstance(kind, Multiplier):
        value = round(now * generator.uniform(0.4, 1.8), 2)
    elif isinstance(kind, Switch):
        value = generator.choice(kind.words())
    elif isinstance(kind, Faces):
        value = generator.choice([[*now, generator.choice(list(kind.codes))], now[:-1]])
    return design.replace(**{name: value})


def random_new_card(design: Design, generator: Random) -> Design:
    numbers = random_numbers(generator, *MOST, "damage", "block")
    name, element = f"Card {generator.getrandbits(30)}", generator.choice(list(ELEMENTS))
    return design.with_new_card(name, element, copies=generator.randint(1, 3), **numbers)


def random_status_card(design: Design, generator: Random) -> Design:
    does = generator.choice(STATUS_TEXTS).format(generator.randint(1, 4))
    name, element = f"Card {generator.getrandbits(30)}", generator.choice(list(ELEMENTS))
    damage = generator.choice([0, generator.randint(1, 10)])
    return design.with_new_card(
        name, element, copies=generator.randint(1, 3), damage=damage, does=does
    )


def with_every_status(ruleset: str) -> Design:
    does = " ".join(STATUS_TEXTS).replace("{}", "1")
    return Design(ruleset).with_new_card("Everything", "agni", does=does)


def random_changed_card(design: Design, generator: Random) -> Design:
    name = generator.choice(design.cards).name
    if generator.random() < 1 / 3:
        return design.with_card(name, copies=generator.randint(0, 4))
    return design.with_card(name, **random_numbers(generator, *MOST))


def random_enemy(design: Design, generator: Random) -> Design:
    intents = [
        {"name": "Blow", "damage": generator.choice([0, *range(4, 17)])}
        | generator.choice(
            [{}, {}, {"block": generator.randint(3, 12)}, {"weak": generator.randint(1, 3)}]
        )
        for _ in range(generator.randint(1, 6))
    ]
    growth = generator.randint(0, 2 * len(intents))
    enemy = {"name": "Foe", "hp": design.enemy.hp, "growth": growth, "intents": intents}
    return design.replace(enemy=enemy)


def changed_once(design: Design, generator: Random) -> Design:
    changes = [
        random_setting,
        random_setting,
        random_new_card,
        random_new_card,
        random_changed_card,
        random_enemy,
    ]
    while True:
        with suppress(DesignError):
            return generator.choice(changes)(design, generator)


def random_design(ruleset: str, generator: Random) -> Design:
    design = Design(ruleset)
    if generator.random() < UNCHANGED_SHARE:
        return design
    for _ in range(generator.choice(CHANGES)):
        design = changed_once(design, generator)
    while generator.random() < 1 / 5:
        design = random_status_card(design, generator)
    if generator.random() < 2 / 3:
        design = design.replace(enemy_hp=generator.randint(55, 130))
    return design
