"""Text about the pieces of each ruleset, about what it took away, and about a card's own fate."""

import pytest

from tests.rules.text_support import MISS, TURN, after_a_turn, board, cards_in, firing, table
from tests.support import slots


def test_what_was_removed_is_what_there_was_to_remove(ruleset):
    text = "Gain 3 Block. Lose 5 Block. Deal 2 damage for each one removed."
    assert after_a_turn(ruleset, text).enemy_hp == 70 - 2 * 3


def test_a_removal_that_did_not_run_counts_nothing(ruleset):
    text = "If it is turn 2, lose 4 HP. Deal 1 damage for each HP lost."
    trait = "When you roll, you lose 3 HP."
    assert after_a_turn(ruleset, text, traits=[trait]).enemy_hp == 70


def test_cleared_clogs_and_removed_charges_are_counted():
    clogs = "Clog slot 2. Clog slot 3. Clear every clog. Deal 5 damage for each one cleared."
    three = slots(s1="Test", s2="Wave", s3="Wave")
    assert after_a_turn("wells", clogs, slots=three).enemy_hp == 70 - 2 * 5
    charges = "Charge slots 2, 3 and 4. Spend all Charges. Deal 5 damage per Charge spent."
    assert after_a_turn("braziers", charges).enemy_hp == 70 - 3 * 5


@pytest.mark.parametrize(
    ("text", "pile"),
    [
        ("Return this to your hand.", "hand"),
        ("If it is turn 2, return this to your hand.", "discard_pile"),
        ("If it is turn 1, exhaust this. Stays.", "exhausted"),
        ("Return this to your hand. Exhaust.", "exhausted"),
        ("When you roll, return this to your hand. Deal 9 damage.", "hand"),
    ],
)
def test_a_card_names_its_own_pile(ruleset, text, pile):
    position = board(ruleset, {"Dart": text}, slots=slots(s1="Dart"), dice=firing(ruleset, 1))
    state = position.play(*TURN)
    assert (state[pile], cards_in(state), state.enemy_hp) == (["Dart"], [None] * 4, 70)


def test_every_third_turn(ruleset):
    position = table(ruleset, house=["Every third turn, deal 1 damage."], dice=[MISS] * 6)
    lost = [70 - position.play(*TURN).enemy_hp for _ in range(6)]
    assert lost == [0, 1, 1, 1, 2, 2]


def test_every_second_card_placed(ruleset):
    rule = "Every second time you place a card, deal 1 damage."
    position = board(ruleset, {"Jab": ""}, house=[rule], hand=["Jab"] * 4)
    lost = [70 - position.play(f"place Jab {slot}").enemy_hp for slot in (1, 2, 3, 4)]
    assert lost == [0, 1, 1, 2]


def test_the_opposite_the_lowest_and_the_other_slots():
    four = slots(s1="Test", s2="Wave", s3="Spark", s4="Wave")
    state = after_a_turn("braziers", "Exhaust the card in the opposite brazier.", slots=four)
    assert state.exhausted == ["Spark"]
    others = after_a_turn("braziers", "Deal 1 damage for each other card in play.", slots=four)
    assert others.enemy_hp == 70 - 3
    intent = "Exhaust the card in the lowest occupied slot."
    two = slots(s2="Wave", s3="Spark")
    assert after_a_turn("wells", intents=[intent], slots=two, dice=[MISS]).exhausted == ["Wave"]


@pytest.mark.parametrize(("roll", "damage"), [((None, "jal"), 1), ((4, None), 10)])
def test_a_blank_is_read_on_one_die(ruleset, roll, damage):
    house = [
        "When the number die comes up blank, deal 1 damage.",
        "When the element die comes up blank, deal 10 damage.",
    ]
    assert after_a_turn(ruleset, house=house, dice=[roll]).enemy_hp == 70 - damage


def test_shunyas_arrival_is_heard_at_once(ruleset):
    state = after_a_turn(ruleset, "Deal 35 damage.", house=["When Shunya arrives, deal 2 damage."])
    assert state.enemy_hp == 70 - 35 - 2


def test_a_card_that_never_clogs():
    state = after_a_turn(
        "wells", "Never clogs.", house=["When a card clogs, lose 1 HP."], dice=[MISS]
    )
    assert (state.slots[0]["status"], state.player_hp) == ("placed", 50)


def test_filling_jal_does_not_spill_and_one_more_does():
    house = ["When Jal overflows, deal 1 damage."]
    filled = after_a_turn("wells", "Fill Jal. If Jal is full, deal 10 damage.", house=house)
    assert (filled.wells["jal"], filled.enemy_hp) == (4, 60)
    assert after_a_turn("wells", "Fill Jal. Gain 1 Jal.", house=house).enemy_hp == 69


def test_a_card_hears_only_its_own_slide_and_clearing():
    text = "When you slide this, deal 1 damage. When you clear this, deal 10 damage."
    start = {"slots": slots(s1="Test", s2="Wave"), "wells": {"jal": 4}, "dice": [MISS]}
    position = table("wells", text, rules={"clear_cost_jal": 1}, **start)
    assert position.play("slide 2 3").enemy_hp == 70
    assert position.play("slide 1 2").enemy_hp == 69
    assert position.play(*TURN, "clear 3 jal").enemy_hp == 69
    assert position.play("clear 2 jal").enemy_hp == 59


def test_the_braziers_verbs_and_markers_are_heard():
    house = ["When you escalate, deal 1 damage.", "When a brazier becomes doused, deal 10 damage."]
    assert after_a_turn("braziers", "Douse slot 3.", house=house).enemy_hp == 70 - 1 - 10
    cards = [{"name": "Fan", "element": "vayu"}]
    start = {"slots": slots(s1="Test", s2="Wave", s3="Fan"), "dice": [(3, None)], "cards": cards}
    for swap, damage in (("swap 1 4", 4), ("swap 2 4", 0)):
        position = table("braziers", "When you swap this, deal 4 damage.", **start)
        assert position.play(*TURN, swap).enemy_hp == 70 - damage


@pytest.mark.parametrize(("agni", "damage"), [(4, 4 * 2 + 3), (5, 5 * 2 + 3 + 1)])
def test_a_detonation_is_modified_and_its_size_is_read(agni, damage):
    house = [
        "Detonations deal 3 more damage.",
        "When you detonate 5 or more charge, deal 1 damage.",
    ]
    assert (
        table("wells", house=house, wells={"agni": agni}).play("detonate").enemy_hp == 70 - damage
    )


@pytest.mark.parametrize(("element", "damage"), [("Agni", 5), ("Jal", 2)])
def test_a_status_takes_more_from_one_kind_of_card(ruleset, element, damage):
    soaked = {"name": "Soaked", "does": f"Takes 3 extra damage from {element} cards."}
    state = after_a_turn(ruleset, "Apply 1 Soaked. Deal 2 damage.", statuses=[soaked])
    assert state.enemy_hp == 70 - damage


def test_an_intent_clogs_the_primed_card():
    intents = ["Your primed cards lose their prime and clog."]
    state = after_a_turn("wells", "Deal 1 damage.", intents=intents, dice=[(1, "jal")])
    assert state.slots[0]["status"] == "clogged"


def test_a_status_named_charge_is_not_the_braziers_marker():
    text = "Charge slot 2. Gain 2 Charge. Lose all Charge. Deal 1 damage for each Charge you have."
    state = after_a_turn("braziers", text, statuses=[{"name": "Charge"}])
    assert (state.enemy_hp, state.slots[1]["charged"]) == (70, True)
