"""Text about where a card is: its neighbours, its moves, and how long it has waited."""

import pytest

from tests.rules.text_support import TURN, board, cards_in, firing
from tests.support import slots

HIT = "Deal 3 damage."


def played(ruleset, cards, number, **placed):
    position = board(ruleset, cards, slots=slots(**placed), dice=firing(ruleset, number))
    return position.play(*TURN)


@pytest.mark.parametrize(("number", "on_a_wheel", "in_a_row"), [(2, 5, 5), (3, 3, 3), (4, 5, 3)])
def test_a_boost_reaches_adjacent_cards_only(ruleset, number, on_a_wheel, in_a_row):
    cards = {"Drum": "Adjacent cards deal 2 more damage.", "Jab": HIT}
    state = played(ruleset, cards, number, s1="Drum", **{f"s{number}": "Jab"})
    assert 70 - state.enemy_hp == (on_a_wheel if ruleset == "braziers" else in_a_row)


def test_a_boost_of_the_next_slot_leaves_the_previous_and_triggers_alone(ruleset):
    cards = {
        "Drum": "The card in the next slot deals 100% more damage.",
        "Jab": f"{HIT} When you roll, deal 1 damage.",
    }
    assert played(ruleset, cards, 1, s1="Jab", s2="Drum").enemy_hp == 70 - 1 - 3
    assert played(ruleset, cards, 2, s1="Drum", s2="Jab").enemy_hp == 70 - 1 - 6


def test_adjacent_cards_and_empty_slots_are_counted(ruleset):
    text = "Deal 10 damage for each adjacent Jal card. Deal 1 damage for each empty slot."
    state = played(ruleset, {"Net": text}, 2, s1="Wave", s2="Net", s3="Spark")
    assert state.enemy_hp == 70 - 10 - 1


def test_in_wells_a_slot_past_the_end_is_not_empty_and_holds_nothing():
    text = (
        "If the previous slot is empty, deal 1 damage. If the previous slot holds a card, deal 2 "
        "damage. Discard the card in the previous slot. Move this to the previous slot."
    )
    state = played("wells", {"Edge": text}, 1, s1="Edge", s4="Wave")
    assert (state.enemy_hp, cards_in(state)) == (70, [None, None, None, "Wave"])


@pytest.mark.parametrize(
    ("effect", "pile"),
    [
        ("Discard the card in {}", "discard_pile"),
        ("Exhaust the card in {}", "exhausted"),
        ("Return the card in {} to your hand", "hand"),
    ],
)
def test_a_card_is_taken_from_a_slot_unless_it_is_resolving(ruleset, effect, pile):
    text = f"{effect.format('this slot')}. {effect.format('the next slot')}. Stays."
    state = played(ruleset, {"Broom": text}, 1, s1="Broom", s2="Wave")
    assert (cards_in(state), state[pile]) == (["Broom", None, None, None], ["Wave"])


def test_a_resolving_card_that_moves_stays_there_and_reads_its_new_slot(ruleset):
    text = "Move this to the next slot. If this is in slot 2, deal 4 damage."
    state = played(ruleset, {"Hare": text}, 1, s1="Hare")
    assert (cards_in(state), state.enemy_hp) == ([None, "Hare", None, None], 66)
    blocked = played(ruleset, {"Hare": text}, 1, s1="Hare", s2="Wave")
    assert (blocked.discard_pile, blocked.enemy_hp) == (["Hare"], 70)
    spent = played(ruleset, {"Hare": f"{text} Exhaust."}, 1, s1="Hare")
    assert (cards_in(spent), spent.exhausted) == ([None] * 4, ["Hare"])


def test_a_moved_card_enters_its_brazier_and_swift_resolves_it_again():
    cards = {"Hare": "Deal 2 damage. Move this to the next slot."}
    position = board("braziers", cards, slots=slots(s2="Hare"), dice=[(2, "agni")])
    assert position.play(*TURN).enemy_hp == 70 - 2 - 2
    entering = played("braziers", cards, 1, s1="Hare")
    assert entering.slots[1]["charged"]


def test_a_primed_card_that_moves_as_it_fires_loses_its_prime():
    start = {"slots": slots(s1={"card": "Hare", "status": "primed"}), "wells": {"agni": 9}}
    position = board("wells", {"Hare": f"{HIT} Move this to slot 3."}, dice=[(4, None)], **start)
    state = position.play(*TURN)
    assert (state.enemy_hp, state.slots[2]) == (67, {"card": "Hare", "status": "clogged"})


def test_a_waiting_card_that_moves_hears_the_event_once_with_each_sentence(ruleset):
    text = "When you roll, move this to the next slot. When you roll, deal 1 damage."
    state = board(ruleset, {"Hare": text}, slots=slots(s1="Hare")).play("roll")
    assert (cards_in(state), state.enemy_hp) == ([None, "Hare", None, None], 69)


def test_turns_waited_start_at_0_and_follow_the_card(ruleset):
    text = (
        "Deal 1 damage, plus 10 for each turn this has waited. "
        "At the start of the turn, move this to the next slot."
    )
    position = board(ruleset, {"Ember": text}, hand=["Ember"], dice=firing(ruleset, 1))
    assert position.play("place Ember 1", *TURN).enemy_hp == 69
    dice = firing(ruleset, 4, 4, 3)
    position = board(ruleset, {"Ember": text}, hand=["Ember"], dice=dice)
    assert position.play("place Ember 1", *TURN * 3).enemy_hp == 70 - 21


def test_a_card_that_moves_as_it_is_placed_still_hears_that_placing(ruleset):
    text = (
        "When you place this card, move this to the next slot. "
        "When you place this card, deal 1 damage. "
        "When you place a card in the previous slot, deal 10 damage."
    )
    state = board(ruleset, {"Hare": text}, hand=["Hare"]).play("place Hare 1")
    assert (cards_in(state), state.enemy_hp) == ([None, "Hare", None, None], 69)
