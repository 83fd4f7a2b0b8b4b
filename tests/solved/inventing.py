"""Seeded designs that are small enough to solve, and in which the choice of move matters."""

import random
import warnings
from itertools import count, cycle, islice

import braziers as bz
from braziers.core.dice import next_roll
from braziers.core.elements import WHEEL
from braziers.core.fight import is_over
from braziers.limits import MAX_NUMBER
from braziers.play.referee import Referee
from tests.solved.solver import Solver, TooLarge

NAMES = [f"{ruleset}-{number:02}" for ruleset in ("braziers", "wells") for number in range(1, 11)]
LEAST_BEST, MOST_BEST, LEAST_LEAD = 0.15, 0.85, 0.10
MOST_POSITIONS, MOST_WITH_TEXT = 120_000, 50_000
GROWTH = 15
"""About how many times more positions another turn brings."""
TRIAL_FIGHTS = 150

CARD_TEXTS = {
    "braziers-04": ["Apply 3 Poison.", "Deal 1 damage for each turn this has waited."],
    "braziers-06": ["Choose one: deal 4 damage; or gain 6 Block.", "Charge the next brazier."],
    "braziers-10": ["Return 1 card from your discard pile to your hand.", "Costs 3 HP."],
    "wells-04": ["When you place this card, gain 2 Agni.", "Apply 2 Vulnerable."],
    "wells-08": ["At the end of the turn, if this is clogged, the enemy loses 2 HP."],
    "wells-10": ["Choose one: deal 5 damage; or the enemy skips its next action."],
}
HOUSE_RULES = {
    "braziers-08": "Once a turn, you may pay 3 HP to turn the number die up.",
    "wells-06": "Once a turn, you may discard a card to gain 2 Agni.",
}


def has_text(name):
    return name in CARD_TEXTS or name in HOUSE_RULES


def has_real_decisions(best, random):
    return LEAST_BEST <= best <= MOST_BEST and best - random >= LEAST_LEAD


def braziers_parts(chance):
    elements = chance.sample(list(WHEEL), 2)
    rules = {
        "number_die": chance.sample([1, 2, 3, 4, "blank"], chance.randint(2, 4)),
        "element_die": chance.sample(list(WHEEL), chance.choice([2, 2, 3])),
        "base_energy": chance.choice([1, 1, 1, 2]),
        "rupture_recoil": chance.randint(2, 5),
        "escalation_step": chance.randint(1, 3),
        "empty_roll": chance.choice(["nothing", "nothing", "lowest_occupied"]),
    }
    return rules, elements


def wells_parts(chance):
    faces = ["agni", *chance.sample(["jal", "vayu", "prithvi", "blank"], 2)]
    rules = {
        "number_die": chance.choice([[1, 2], [1, 4], [1, 1, 2], [1, "blank"], [3, 4, "blank"]]),
        "element_die": faces,
        "pour": chance.randint(2, 3),
        "reroll_limit": chance.choice([0, 1, 1]),
        "detonate_damage": chance.randint(1, 2),
        "slide_cost": chance.randint(2, 3),
        "jal_cap": chance.randint(2, 4),
        "prime_threshold": chance.randint(2, 3),
    }
    elements = [face for face in faces if face != "blank"]
    return rules, chance.sample(elements, chance.choice([1, 2, 2]))


def sketch(name, chance):
    """A design whose enemy's HP is still to be set."""
    ruleset = name.partition("-")[0]
    rules, elements = {"braziers": braziers_parts, "wells": wells_parts}[ruleset](chance)
    if has_text(name):  # Its positions cost more, so it has two-sided dice, and single cards.
        rules |= {die: rules[die][:2] for die in ("number_die", "element_die")}
    cards = [
        {
            "name": f"{element.title()} card",
            "element": element,
            "copies": 1 if has_text(name) else chance.choice([1, 1, 2]),
            "damage": chance.randint(2, 8),
            "block": chance.choice([0, chance.randint(2, 6)]),
            "weak": chance.choice([0, 0, 0, 2]),
            "draw": chance.choice([0, 0, 0, 1]),
        }
        for element in elements
    ]
    for card, text in zip(cards, CARD_TEXTS.get(name, ()), strict=False):
        card["does"] = text
    intents = [
        {"name": move, "damage": chance.randint(4, 9), "block": chance.choice([0, 0, 4])}
        for move in ("Strike", "Sweep")[: chance.randint(1, 2)]
    ]
    turns = 3 if has_text(name) else chance.choice([3, 3, 4])
    before_last_turn = sum(intent["damage"] for intent in islice(cycle(intents), turns - 1))
    rules |= {
        "turn_limit": turns,
        "opening_hand": chance.randint(1, 2),
        "player_hp": before_last_turn + chance.randint(-3, 4),
    }
    enemy = {"name": "Post", "hp": MAX_NUMBER, "growth": 0, "intents": intents}
    house_rules = [{"name": "Knack", "does": HOUSE_RULES[name]}] if name in HOUSE_RULES else []
    with warnings.catch_warnings(action="ignore"):
        return bz.Design(
            ruleset, name=name, rules=rules, cards=cards, enemy=enemy, house_rules=house_rules
        )


def lucky_damage(design, chance):
    """What random play deals in its best tenth of fights, which the best play often reaches."""
    referee, dealt = Referee(design), []
    for seed in range(TRIAL_FIGHTS):
        fight = referee.opening(seed)
        while not is_over(fight):
            action = chance.choice(referee.legal_actions(fight))
            referee.ruleset.play(fight, action, next_roll(fight))
        dealt.append(design.enemy.hp - fight.enemy.hp)
    return max(1, sorted(dealt)[-TRIAL_FIGHTS // 10])


def invent(name):
    """The first design from this name's seeds that has real decisions, and its solver."""
    most = MOST_WITH_TEXT if has_text(name) else MOST_POSITIONS
    attempts = count()
    while True:
        chance = random.Random(f"{name} {next(attempts)}")
        design = sketch(name, chance)
        shorter = design.replace(turn_limit=design.rules["turn_limit"] - 1)
        try:
            Solver(shorter, most // GROWTH).chances()
            design = design.replace(enemy_hp=lucky_damage(design, chance))
            solver = Solver(design, most)
            if has_real_decisions(*solver.chances()):
                return design, solver
        except TooLarge:
            continue
