"""Designs of the kind that a designer tries: the default, with a few things changed, or many."""

from contextlib import suppress
from random import Random
from typing import Any

from braziers.core.elements import ELEMENTS, WHEEL
from braziers.design import Design, to_data
from braziers.design.design import unwarned
from braziers.errors import DesignError
from braziers.rulesets import RULESETS
from braziers.schema.settings import Faces, Multiplier, Switch, Whole
from braziers.text.statuses import BUILT_IN
from tools.invented_text import ON_CARDS, ON_HOUSE_RULES, ON_INTENTS, ON_TRAITS, OWN_STATUS, written

UNCHANGED_SHARE, SHORT_SHARE, TEXT_SHARE = 0.15, 0.1, 0.4
CHANGES = (0, 1, 1, 1, 2, 2, 3, 5, 12)
"""The number of changes in a design is drawn from these."""
MOST = {"damage": 20, "block": 30, "weak": 4, "draw": 5}
NEW_DECK = 5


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


def with_every_status(ruleset: str) -> Design:
    does = " ".join(f"Gain 1 {name}." for name in BUILT_IN)
    card = {"name": "Everything", "element": "agni", "does": f"{does} Innate."}
    return unwarned(ruleset, cards=[card])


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


def text_card(design: Design, name: str, generator: Random) -> dict[str, Any]:
    numbers = generator.choice([{}, {}, random_numbers(generator, "damage", "block", "draw")])
    does = written(ON_CARDS, design.ruleset, generator)
    element = generator.choice(list(WHEEL))
    return {
        "name": name,
        "element": element,
        "copies": generator.randint(1, 3),
        "does": does,
        **numbers,
    }


def with_text(design: Design, generator: Random, new_cards: int, has_new_enemy: bool) -> Design:
    """With five new cards or more, they replace the deck."""
    parts, ruleset = to_data(design), design.ruleset
    kept = [card for card in parts["cards"] if new_cards < NEW_DECK or not card["copies"]]
    cards = [*kept, *(text_card(design, f"Card {at}", generator) for at in range(new_cards))]
    enemy = to_data(random_enemy(design, generator))["enemy"] if has_new_enemy else parts["enemy"]
    enemy["intents"] = list(enemy["intents"])
    for at, intent in enumerate(enemy["intents"] if has_new_enemy else ()):
        if generator.random() < 1 / 2:
            does = written(ON_INTENTS, ruleset, generator)
            enemy["intents"][at] = {
                "name": f"Trick {at}",
                "damage": intent["damage"] // 3,
                "does": does,
            }
    if has_new_enemy and generator.random() < 1 / 3:
        enemy["traits"] = [{"name": "Hide", "does": written(ON_TRAITS, ruleset, generator)}]
    rules = [{"name": "Charm", "does": written(ON_HOUSE_RULES, ruleset, generator)}]
    return unwarned(
        ruleset,
        rules=parts["rules"],
        cards=cards,
        enemy=enemy,
        statuses=[{"name": OWN_STATUS}],
        house_rules=rules if generator.random() < 1 / 5 else [],
    )


def invented(design: Design, generator: Random) -> Design:
    """With a few cards that have text, or with a whole new set."""
    new_cards = generator.choice([1, 1, 2, 3, 5, 6, 6, 7])
    has_new_enemy = generator.random() < (2 / 3 if new_cards >= NEW_DECK else 1 / 5)
    while True:
        with suppress(DesignError):
            return with_text(design, generator, new_cards, has_new_enemy)


def short(design: Design, generator: Random) -> Design:
    """A fight of a few turns, with a few cards."""
    cards = generator.sample(design.cards, generator.randint(1, 4))
    hp, turns = generator.randint(12, 35), generator.randint(3, 7)
    return design.replace(
        cards=cards, player_hp=hp, enemy_hp=generator.randint(12, 35), turn_limit=turns
    )


def random_design(ruleset: str, generator: Random) -> Design:
    design, kind = Design(ruleset), generator.random()
    if kind < UNCHANGED_SHARE:
        return design
    for _ in range(generator.choice(CHANGES)):
        design = changed_once(design, generator)
    if kind < UNCHANGED_SHARE + SHORT_SHARE:
        return short(design, generator)
    if generator.random() < 2 / 3:
        design = design.replace(enemy_hp=generator.randint(55, 130))
    return invented(design, generator) if kind > 1 - TEXT_SHARE else design
