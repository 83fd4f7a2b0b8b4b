"""A setting has the same names in `replace`, `--set`, a sweep and a tuning."""

import pytest

import braziers as bz
from braziers.cli.run_command import with_settings
from braziers.design.variables import variable_named, variables_of
from braziers.lab.trials import with_values

DESIGN = bz.load("braziers")
QUICK = {"fights": 200, "seed": 1, "progress": False}
WITH_7 = {
    "rupture_recoil": bz.Design("braziers", rules={"rupture_recoil": 7}),
    "enemy_hp": DESIGN.replace(enemy={"hp": 7}),
    "Enemy.HP": DESIGN.replace(enemy={"hp": 7}),
    "enemy_growth": DESIGN.replace(enemy={"growth": 7}),
    "Ember Lash.damage": DESIGN.with_card("Ember Lash", damage=7),
    "grindstone.COPIES": DESIGN.with_card("Grindstone", copies=7),
    "Dead Weight.damage": DESIGN.with_intent(5, damage=7),
    "Strike.block": DESIGN.with_intent(1, block=7).with_intent(2, block=7),
    "intent 2.weak": DESIGN.with_intent(2, weak=7),
}


@pytest.mark.parametrize("name", WITH_7)
def test_a_name_makes_the_same_change_everywhere(name):
    assert DESIGN.replace(**{name: 7}) == WITH_7[name]
    assert with_settings(DESIGN, [f"{name}=7"]) == WITH_7[name]
    assert with_values(DESIGN, {variable_named(DESIGN, name): 7}) == WITH_7[name]


def test_every_name_leads_back_to_its_variable_and_its_own_value_changes_nothing(ruleset):
    design = bz.load(ruleset)
    for variable in variables_of(design):
        assert variable_named(design, variable.name) == variable
        assert design.replace(**{variable.name: variable.current}) == design


def test_an_intents_number_is_swept_and_tuned():
    swept = bz.sweep(DESIGN, {"Dead Weight.damage": [0, 999]}, **QUICK)
    expected = [bz.simulate(DESIGN.with_intent(5, damage=n), **QUICK) for n in (0, 999)]
    assert swept.table["win_rate"].to_list() == [run.win_rate.value for run in expected]
    tuned = bz.tune(DESIGN, "Strike.damage", win_rate=0.5, tolerance=0.2, between=(0, 30), **QUICK)
    assert tuned.design == DESIGN.with_intent("Strike", damage=tuned.value)


def test_a_card_has_a_name_that_it_shares_with_an_intent():
    design = DESIGN.with_new_card("Dead Weight", "jal")
    changed = design.replace(**{"Dead Weight.damage": 1, "intent 5.damage": 2})
    assert (changed.cards[-1].damage, changed.enemy.intents[4].damage) == (1, 2)


def test_intents_of_one_name_that_differ_are_told_apart_by_number():
    with pytest.raises(bz.DesignError, match=r'Use "intent 1\.damage" or "intent 2\.damage"'):
        DESIGN.with_intent(2, damage=9).replace(**{"Strike.damage": 1})


def test_a_name_is_looked_for_among_the_cards_given_with_it():
    changed = DESIGN.replace(cards=[{"name": "Ash", "element": "agni"}], **{"Ash.damage": 2})
    assert [(card.name, card.damage) for card in changed.cards] == [("Ash", 2)]


def test_the_command_line_still_sets_whole_parts():
    changed = with_settings(DESIGN, ["Enemy.name=Imp", "enemy={growth=1}", "enemy_hp=9", "name=A"])
    assert changed == DESIGN.replace(name="A", enemy={"name": "Imp", "growth": 1, "hp": 9})


@pytest.mark.parametrize(
    ("assignments", "message"),
    [
        (["rupture_recoil=2", "Rupture_Recoil=3"], "is given twice"),
        (["enemy_hp=2", "enemy.hp=3"], "is given twice"),
        (["enemy_hp=2", "enemy={hp=3}"], "is given twice"),
        (["Strike.damage=2", "intent 1.damage=3"], "is given twice"),
        (["hp=60"], 'Did you mean "player_hp" or "enemy_hp"'),
        (["Ember Lsh.damage=7"], 'Did you mean "Ember Lash.damage"'),
        (["Dead Weight.damage=-1"], "Dead Weight.damage: -1 is out of range"),
    ],
)
def test_a_mistaken_setting_is_named(assignments, message):
    with pytest.raises(bz.DesignError, match=message):
        with_settings(DESIGN, assignments)
