"""Designs that are won only by setting something up, and lost by taking what pays at once."""

import braziers as bz
from tests.support import post


def poison(ruleset):
    """Eight Jabs deal 40, and eight Doses 80. Only Doses that are then fermented deal 120."""
    rules = {
        "Stamina": "At the start of the turn, lose all Wind and gain 1 Wind.",
        "Jab": "Once a turn, you may pay 1 Wind to deal 5 damage.",
        "Dose": "Once a turn, you may pay 1 Wind to apply 3 Poison.",
        "Ferment": "Once a turn, you may pay 1 Wind to apply Poison equal to the enemy's Poison.",
    }
    return with_rules(ruleset, "Stacking Poison", "Wind", rules, hp=120, turns=8)


def saving(ruleset):
    """Spending Heat as it comes deals 4 a turn, which is 24 in all. Five saved deal 40."""
    rules = {
        "Ember": "At the start of the turn, gain 1 Heat.",
        "Puff": "Once a turn, you may pay 1 Heat to deal 4 damage.",
        "Blaze": "Once a turn, you may pay 5 Heat to deal 40 damage.",
    }
    return with_rules(ruleset, "Saving Heat", "Heat", rules, hp=40, turns=6)


def with_rules(ruleset, name, status, rules, hp, turns):
    """With no cards, against an enemy that does nothing."""
    quiet = {"detonate_damage": 0} if ruleset == "wells" else {}
    return bz.Design(
        ruleset,
        name=name,
        rules={"turn_limit": turns, **quiet},
        cards=[],
        enemy=post({"damage": 0}, hp=hp),
        statuses=[{"name": status, "fixed": True}],
        house_rules=[{"name": name, "does": does} for name, does in rules.items()],
    )


AMOUNTS = (
    *("player_hp", "rupture_recoil", "escalation_step"),
    *("detonate_damage", "blunt_amount", "ladder_block"),
)


def scaled(design, factor):
    """The same fight, with everything that is in units of HP so many times as large."""

    def larger(entry, *keys):
        return {**dict(entry), **{key: factor * getattr(entry, key) for key in keys}}

    intents = [larger(each, "damage", "block") for each in design.enemy.intents]
    return design.replace(
        cards=[larger(each, "damage", "block") for each in design.cards],
        enemy=larger(design.enemy, "hp", "growth") | {"intents": intents},
        **{name: factor * design.rules[name] for name in AMOUNTS if name in design.rules},
    )
