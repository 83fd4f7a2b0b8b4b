"""What lasts, what has happened, and the sums and bent rules that text can state."""

import pytest

import braziers as bz
from braziers.play.intent_preview import numbers_of, preview_intents
from tests.rules.text_support import TURN, board, firing
from tests.support import post, slots

STRIKE = [{"damage": 10}]


def resolving(ruleset, text, **parts):
    return board(ruleset, {"Rite": text}, slots=slots(s1="Rite"), **parts)


def hp_after_each(position, turns, whose="player_hp"):
    return [position.play(*TURN)[whose] for _ in range(turns)]


@pytest.mark.parametrize(
    ("text", "hp"),
    [
        ("This turn, you take 4 less damage.", [44, 34, 24]),
        ("For 2 turns, you take 4 less damage.", [44, 38, 28]),
        ("For the rest of the fight, you take 4 less damage.", [44, 38, 32]),
        ("Next turn, you take 4 less damage.", [40, 34, 24]),
        ("The next hit you take deals 50% less damage.", [45, 35, 25]),
        ("The enemy skips its next action.", [50, 40, 30]),
        ("For 2 turns, when you are hit, heal 1.", [41, 32, 22]),
        ("For 2 turns, you take at most 3 damage a hit.", [47, 44, 34]),
    ],
)
def test_a_sentence_lasts_as_long_as_it_says_and_outlives_its_card(ruleset, text, hp):
    assert hp_after_each(resolving(ruleset, text, intents=STRIKE), 3) == hp


def test_each_run_adds_a_copy_and_copies_are_one_thing(ruleset):
    text = "For the rest of the fight, at the end of the turn, deal 2 damage. Stays."
    position = resolving(ruleset, text)
    assert hp_after_each(position, 3, "enemy_hp") == [68, 64, 58]
    assert [(each["copies"], each["turns"]) for each in position.state.lasting] == [(3, None)]


def test_what_lasts_is_not_scaled():
    text = "This turn, at the end of the turn, deal 2 damage."
    position = resolving("braziers", text, rules={"pure_multiplier": 3})
    assert position.play(*TURN).enemy_hp == 68


def test_the_next_hit_is_one_hit(ruleset):
    text = "Your next hit deals 5 more damage. Deal 1 damage 3 times."
    state = resolving(ruleset, text).play(*TURN)
    assert (state.enemy_hp, state.lasting) == (70 - 6 - 1 - 1, [])


def test_a_gain_for_a_time_is_lost_after_the_enemy_has_acted(ruleset):
    house = ["After the enemy acts, deal 1 damage."]
    borne = {"player_statuses": {"Strength": 1}}
    position = resolving(ruleset, "Gain 2 Strength this turn.", house=house, **borne)
    state = position.play(*TURN)
    assert (state.enemy_hp, state.player_statuses) == (70 - 4, {"Strength": 1})


def test_a_33rd_thing_does_not_last_and_its_gain_is_not_made(ruleset):
    house = ["When you roll, gain 1 Strength for 99 turns."]
    dice, rules = firing(ruleset, *[4] * 40), {"turn_limit": 99}
    state = board(ruleset, {}, house=house, dice=dice, rules=rules).play(*TURN * 35)
    assert (len(state.lasting), state.player_statuses) == (32, {"Strength": 32})


def test_a_skipped_intent_is_shown_as_nothing_and_the_pattern_moves_on(ruleset):
    intents = [{"damage": 10}, {"damage": 3}]
    position = resolving(ruleset, "The enemy skips its next action.", intents=intents)
    position.play("roll")
    shown = preview_intents(position.referee, position.fight)
    assert [numbers_of(shown[turn])["damage"] for turn in (1, 2)] == [0, 3]
    assert shown[1][0].line.text == "Post skips Strike."
    assert position.play("end", *TURN).player_hp == 47


def test_counts_of_this_turn_restart_and_those_of_this_fight_do_not(ruleset):
    house = [
        "At the end of the turn, deal 1 damage for each card placed this turn.",
        "At the end of the turn, deal 10 damage for each Jal card placed this fight.",
    ]
    start = {"hand": ["Wave", "Fan"], "dice": [(4, "prithvi")] * 2}
    position = board(ruleset, {}, house=house, **start)
    position.play("place Wave 2", "place Fan 3")
    assert hp_after_each(position, 2, "enemy_hp") == [70 - 12, 70 - 12 - 10]


def test_a_card_counts_as_resolved_once_its_text_has_run(ruleset):
    position = resolving(ruleset, "Deal 1 damage, plus 10 for each time this has resolved. Stays.")
    assert hp_after_each(position, 3, "enemy_hp") == [69, 58, 37]


def test_unblocked_damage_is_the_hp_that_this_intents_hits_have_taken(ruleset):
    intents = ["Deal 6 damage twice. You lose 1 HP. Heal HP equal to the unblocked damage dealt."]
    position = board(ruleset, {}, intents=intents, player_block=8, enemy_hp=30)
    assert hp_after_each(position, 2, "enemy_hp") == [34, 46]


def test_more_adds_to_each_hit_of_one_effect_before_scaling():
    text = "Deal 2 damage twice. If you have Block, deal 1 more damage. Deal 1 damage."
    position = resolving("braziers", text, rules={"pure_multiplier": 2}, player_block=1)
    assert position.play(*TURN).enemy_hp == 70 - 6 - 6 - 2


def test_more_adds_to_a_cards_number_and_to_no_other_hit(ruleset):
    card = {"damage": 4, "does": "Deal 2 more damage for each Poison you have."}
    parts = {"house": ["When you roll, deal 1 damage."], "player_statuses": {"Poison": 3}}
    assert resolving(ruleset, card, **parts).play(*TURN).enemy_hp == 70 - 1 - 10


def test_instead_is_read_just_before_the_effect_that_it_replaces(ruleset):
    text = "Deal 2 damage. Gain 3 Block. If you have no Block, deal 9 damage instead."
    assert resolving(ruleset, text).play(*TURN).enemy_hp == 61
    assert resolving(ruleset, text, player_block=1).play(*TURN).enemy_hp == 68


@pytest.mark.parametrize(("number", "dealt"), [(1, 1), (2, 10), (3, 1), (4, 10), (None, 0)])
def test_a_blank_is_neither_even_nor_odd(ruleset, number, dealt):
    house = [
        "When you roll, if the number die is odd, deal 1 damage.",
        "When you roll, if the number die is even, deal 10 damage.",
    ]
    assert (
        board(ruleset, {}, house=house, dice=[(number, None)]).play("roll").enemy_hp == 70 - dealt
    )


@pytest.mark.parametrize(("block", "weak"), [(0, 0), (1, 0), (0, 1), (1, 1)])
def test_or_holds_if_either_condition_does(ruleset, block, weak):
    house = ["When you roll, if you have Block or you have Weak, heal 1."]
    position = board(ruleset, {}, house=house, player_hp=9, player_block=block, player_weak=weak)
    assert position.play("roll").player_hp == 9 + max(block, weak)


def test_doubling_is_not_scaled_and_halving_rounds_down():
    text = "Double your Block. Halve the enemy's Thorns. Deal damage equal to half your Block."
    start = {"player_block": 7, "enemy_statuses": {"Thorns": 5}, "rules": {"pure_multiplier": 2}}
    state = resolving("braziers", text, **start).play(*TURN)
    assert (state.enemy_hp, state.enemy_statuses) == (70 - 2 * 7, {"Thorns": 2})


def test_a_cap_for_a_turn_is_shared_by_its_hits_and_comes_after_block(ruleset):
    traits = ["The enemy takes at most 10 damage a turn."]
    position = resolving(ruleset, "Deal 6 damage 3 times. Stays.", traits=traits, enemy_block=4)
    assert hp_after_each(position, 2, "enemy_hp") == [60, 50]


def test_what_cannot_be_gained_is_neither_applied_nor_redirected():
    parts = {"traits": ["The enemy cannot gain Weak."], "rules": {"agni_verb": "redirect"}}
    position = resolving("braziers", "Apply 3 Weak.", player_weak=2, **parts)
    state = position.play(*TURN)
    assert (state.enemy_weak, state.phase) == (0, "place")
    assert "Trait 1: Post cannot gain Weak." in position.log


def test_the_rules_own_gains_are_stopped_too():
    position = board("wells", {}, traits=["You cannot gain Jal."], dice=[(4, "jal")])
    assert position.play("roll").wells["jal"] == 0


def test_an_intent_is_picked_at_most_its_repeats_times_running(ruleset):
    intents = [{"name": "Jab", "weight": 999, "repeats": 3}, {"name": "Rest"}]
    design = bz.load(ruleset).replace(enemy=post(*intents) | {"order": "random"})
    game, picked = bz.Game(design, seed=1), []
    for _ in range(8):
        picked.append(game.state.intent)
        game.play(*TURN)
    assert picked == [1, 1, 1, 2, 1, 1, 1, 2]


def test_a_statuss_stacks_are_its_bearers(ruleset):
    statuses = [{"name": "Burn", "does": "At the end of the turn, lose 2 HP per stack."}]
    borne = {"player_statuses": {"Burn": 1}, "enemy_statuses": {"Burn": 3}}
    state = board(ruleset, {}, statuses=statuses, **borne).play(*TURN)
    assert (state.player_hp, state.enemy_hp) == (50 - 2, 70 - 6)
