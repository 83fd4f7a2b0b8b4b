"""A reader can work out every number in the log from the lines before it."""

import re
from fractions import Fraction
from math import floor

import pytest

from braziers.design.texts import pieces_of
from braziers.text.tree import Deal, Home, Lasts, NextTurn, within
from tests.support import Position, played_out, post, random_design, shipped_designs
from tests.text.generator import random_design as random_text_design

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

SUM = re.compile(r"(?:: |takes? |gains )(\(*\d+ [^=:]*) = (\d+)")
TERM = re.compile(r"([×+−]) ([\d.]+)|\((rounded down|at least|at most) ?(\d*)\)")
MODIFIER = re.compile(r"(\d+)(%?) (more|less) ")
PRICE = re.compile(r"the (reroll|draw|card) costs \d+%? (more|less)\.")


def worked_out(working):
    """From left to right, once the brackets are seen to allow that."""
    assert not re.search(r"[+−] [^()]*×", working), working
    total = Fraction(re.search(r"\d+", working)[0])
    for sign, number, note, bound in TERM.findall(working):
        if sign == "×":
            total *= Fraction(number)
        elif sign:
            total += Fraction(number) if sign == "+" else -Fraction(number)
        elif note == "rounded down":
            total = floor(total)
        else:
            total = max(total, int(bound)) if note == "at least" else min(total, int(bound))
    return total


def logs(ruleset):
    designs = [
        *shipped_designs(ruleset),
        *(random_design(ruleset, seed) for seed in range(8)),
        *(random_text_design(seed, ruleset) for seed in range(12)),
    ]
    for seed, design in enumerate(designs):
        yield design, played_out(design.replace(player_hp=150, turn_limit=14), seed).log


def hitting_only_as_they_act(design):
    """A hit that an intent leaves for later has no growth."""
    return [
        each.name
        for each in pieces_of(design)
        if each.text.home is Home.INTENT
        and not any(within(tuple(within(each.text, Lasts | NextTurn)), Deal))
    ] + [each.name for each in design.enemy.intents if not each.does]


def test_every_sum_comes_to_its_result_and_has_each_modifier_and_all_growth(ruleset):
    both = 0
    for design, log in logs(ruleset):
        flat, percent, said = 0, 100, ""
        for entry in log:
            if " = " in entry.text:
                working, result = SUM.search(entry.text).groups()
                assert worked_out(working) == int(result), entry.text
            if PRICE.search(entry.text):
                continue
            if entry.kind == "Modified":
                size, is_percent, direction = MODIFIER.search(entry.text).groups()
                change = int(size) if direction == "more" else -int(size)
                flat, percent = (flat, percent + change) if is_percent else (flat + change, percent)
                continue
            if flat:
                assert f"{'+' if flat > 0 else '−'} {abs(flat)} modifier" in entry.text
            if percent != 100:
                assert f"× {max(0, percent) / 100:g} modifier" in entry.text
            is_modified = (flat, percent) != (0, 100)
            said += entry.text
            if entry.kind == "Attacked" and entry.source in hitting_only_as_they_act(design):
                growth = (entry.turn - 1) // len(design.enemy.intents) * design.enemy.growth
                assert (f"+ {growth} growth" in said) == (growth > 0), said
                both += "growth" in said and "modifier" in said
            flat, percent, said = 0, 100, said if is_modified else ""
    assert both > 5


def test_growth_and_modifiers_are_in_one_sum(ruleset):
    fight = Position(
        ruleset,
        enemy=post({"damage": 8}, growth=3),
        turn=2,
        enemy_statuses={"Strength": 2},
        player_statuses={"Vulnerable": 1},
        player_block=4,
        dice=[[1, None]],
    )
    fight.play("roll", "end")
    assert [line for line in fight.log if line.startswith("Strike")] == [
        "Strike, damage: (8 + 3 growth + 2 modifier) × 1.5 modifier (rounded down) = 19",
        "Strike: you take 19 − 4 Block = 15, leaving 35 HP.",
    ]


@pytest.mark.parametrize(
    ("trait", "working"),
    [
        ("Deal 9 less damage.", "8 − 9 modifier (at least 0) = 0"),
        ("Deal 150% less damage.", "8 × 0 modifier = 0"),
    ],
)
def test_a_sum_says_when_it_stops_at_nothing(trait, working):
    enemy = post() | {"traits": [{"name": "Meek", "does": trait}]}
    fight = Position(enemy=enemy, dice=[[1, None]])
    fight.play("roll", "end")
    assert f"Strike, damage: {working}" in fight.log
