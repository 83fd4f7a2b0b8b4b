import itertools

import numpy as np
import pytest

import braziers as bz
from braziers.lab.measures.measure import TURNS
from braziers.lab.questions.sweep.findings import findings_of
from braziers.lab.registry import chart_of
from braziers.lab.result import to_data
from tests.lab.support import NO_REROLL, QUIET, caveats, holds, one_shot, verdicts, with_blanks

GREEDY = {"bot": "greedy", **QUIET}
SMALL = {"fights": 2000, **GREEDY}


def test_each_point_of_a_sweep_is_that_designs_own_run(ruleset):
    design = bz.load(ruleset)
    result = bz.sweep(design, enemy_hp=np.array([90, 50]), enemy_growth=[0, 9], fights=200, **QUIET)
    assert result.table["enemy_hp", "enemy_growth"].rows() == [(50, 0), (50, 9), (90, 0), (90, 9)]
    alone = bz.simulate(design.replace(enemy={"hp": 90, "growth": 0}), fights=200, **QUIET)
    assert result.table["win_rate", "low", "high"].row(2) == tuple(alone.win_rate)


def test_a_sweep_reaches_dice_cards_and_other_measures():
    dice = bz.sweep(one_shot(), number_die=[with_blanks(0), with_blanks(4)], **SMALL)
    assert dice.table["win_rate"].to_list() == pytest.approx([1 / 4, 5 / 8], abs=0.035)
    card = bz.sweep(one_shot(), {"dart.damage": [9, 10]}, measure="enemy_hp", **SMALL)
    assert card.table.columns == [
        "Dart.damage",
        "mean_enemy_hp",
        "low",
        "high",
        "win_rate",
        "mean_turns",
    ]
    assert card.table["win_rate"].to_list() == pytest.approx([0, 2 / 5], abs=0.035)


def test_a_sweep_claims_a_difference_only_if_there_is_one():
    step = bz.sweep(one_shot(), enemy_hp=[10, 11], **SMALL)
    assert verdicts(step) == {"Between the designs": "difference"}
    flat = bz.sweep(one_shot(), enemy_hp=range(1, 11), **SMALL)
    assert verdicts(flat) == {"Between the designs": "no detectable difference"}


def test_a_skill_curve_is_a_sweep_of_skill():
    """The dart cannot kill, so skill makes no difference."""
    result = bz.skill_curve(one_shot().replace(enemy_hp=11), skills=[1, 0], fights=50, **QUIET)
    assert isinstance(result, bz.Sweep)
    assert result.table.columns == ["skill", "win_rate", "low", "high", "mean_turns"]
    assert [run.bot.skill for run in result.runs] == [0, 1]
    assert verdicts(result) == {"Between the skills": "no detectable difference"}


def test_a_sweeps_chart_takes_its_title_from_the_measure():
    data = to_data(bz.sweep(one_shot(), enemy_hp=[10, 11], measure="turns", **SMALL))
    for estimate in data["estimates"]:
        estimate["name"] = "Any name"
    assert '"text": "Turns"' in chart_of(data).to_json()


def test_a_few_fights_that_all_agree_prove_no_exact_mean():
    """Every fight lasts one turn, but five fights cannot rule out that one in five lasts two."""
    flat = bz.sweep(one_shot(), enemy_hp=[5, 6], measure="turns", fights=5, **GREEDY)
    assert findings_of(TURNS, dict(enumerate(flat.runs))).largest_gap > 1 / 5
    options = {"between": (5, 6), **GREEDY}
    options |= {"turns": 1, "tolerance": 0.1}
    assert not bz.tune(one_shot(), "enemy_hp", fights=2, **options).found
    assert bz.tune(one_shot(), "enemy_hp", fights=100, **options).found


def test_a_grid_leaves_out_values_that_cannot_go_together():
    result = bz.sweep("braziers", base_energy=[1, 2], roll_cost=[1, 2], fights=20, **GREEDY)
    assert result.table["base_energy", "roll_cost"].rows() == [(1, 1), (2, 1), (2, 2)]
    assert caveats(result) == ["unplayable"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "Name one setting"),
        ({"pour": [1, 2], "jal_cap": [1], "blunt_cost": [1]}, "Name one setting"),
        ({"jal_cop": [1, 2]}, 'Did you mean "jal_cap"'),
        ({"pour": 3}, "pour: give a list"),
        ({"pour": [3, -1]}, "pour: -1 is out of range"),
        ({"pour": [3, 3.0]}, "this has 1"),
        ({"pour": itertools.count()}, "1 to 900 values"),
        ({"pour": range(40), "jal_cap": range(40)}, "this has 1,600"),
        ({"pour": [1, 2], "measure": "clog"}, 'Did you mean "clogs"'),
    ],
)
def test_a_bad_sweep_says_what_is_wrong(arguments, message):
    with pytest.raises(bz.BraziersError, match=message):
        bz.sweep("wells", **arguments)


def test_tune_finds_a_known_answer():
    """Three tries at 2 in 5 win 1 − (3/5)³ = 78.4% of the time."""
    result = bz.tune(one_shot(), "turn_limit", win_rate=0.78, **SMALL | {"bot": NO_REROLL})
    assert (result.found, result.value, result.design) == (True, 3, one_shot(turn_limit=3))
    assert holds(result.estimate, 0.784)
    assert verdicts(result) == {"The targets": "met"}
    assert result.headlines[0].at == (("turn_limit", 3),)


def test_tune_goes_on_to_the_middle_from_a_value_that_is_within_the_tolerance():
    """Two turns win 64%, three 78% and four 87%."""
    options = {"win_rate": 0.78, "tolerance": 0.2, **SMALL, "bot": NO_REROLL}
    assert bz.tune(one_shot(), "turn_limit", between=(2, 6), **options).value == 3
    assert bz.tune(one_shot(turn_limit=4), "turn_limit", **options).value == 3


def test_tune_reaches_fight_length_and_the_enemy(ruleset):
    """The target is what 40 HP gives on other seeds, so some value surely meets it."""
    weaker = bz.load(ruleset).replace(enemy={"hp": 40})
    turns = bz.simulate(weaker, bot="greedy", fights=4000, seed=99).mean("turns").value
    options = {"tolerance": 0.15, "between": (25, 55), "bot": "greedy", "fights": 4000, **QUIET}
    result = bz.tune(ruleset, "enemy.hp", turns=turns, **options)
    assert result.found
    assert result.value == pytest.approx(40, abs=3)


def test_a_step_over_the_target_is_no_answer_and_the_sentence_names_it():
    result = bz.tune(one_shot(), "enemy_hp", win_rate=0.25, **SMALL)
    assert (result.found, result.value, result.design, result.closest) == (False, None, None, 10)
    assert verdicts(result) == {"The targets": "not met"}
    assert "none of the" in result.sentence
    assert "11 jumps to ≈0%" in result.sentence


def test_it_says_no_value_does_only_after_trying_them_all():
    result = bz.tune(one_shot(), "enemy_hp", win_rate=0.9, between=(1, 20), **SMALL)
    assert "no value of enemy_hp from 1 to 20 gives" in result.sentence
    switch = bz.tune(one_shot(), "empty_roll", win_rate=1, **SMALL)
    assert switch.value == "lowest_occupied"


def test_too_few_fights_confirm_nothing():
    result = bz.tune(one_shot(), "player_hp", win_rate=0.4, between=(50, 52), fights=30, **GREEDY)
    assert not result.found
    assert result._findings.obstacle.targets == ()


def test_tune_tries_only_playable_values():
    result = bz.tune(one_shot(base_energy=3), "roll_cost", win_rate=0.01, fights=50, **GREEDY)
    assert set(result.table["roll_cost"]) == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("setting", "arguments", "message"),
    [
        ("pour", {}, "Give one target"),
        ("pour", {"win_rate": 0.5, "turns": 7}, "Give one target"),
        ("pour", {"win_rate": 60}, "One point is 0.01"),
        ("pour", {"win_rate": 0.6, "tolerance": 0}, "more than 0"),
        ("pour", {"win_rate": 0.6, "between": 4}, "between: give the lowest"),
        ("number_die", {"win_rate": 0.6}, "Use sweep"),
        ("rupture_recoil", {"win_rate": 0.6}, "not a setting of Wells"),
    ],
)
def test_a_bad_tuning_says_what_is_wrong(setting, arguments, message):
    with pytest.raises(bz.BraziersError, match=message):
        bz.tune("wells", setting, **arguments)
