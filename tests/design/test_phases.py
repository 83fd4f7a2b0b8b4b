"""An enemy's pattern: gaps between its phases, thresholds as HP, and repeats."""

import re
import warnings

import pytest

import braziers as bz
from braziers.design.rulebook import rules_in_words


def design_with(*whens, hp=125, **last):
    intents = [{"name": f"I{at}", "damage": 1, "when": when} for at, when in enumerate(whens)]
    intents[-1] |= last
    enemy = {"name": "Ox", "hp": hp, "order": "random", "intents": intents}
    return bz.Design("wells", enemy=enemy)


def gaps(*whens, **others):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        design_with(*whens, **others)
    return re.findall(r"when: when (.*?) HP, no", "\n".join(str(each.message) for each in caught))


HIGH, LOW = "the enemy has 67% or more HP", "the enemy has 33% or less HP"
MIDDLE = "the enemy has 66% or less HP and the enemy has 34% or more HP"


@pytest.mark.parametrize(
    ("whens", "found"),
    [
        ((HIGH, MIDDLE, LOW), ["the enemy has 42 or 83"]),
        ((HIGH, LOW), ["the enemy has 42 to 83"]),
        ((f"{HIGH} or {LOW}",), ["the enemy has 42 to 83"]),
        ((HIGH, "the enemy has 43 or more missing HP"), ["the enemy has 83"]),
        (("you have 30 or more HP", "you have 20 or less HP"), ["you have 21 to 29"]),
        ((HIGH, LOW, "you have Block"), ["the enemy has 42 to 83"]),
        (("the enemy has more than 67% HP", LOW), ["the enemy has 42 to 83"]),
        ((HIGH, LOW, ""), []),
        ((HIGH, "the enemy does not have 67% or more HP"), []),
        (("the enemy has more than 50% HP", "the enemy has 50% or less HP"), []),
        ((HIGH, LOW, "you have Block", "you have no Block"), []),
        ((LOW, "it is turn 2 or earlier", "it is turn 3 or later"), []),
        ((LOW, f"{HIGH} or you have Block"), []),
        (("you have Block",), []),
    ],
)
def test_a_gap_is_the_hp_at_which_no_phase_can_hold(whens, found):
    assert gaps(*whens) == found


def test_an_intent_that_comes_once_fills_no_gap():
    assert gaps(HIGH, LOW, "", once=True) == ["the enemy has 42 to 83"]


def test_a_change_of_hp_that_opens_a_gap_gets_the_warning():
    design = design_with("the enemy has 51% or more HP", "the enemy has 50% or less HP", hp=100)
    with pytest.warns(UserWarning, match="when the enemy has 101 HP.*Make the phases meet"):
        design.replace(enemy_hp=200)


@pytest.mark.filterwarnings("error::UserWarning")
def test_no_shipped_enemy_has_a_gap_at_any_hp(ruleset):
    for part in bz.expansion(ruleset):
        if part.kind == "enemy":
            design = bz.load(ruleset).with_part(part)
            for hp in (7, 64, 333):
                design.replace(enemy_hp=hp)


@pytest.mark.parametrize(
    ("when", "shown"),
    [
        ("the enemy has 50% or less HP", "41 or less"),
        ("the enemy has 50% or more HP", "42 or more"),
        ("the enemy has more than 50% HP", "42 or more"),
        ("the enemy has less than 50% HP", "41 or less"),
        ("the enemy has 66% or less HP and more than 33% HP", "54 or less; 28 or more"),
        ("you have 50% or more HP", "25 or more"),
        ("you have more than 50% HP", "26 or more"),
    ],
)
def test_a_threshold_is_shown_as_hp(when, shown):
    design = design_with("", when, hp=83)
    for output in (str(rules_in_words(design)), design._repr_html_(), design.sheets().to_html()):
        assert f"{when} ({shown})" in output


def test_a_threshold_after_unless_goes_with_its_words():
    design = design_with("", does="Deal 3 damage unless you have 50% or less HP.")
    assert "unless you have 50% or less HP (25 or less)." in str(rules_in_words(design))


def test_a_threshold_of_a_status_is_shown_for_each_bearer():
    does = "While the bearer has 50% or less HP, deal 1 more damage."
    design = design_with("", hp=83).with_status("Rage", does)
    assert "HP (you: 25 or less; the enemy: 41 or less), deal" in str(rules_in_words(design))


def test_an_expansion_shows_its_enemies_thresholds():
    assert "33% or less HP (41 or less)" in bz.expansion("wells")._repr_html_()


def test_repeats_may_be_the_most_times_running():
    design = design_with("", "", repeats=2)
    design.save("d.toml")
    assert bz.load("d.toml").enemy.intents[1].repeats == 2
    assert "At most 2 times running." in str(rules_in_words(design))
    assert design_with("", "").diff(design).summary == "enemy intent 2 repeats true → 2"


def test_one_time_running_is_false_and_not_true():
    assert design_with("", "", repeats=1).enemy.intents[1].repeats is False


@pytest.mark.parametrize("repeats", [0, 1.5, "twice", None])
def test_other_values_of_repeats_are_refused(repeats):
    with pytest.raises(bz.DesignError, match=r"repeats: .* is not true, false, or the most times"):
        design_with("", repeats=repeats)
