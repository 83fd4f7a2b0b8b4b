"""Designs that are won only by setting something up, and lost by taking what pays at once."""

import braziers as bz
from tests.support import post


def poison(ruleset):
    """Two Fangs a turn for six turns is 84 at most. Poison grows with every Nettle, and lasts."""
    cards = [
        {"name": "Fang", "element": "akasha", "copies": 6, "damage": 2},
        {"name": "Nettle", "element": "akasha", "copies": 6, "does": "Apply 3 Poison."},
        {"name": "Ferment", "element": "akasha", "copies": 2}
        | {"does": "Apply Poison equal to the enemy's Poison."},
    ]
    design = bz.load(ruleset).replace(cards=cards, enemy=post(hp=110), turn_limit=8)
    return design.replace(name="Stacking Poison")


def saving(ruleset):
    """Spending Heat as it comes deals 4 a turn, which is 24 in all. Five saved deal 40."""
    rules = {
        "Ember": "At the start of the turn, gain 1 Heat.",
        "Puff": "Once a turn, you may pay 1 Heat to deal 4 damage.",
        "Blaze": "Once a turn, you may pay 5 Heat to deal 40 damage.",
    }
    quiet = {"detonate_damage": 0} if ruleset == "wells" else {}
    return bz.Design(
        ruleset,
        name="Saving Heat",
        rules={"turn_limit": 6, **quiet},
        cards=[],
        enemy=post(hp=40),
        statuses=[{"name": "Heat", "fixed": True}],
        house_rules=[{"name": name, "does": does} for name, does in rules.items()],
    )
