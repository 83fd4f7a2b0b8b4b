"""A design's rules in words are true of that design."""

import json
import warnings

import pytest

import braziers as bz
from braziers.design.rulebook import rules_in_words
from braziers.rulesets import RULESETS
from braziers.schema.settings import Faces, Multiplier, OnOff, Switch

NO_VERBS = {f"{element}_verb": "none" for element in ("agni", "jal", "vayu", "prithvi")}


def words(design):
    return "\n".join(
        f"{section['heading']}: {line['term']} {line['text']}"
        for section in rules_in_words(design)
        for line in section["lines"]
    )


def other_values(kind, value):
    if isinstance(kind, Switch):
        return [word for word in kind.words() if word != value]
    if isinstance(kind, Faces):
        return [value[1:], value[:-1], (*value, value[0])]
    if isinstance(kind, OnOff):
        return [not value]
    return [value + 0.01] if isinstance(kind, Multiplier) else [value + 1, value - 1]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_value_of_every_setting_has_its_own_words(ruleset):
    design = bz.load(ruleset)
    if "base_energy" in design.rules:
        design = design.replace(base_energy=3, escalation_step=2)
    said = {words(design): "the design itself"}
    for name, setting in RULESETS[ruleset].declared().items():
        for value in other_values(setting.kind, design.rules[name]):
            if value == 0 and getattr(setting.kind, "low", 0):
                continue
            changed = words(design.replace(**{name: value}))
            assert changed not in said, f"{name}={value} reads as {said[changed]}"
            said[changed] = f"{name}={value}"


@pytest.mark.parametrize(
    ("ruleset", "changes", "word"),
    [
        ("braziers", {"rupture_recoil": 0}, "recoil"),
        ("braziers", {"escalation_step": 0}, "escalat"),
        ("braziers", {"agni_verb": "none"}, "escalat"),
        ("braziers", {"jal_verb": "none"}, "redirect"),
        ("braziers", {"vayu_verb": "hold"}, "swap"),
        ("braziers", {"prithvi_verb": "none"}, "standing"),
        ("braziers", NO_VERBS, "verb"),
        ("braziers", {"strong_multiplier": 1}, "strong"),
        ("braziers", {"element_die": ["blank"]}, "swift"),
        ("braziers", {"number_die": [1, 2, 3, 4]}, "blank"),
        ("braziers", {"first_reroll_cost": 5}, "reroll"),  # Four Charges leave 4 after the roll.
        ("braziers", {"enemy_growth": 0}, "growth"),
        ("braziers", {"weak_multiplier": 1}, "falls by"),
        ("wells", {"reroll_limit": 0}, "reroll"),
        ("wells", {"detonate_damage": 0}, "detonate"),
        ("wells", {"blunt_amount": 0}, "blunt"),
        ("wells", {"slide_cost": 5}, "slide"),  # Jal holds 4.
        ("wells", {"ladder_block": 0}, "that you place gives"),
        ("wells", {"blank_pour": 0}, "each well"),
        ("wells", {"draw_per_turn": 0}, "except on turn 1"),
        ("wells", {"draw_cards_jal": 0, "draw_cards_vayu": 0}, "to draw 1"),
    ],
)
def test_what_is_switched_off_is_not_described(ruleset, changes, word):
    design = bz.load(ruleset)
    assert word in words(design).lower()
    assert word not in words(design.replace(**changes)).lower()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_without_shunya_nothing_is_said_of_akasha(ruleset):
    said = words(bz.load(ruleset).without_card("Shunya"))
    assert not any(word in said for word in ("Shunya", "Akasha", "Null Well"))


def test_a_verb_is_told_of_the_braziers_that_have_it():
    said = words(bz.load("braziers").replace(agni_verb="hold", jal_verb="escalate"))
    assert "Agni and Prithvi: Hold" in said
    assert "Jal: Escalate Gain 1 escalation" in said


@pytest.mark.parametrize("name", [*RULESETS, *(f"{each}-expansion" for each in RULESETS)])
def test_the_words_are_plain_data_and_give_nothing_away(name):
    design = bz.load(name)
    sections = rules_in_words(design)
    assert json.loads(json.dumps(sections)) == sections == rules_in_words(design.replace(name="B"))
    assert design.name not in words(design)
    assert "default" not in words(design)
    for each in (*design.house_rules, *design.all_statuses, *design.enemy.intents):
        assert each.name in words(design)
        assert each.does in words(design)


def test_text_is_explained_only_as_far_as_it_is_used():
    plain = bz.load("wells")
    assert "Reading text" not in words(plain)
    thorny = plain.with_trait("Bark", "When the enemy is hit, you lose 1 HP.").with_house_rule(
        "Salve", "At the end of the turn, heal 1."
    )
    assert "Bark When the enemy is hit, you lose 1 HP." in words(thorny)
    assert "going through house rules and the enemy's traits." in words(thorny)
    assert "Modifiers" not in words(thorny)


def test_text_brings_back_a_mechanic_only_from_a_card_in_play():
    design = bz.load("braziers").replace(**NO_VERBS)
    with warnings.catch_warnings(action="ignore"):
        unused = design.with_new_card("Fan", "vayu", copies=0, does="Gain 1 escalation.")
    added = unused.with_house_rule("Box", 'At the start of the fight, add 1 "Fan" to your hand.')
    assert "escalation" not in words(unused)
    assert "Add your escalation" in words(added)


def test_weights_are_told_only_when_intents_are_picked_at_random():
    with warnings.catch_warnings(action="ignore"):
        looping = bz.load("wells").with_intent(3, weight=4)
    assert "Weight 4" not in words(looping)
    assert "Weight 4" in words(looping.replace(enemy={"order": "random"}))
