"""Changing one card, one intent or the deck, and the difference between two designs."""

from itertools import permutations
from pathlib import Path

import numpy as np
import pytest

import braziers as bz
from tests.support import post, random_design

DESIGN = bz.load("braziers")


def test_one_card_changes_in_its_place_and_nothing_else_does():
    changed = DESIGN.with_card("pyre  TONGUE", damage=9, Name="Pyre")
    assert changed.cards[1].model_dump() == dict(DESIGN.cards[1]) | {"name": "Pyre", "damage": 9}
    assert changed.with_card("Pyre", name="Pyre Tongue", damage=7) == DESIGN


def test_a_card_is_added_last_and_removed_by_name():
    larger = DESIGN.with_new_card("Cinder", "Agni", damage=4)
    assert (larger.cards[-1].copies, larger.cards[-1].damage) == (1, 4)
    assert larger.without_card("cinder") == DESIGN


@pytest.mark.parametrize(
    ("intent", "damage"), [(2, [8, 1, 6, 0, 14]), ("strike", [1, 1, 6, 0, 14])]
)
def test_an_intent_is_named_by_its_number_or_with_all_of_its_name(intent, damage):
    assert [each.damage for each in DESIGN.with_intent(intent, damage=1).enemy.intents] == damage


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda: DESIGN.with_card("Ember Lsh", damage=1), 'Did you mean "Ember Lash"'),
        (lambda: DESIGN.with_card("Ember Lash", dmage=1), 'Ember Lash: .* Did you mean "damage"'),
        (lambda: DESIGN.with_card("Shunya", damage=-1), "Shunya, damage: -1 is out of range"),
        (lambda: DESIGN.with_new_card("shunya", "akasha"), 'two cards are named "shunya"'),
        (lambda: DESIGN.with_new_card("Ash", "fire"), 'new card, element: "fire" is not an'),
        (lambda: DESIGN.without_card("Cinder"), '"Cinder" is not a card'),
        (lambda: DESIGN.with_intent(0, damage=1), "intent: 0 is out of range: use 1 to 5"),
        (lambda: DESIGN.with_intent("Strik", damage=1), 'Did you mean "Strike"'),
        (lambda: DESIGN.with_intent(3, draw=1), 'entry 3: "draw" is not known here'),
        (lambda: DESIGN.replace(cards="absent.csv"), "Can't read absent.csv"),
    ],
)
def test_a_mistaken_change_names_its_cause(change, message):
    with pytest.raises(bz.DesignError, match=message):
        change()


@pytest.mark.parametrize("path", ["deck.csv", Path("deck.csv")])
def test_a_card_table_swaps_the_deck(path):
    Path(path).write_text("Name;Element\nAsh;Agni")
    assert DESIGN.replace(cards=path) == DESIGN.replace(cards=[{"name": "Ash", "element": "agni"}])


def test_numpy_values_become_pythons_own():
    rules = {
        "swift_verb": np.False_,
        "weak_multiplier": np.float32(0.7),
        "pure_multiplier": np.arange(0, 1, 0.1)[3],
        "player_hp": np.array(40.0),
        "hand_limit": np.uint8(5),
        "number_die": np.arange(1, 3),
        "element_die": np.array(["agni", "blank"]),
    }
    changed = DESIGN.replace(**rules).rules
    expected = [False, 0.7, 0.3, 40, 5, (1, 2), ("agni", "blank")]
    assert repr([changed[name] for name in rules]) == repr(expected)


@pytest.mark.parametrize("value", [np.True_, np.float32("nan"), np.arange(2), np.float32(1.5)])
def test_a_numpy_value_of_the_wrong_kind_is_refused_like_any_other(value):
    with pytest.raises(bz.DesignError, match="player_hp"):
        DESIGN.replace(player_hp=value)


def test_a_diff_has_a_row_for_each_change():
    other = (
        DESIGN.replace(name="Softer", swift_verb=False, enemy={"intents": DESIGN.enemy.intents[:4]})
        .with_card("Ember Lash", damage=7)
        .without_card("Grindstone")
        .with_new_card("Cinder", "agni", weak=1)
        .with_intent(1, block=2)
    )
    diff = DESIGN.diff(other)
    assert [(each.part, each.what, each.before, each.after) for each in diff] == [
        ("design", "name", "Four Braziers", "Softer"),
        ("rules", "swift_verb", True, False),
        ("cards", "Ember Lash damage", 6, 7),
        ("cards", "Grindstone", "2 × Prithvi: 3 damage, 1 Block", None),
        ("cards", "Cinder", None, "1 × Agni: 1 Weak"),
        ("enemy", "intent 1 block", 0, 2),
        ("enemy", "intent 5", "Dead Weight: 14 damage", None),
    ]
    assert diff.summary == (
        "swift_verb true → false; Ember Lash damage 6 → 7; Grindstone removed; and 3 more"
    )


def test_a_change_says_which_entry_and_key_it_is_of_whatever_they_are_called():
    named = DESIGN.with_new_card("intent 1 does", "agni").with_trait(
        "Mend", "At the start of the turn, heal 1."
    )
    other = named.with_card("intent 1 does", damage=2).with_intent(5, block=2).without_trait("Mend")
    assert [(each.within, each.name, each.number, each.key) for each in named.diff(other)] == [
        ("cards", "intent 1 does", 0, "damage"),
        ("traits", "Mend", 0, ""),
        ("intents", "Dead Weight", 5, "block"),
    ]


def test_a_card_that_was_valid_once_does_not_vouch_for_one_that_only_equals_it():
    card = {"name": "Ash", "element": "agni", "damage": 1}
    [valid] = DESIGN.replace(cards=[card]).cards
    for faulty in (card | {"damage": True}, valid.model_copy(update={"damage": True})):
        with pytest.raises(bz.DesignError, match="cards, entry 1, damage: True is not a number"):
            DESIGN.replace(cards=[faulty])


@pytest.mark.parametrize(
    ("part", "valid", "faulty"),
    [
        ("rules", {"number_die": [1, 2]}, {"number_die": [True, 2]}),
        ("rules", {"roll_cost": 1}, {"roll_cost": lambda: 1}),
        ("enemy", post({"damage": 1}), post({"damage": True})),
    ],
)
def test_settings_or_an_enemy_that_were_valid_do_not_vouch_for_others(part, valid, faulty):
    assert bz.Design("braziers", **{part: valid}) == bz.Design("braziers", **{part: valid})
    with pytest.raises(bz.DesignError, match=f"{part}, .*is not a number"):
        bz.Design("braziers", **{part: faulty})


def test_settings_that_were_valid_in_one_ruleset_are_checked_again_in_another():
    bz.Design("braziers", rules={"roll_cost": 1})
    with pytest.raises(bz.DesignError, match="roll_cost"):
        bz.Design("wells", rules={"roll_cost": 1})


def test_a_diff_prints_as_a_table():
    assert repr(DESIGN.diff(DESIGN.replace(enemy={"hp": 90}))) == (
        "part   what  before  after\nenemy  hp    70      90"
    )
    assert repr(DESIGN.diff(DESIGN)) == "no changes"


def test_a_diff_is_empty_only_between_equal_designs(ruleset):
    design = bz.load(ruleset)
    designs = [
        design,
        design.replace(name="Other"),
        design.replace(cards=design.cards[::-1]),
        design.with_card("Shunya", name="SHUNYA"),
        *(random_design(ruleset, seed) for seed in range(4)),
    ]
    for one in designs:
        assert [bool(one.diff(other)) for other in designs] == [one != each for each in designs]


def test_two_rulesets_differ_by_the_settings_that_each_lacks():
    diff = DESIGN.diff("wells")
    rules = {each.key: (each.before, each.after) for each in diff if each.part == "rules"}
    assert (rules["pour"], rules["roll_cost"]) == ((None, 3), (1, None))
    assert diff.summary.startswith("ruleset braziers → wells; and ")


@pytest.mark.parametrize(
    "change",
    [
        lambda: DESIGN.with_new_card("Ash", "agni", cost=2),
        lambda: DESIGN.with_card("Ember Lash", range=2),
        lambda: DESIGN.replace(**{"Ember Lash.cost": 2}),
    ],
)
def test_another_word_is_not_taken_for_a_misspelling(change):
    with pytest.raises(bz.DesignError, match=r"\. Choose from: .*damage"):
        change()


def test_a_shortened_word_still_is():
    with pytest.raises(bz.DesignError, match='Did you mean "damage"'):
        DESIGN.with_card("Ember Lash", dmg=2)
    with pytest.raises(bz.DesignError, match=r'Did you mean "Ember Lash\.damage"'):
        DESIGN.replace(**{"ember lash.dmg": 2})


A, B, C, D, E = (each.model_dump() for each in DESIGN.enemy.intents)
NEW = {"name": "Poke", "damage": 1}


@pytest.mark.parametrize(
    ("intents", "summary"),
    [
        ([B, C, D, E], "intent 1 removed"),
        ([A, B, D, E], "intent 3 removed"),
        ([NEW, A, B, C, D, E], "intent 1 added"),
        ([E, A, B, C, D], "intent 5 place 5 → 1"),
        ([A, B, E, D, C], "intent 3 place 3 → 5; enemy intent 5 place 5 → 3"),
        (
            [B, C, D, E | {"name": "Drop"}],
            "intent 1 removed; enemy intent 5 name Dead Weight → Drop",
        ),
        ([B, C, D, E | {"damage": 9}], "intent 1 removed; enemy intent 5 damage 14 → 9"),
        ([A | {"damage": 9}, B, C, D, E], "intent 1 damage 8 → 9"),
        ([A, B | {"damage": 9}, C, D, E], "intent 2 damage 8 → 9"),
        ([A, B, C, D, NEW], "intent 5 name Dead Weight → Poke; enemy intent 5 damage 14 → 1"),
    ],
)
def test_an_intent_removed_added_moved_or_renamed_changes_no_other(intents, summary):
    assert DESIGN.diff(DESIGN.replace(enemy={"intents": intents})).summary == f"enemy {summary}"


def test_no_two_orders_of_intents_have_an_empty_diff():
    first, *others = (
        DESIGN.replace(enemy={"intents": order}) for order in permutations([A, C, D, E])
    )
    assert all(first.diff(other) for other in others)
