"""Designs that are hard to fit on paper."""

import warnings

import braziers as bz
from braziers.limits import MAX_FACES, MAX_HP, MAX_NAME_LENGTH, MAX_TEXT_LENGTH, MAX_TURNS

HINDI = "क्षत्रिय की ज्वालामुखी श्रृंखला और अर्द्धचंद्र की दिव्य ऊर्जा"[:MAX_NAME_LENGTH].strip()
WIDE = "W" * MAX_NAME_LENGTH
STATUS = "विष"
CLAUSE = f"If the enemy has 10 or more {STATUS} and you have 50% or less HP, deal 12 damage twice. "


def longest(start=""):
    """A text of exactly the greatest length."""
    count = (MAX_TEXT_LENGTH - len(start)) // len(CLAUSE) - 1
    text, last = start + CLAUSE * count, f"Apply 1 {STATUS}"
    while len(text + last) + len(" and gain 1 Block.") <= MAX_TEXT_LENGTH:
        last += " and gain 1 Block"
    return (text + last).ljust(MAX_TEXT_LENGTH - 1) + "."


def wordy(ruleset="braziers"):
    """The longest names and texts on cards, with the largest numbers."""
    numbers = dict.fromkeys(("damage", "block", "weak", "draw"), 999)
    cards = [
        {"name": HINDI, "element": "agni", "does": longest(), **numbers},
        {"name": WIDE, "element": "jal", "does": longest().upper(), **numbers},
        {"name": "अग्निशिखा", "element": "vayu"},
        {"name": "炎" * MAX_NAME_LENGTH, "element": "prithvi", "does": CLAUSE * 3},
        {"name": "<b>&amp; $x$", "element": "akasha", "does": CLAUSE * 6},
        {"name": "Maker", "element": "agni", "does": f'Add 1 "{WIDE}" to your hand.'},
    ]
    intents = [
        {"name": HINDI, "does": longest(), "weight": 999, "when": "it is turn 2 or later"},
        {"name": WIDE, "damage": 999, "weight": 2, "repeats": False},
        {"name": "Roar", "weak": 1, "once": True},
    ]
    rules = {"player_hp": MAX_HP, "turn_limit": MAX_TURNS}
    rules["number_die"] = ([1, 2, 3, 4, "blank"] * MAX_FACES)[:MAX_FACES]
    enemy = {"name": WIDE, "hp": MAX_HP, "growth": 999, "order": "random", "intents": intents}
    with warnings.catch_warnings(action="ignore"):
        return bz.Design(
            ruleset, name=HINDI, rules=rules, cards=cards, enemy=enemy, statuses=[{"name": STATUS}]
        )


def crowded():
    """More house rules, statuses and intents than one page can hold."""
    statuses = [{"name": "Mark" + "abcdefgh"[at % 8] * (1 + at // 8)} for at in range(32)]
    does = "Once a turn, you may pay 1 Jal to gain 1 {}. " + 3 * f"When you roll, {CLAUSE.lower()}"
    house_rules = [
        {"name": f"Relic {at}", "does": does.format(each["name"]).replace(STATUS, "Weak")}
        for at, each in enumerate(statuses)
    ]
    intents = [{"name": f"Blow {at}", "damage": at} for at in range(32)]
    with warnings.catch_warnings(action="ignore"):
        return bz.Design(
            "wells",
            name=WIDE,
            rules={"jal_cap": 999, "ladder_fire_at": 250},
            statuses=statuses,
            house_rules=house_rules,
            enemy={"name": "Legion", "hp": 1, "intents": intents},
        )
