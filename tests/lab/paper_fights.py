"""Designs so small that the feel of their fights can be worked out on paper."""

import braziers as bz
from tests.lab.support import PLAIN

WAITING = {"growth": 0, "intents": [{"name": "Wait"}]}
NO_SECOND_CHANCE = {
    "braziers": {"first_reroll_cost": 99, "rupture_recoil": 0, "escalation_step": 0},
    "wells": {"reroll_limit": 0, "detonate_damage": 0},
}
DUDS = [{"name": f"Dud {each}", "element": each, "copies": 3} for each in ("agni", "jal", "vayu")]


def dice_only(ruleset, name, rule, *, hp, **settings):
    """No move changes the result, since all the damage comes from a rule about the one roll."""
    design = bz.load(ruleset).replace(name=name, cards=[], enemy={"hp": hp, **WAITING})
    design = design.replace(**NO_SECOND_CHANCE[ruleset], **settings)
    return design.with_house_rule("Luck", rule)


def four_in_a_row(ruleset):
    """Each of four turns must hit, with a chance of 2 in 3.

    The win chance goes 16/81, 8/27, 4/9, 2/3, and drops to 0 at the first miss.

    first miss  fights in 81  lead changes  comeback  settled turn  dead turns
    turn 1      27            0             no        1             3
    turn 2      18            0             no        2             2
    turn 3      12            0             no        3             1
    turn 4      8             2             no        4             0
    none        16            1             yes       4             0
    """
    rule = "When you roll 1, the enemy loses 10 HP."
    return dice_only(ruleset, "Four in a row", rule, hp=40, turn_limit=4, number_die=[1, 1, 2])


FOUR_IN_A_ROW = {
    "lead_changes": 32 / 81,
    "comeback_rate": 16 / 81,
    "settled_turn": 195 / 81,
    "dead_turns": 129 / 81,
    "decision_rate": 0,
}


def last_toss(ruleset):
    """Three turns of useless cards at an even chance, and the last roll decides."""
    rule = "When you roll 1, if it is turn 3, the enemy loses 10 HP."
    return dice_only(ruleset, "Last toss", rule, hp=10, turn_limit=3, number_die=[1, 2], cards=DUDS)


LAST_TOSS = dict.fromkeys(FOUR_IN_A_ROW, 0) | {"settled_turn": 3}


def one_choice():
    """The die always shows 1, and the dart must take effect on turn 1.

    One of the first five moves surely wins on turn 2, and the rest lose. No later move matters.
    """
    design = bz.load("braziers").replace(
        **PLAIN | NO_SECOND_CHANCE["braziers"],
        name="One choice",
        cards=[{"name": "Dart", "element": "agni", "does": "If it is turn 1, deal 10 damage."}],
        enemy={"hp": 20, **WAITING},
        number_die=[1],
        turn_limit=2,
        draw_per_turn=0,
        draw_cost=99,
    )
    return design.with_house_rule("Rot", "At the end of the turn, the enemy loses 5 HP.")


ONE_CHOICE = dict.fromkeys(FOUR_IN_A_ROW, 0) | {"dead_turns": 2, "decision_rate": 1 / 2}
