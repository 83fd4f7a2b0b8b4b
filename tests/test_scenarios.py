"""Every case in `scenarios/`, and how a scenario is set up and judged."""

import json
from pathlib import Path

import pytest

from braziers.play.scenario import run
from tests.support import post, slots

CASES = [
    pytest.param(line, id=f"{path.stem}: {json.loads(line)['name']}")
    for path in sorted(Path(__file__).with_name("scenarios").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def faults(ruleset="braziers", **scenario):
    return run(json.dumps({"ruleset": ruleset, **scenario}), "test").faults


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    assert run(case, "case").faults == []


def test_with_no_start_nothing_is_dealt_and_both_hp_are_full(ruleset):
    expect = {"hand": [], "draw_pile": [], "player_hp": 9, "enemy_hp": 5, "legal_moves": ["roll"]}
    assert faults(ruleset, rules={"player_hp": 9}, enemy=post(hp=5), expect=expect) == []


def test_nothing_is_derived_from_the_position_but_energy():
    start = {"slots": slots(s2="Ember Lash", s4={"held": True})}
    expect = {"energy": 2, "slots": slots(s2={"charged": False}, s4={"charged": True})}
    assert faults(start=start, expect=expect) == []


def test_a_scenarios_card_replaces_the_one_of_the_same_name():
    cards = [{"name": "ember lash", "element": "jal", "damage": 1}]
    start = {"slots": slots(s2="Ember Lash")}
    play = {"dice": [[2, "agni"], [1, "jal"]], "moves": ["roll", "end"]}
    assert faults(cards=cards, start=start, **play, expect={"enemy_hp": 68}) == []


def test_each_field_that_differs_is_reported_even_inside_slots_and_wells():
    expect = {"turn": 2, "enemy_hp": 70, "wells": {"jal": 1}, "slots": slots(s3="Noon Gale")}
    assert faults("wells", expect=expect) == [
        "turn: expected 2, got 1",
        "wells.jal: expected 1, got 0",
        'slots[3].card: expected "Noon Gale", got null',
    ]


@pytest.mark.parametrize(
    ("expect", "passes"),
    [
        ({"hand": ["pyre  tongue", "Grindstone", "Grindstone"]}, True),
        ({"hand": ["Pyre Tongue", "Grindstone"]}, False),
        ({"draw_pile": ["Grindstone", "Shunya"]}, True),
        ({"draw_pile": ["Shunya", "Grindstone"]}, False),
        ({"turn": 1.0}, True),
        ({"turn": True}, False),
        ({"shunya_arrived": 0}, False),
        ({"slots": [None]}, False),
        ({"hand": json.loads("[" * 600 + "]" * 600)}, False),
    ],
)
def test_a_hand_is_in_any_order_a_pile_is_not_and_true_is_no_number(expect, passes):
    hand = ["Grindstone", "Pyre Tongue", "Grindstone"]
    start = {"hand": hand, "draw_pile": ["Grindstone", "Shunya"]}
    assert (faults(start=start, expect=expect) == []) == passes


PRIMED = {"card": "Noon Gale", "status": "primed"}


@pytest.mark.parametrize(
    ("scenario", "fault"),
    [
        ({"moves": ["end"]}, "move 1: Can't end: you have not rolled yet this turn."),
        ({"moves": ["roll"]}, "move 1: Can't roll: the scenario has run out of dice."),
        ({"moves": ["rol"]}, 'move 1: "rol" is not a move. Did you mean "roll"?'),
        ({"expected": {}}, '"expected" is not known here. Did you mean "expect"?'),
        ({"expect": {"enemy_ph": 1}}, 'enemy_ph: this is not a field. Did you mean "enemy_hp"?'),
        ({"rules": {"rol_cost": 0}}, 'rules: "rol_cost" is not known here.'),
        ({"dice": [[1, "agni"], [5, None]]}, "dice, entry 2: 5 is out of range"),
        ({"dice": [1, "agni"]}, "dice, entry 1: 1 is not a [number, element] pair."),
        ({"start": {"turn": "\ud83d"}}, r'start, turn: "\ud83d" is not a number.'),
        ({"version": 4, "goal": "win"}, "version: this is format 4"),
        ({"start": {"hand": ["Emberlash"]}}, 'start: "Emberlash" is not a card. Did you mean'),
        ({"start": {"wells": {}}}, 'start: "wells" is not known here.'),
        ({"start": {"energy": 0}}, "start: energy (0) must be at least roll_cost (1)"),
        ({"start": {"slots": slots(s4={"held": True, "charged": False})}}, "entry 4: a held"),
        ({"start": {"hand": ["Shunya"] * 120, "slots": slots(s1="Shunya")}}, "holds 121 cards"),
        (
            {"ruleset": "wells", "start": {"slots": slots(s1=PRIMED | {"card": "Shunya"})}},
            "start: Shunya cannot be primed",
        ),
        (
            {
                "ruleset": "wells",
                "rules": {"prime_fires": "turn_start"},
                "start": {"slots": slots(s1=PRIMED)},
            },
            "start: Noon Gale cannot start primed",
        ),
    ],
)
def test_a_faulty_scenario_fails_with_its_cause(scenario, fault):
    (found,) = faults(**scenario)
    assert fault in found


def test_a_repeated_key_cannot_hide_a_wrong_expectation():
    (fault,) = run('{"ruleset": "wells", "expect": {"turn": 5, "turn": 1}}', "test").faults
    assert '"turn" is given twice' in fault
