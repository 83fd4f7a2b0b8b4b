"""W1 to W12: each setting and switch, and the corners that the scenario files leave."""

from functools import partial

import pytest

import braziers as bz
from tests.support import Position, post, slots

Wells = partial(Position, "wells")
IDLE = (None, "prithvi")
"""A roll that picks no slot and pours nothing spendable."""


def primed(card):
    return {"card": card, "status": "primed"}


def clogged(card="Spark"):
    return {"card": card, "status": "clogged"}


def clogs(count):
    return [clogged()] * count + [None] * (4 - count)


def levels(state):
    return tuple(state.wells[well] for well in ("agni", "jal", "vayu", "prithvi"))


def statuses(state):
    return [slot.status for slot in state.slots]


def offered(game, verb):
    return {move for move in game.legal_moves() if move.verb == verb}


def test_w1_placing_and_the_first_roll_are_free_and_the_roll_ends_placing():
    game = Wells(hand=["Spark", "Wave"], wells={"jal": 2, "vayu": 1}, dice=[IDLE])
    assert levels(game.play("place Spark 3", "roll")) == (0, 2, 1, 3)
    assert not offered(game, "place")


@pytest.mark.parametrize(("count", "poured"), [(0, 5), (1, 4), (2, 3), (3, 2), (4, 2)])
def test_w2_each_clog_takes_one_off_the_pour_down_to_min_pour(count, poured):
    game = Wells(rules={"pour": 5, "min_pour": 2}, slots=clogs(count), dice=[(None, "vayu")])
    assert levels(game.play("roll")) == (0, 0, poured, 0)


@pytest.mark.parametrize(("pour", "least", "poured"), [(1, 0, 0), (0, 2, 2)])
def test_w2_the_floor_may_be_zero_or_above_the_pour(pour, least, poured):
    game = Wells(rules={"pour": pour, "min_pour": least}, slots=clogs(3), dice=[(None, "agni")])
    assert game.play("roll").wells.agni == poured


@pytest.mark.parametrize("count", range(5))
def test_w2_clogs_silence_a_blank_from_prithvi_backwards_with_no_floor(count):
    game = Wells(rules={"blank_pour": 2}, slots=clogs(count), dice=[(None, None)])
    assert levels(game.play("roll")) == (2,) * (4 - count) + (0,) * count


def test_w2_a_spill_that_reaches_the_rung_does_not_unsilence_the_same_pour():
    game = Wells(slots=clogs(2), wells={"jal": 4, "prithvi": 5}, dice=[(None, None)] * 2)
    assert levels(game.play("roll")) == (1, 4, 0, 6)
    assert levels(game.play("reroll jal")) == (2, 3, 1, 7)


def test_w2_a_reroll_is_paid_for_before_it_pours():
    game = Wells(wells={"jal": 3}, dice=[(None, "agni"), (None, "jal")])
    assert levels(game.play("roll", "reroll jal")) == (3, 4, 0, 0)


@pytest.mark.parametrize("limit", [0, 3, 99])
def test_w2_even_free_rerolls_stop_at_the_limit(limit):
    game = Wells(rules={"reroll_limit": limit, "reroll_cost_vayu": 0}, dice=[IDLE] * 101)
    game.play("roll", *["reroll vayu"] * limit)
    with pytest.raises(bz.IllegalMove, match=f"allows {limit} rerolls"):
        game.play("reroll vayu")


@pytest.mark.parametrize(
    ("move", "setting", "well"),
    [
        ("reroll jal", "reroll_cost_jal", "jal"),
        ("reroll vayu", "reroll_cost_vayu", "vayu"),
        ("draw jal", "draw_cost_jal", "jal"),
        ("draw vayu", "draw_cost_vayu", "vayu"),
        ("clear 1 jal", "clear_cost_jal", "jal"),
        ("clear 1 vayu", "clear_cost_vayu", "vayu"),
        ("slide 1 2", "slide_cost", "jal"),
        ("blunt", "blunt_cost", "jal"),
    ],
)
def test_w3_w5_each_spend_takes_its_whole_price_from_its_one_well(move, setting, well):
    def rolled(price):
        rules, wells = {setting: price, "jal_cap": 9}, {"agni": 7, "jal": 7, "vayu": 7}
        game = Wells(rules=rules, wells=wells, slots=clogs(1), draw_pile=["Fan"], dice=[IDLE] * 2)
        game.play("roll")
        return game

    after = rolled(7).play(move).wells
    assert (after.agni, after.jal, after.vayu) == ((7, 0, 7) if well == "jal" else (7, 7, 0))
    with pytest.raises(bz.IllegalMove, match=f"needs 8 {well.title()} and you have 7"):
        rolled(8).play(move)


@pytest.mark.parametrize("move", ["reroll agni", "draw prithvi", "clear 1 agni"])
def test_w3_agni_and_prithvi_pay_for_nothing(move):
    game = Wells(wells={"agni": 9, "prithvi": 9}, slots=clogs(1), draw_pile=["Fan"], dice=[IDLE])
    with pytest.raises(bz.IllegalMove, match="only Jal or Vayu"):
        game.play("roll", move)


def test_w3_every_spend_but_a_reroll_is_legal_on_both_sides_of_the_roll():
    wells = {"agni": 2, "jal": 4, "vayu": 1}
    game = Wells(wells=wells, slots=clogs(1), draw_pile=["Fan"], null_well="open", dice=[IDLE])
    spends = {"draw", "clear", "slide", "blunt", "detonate", "convert"}
    assert {move.verb for move in game.legal_moves()} == spends | {"roll"}
    game.play("roll")
    assert {move.verb for move in game.legal_moves()} == spends | {"reroll", "end"}


@pytest.mark.parametrize(
    ("well", "limit", "drawn"), [("jal", 6, 3), ("vayu", 6, 4), ("vayu", 1, 1)]
)
def test_w3_a_paid_draw_takes_its_cards_up_to_the_hand_limit(well, limit, drawn):
    rules = {"draw_cards_jal": 3, "draw_cards_vayu": 4, "hand_limit": limit}
    state = Wells(rules=rules, wells={well: 1}, draw_pile=["Fan"] * 5).play(f"draw {well}")
    assert (len(state.hand), state.wells[well]) == (drawn, 0)


def test_w3_a_draw_of_no_cards_is_not_legal():
    game = Wells(rules={"draw_cards_jal": 0}, wells={"jal": 1, "vayu": 1}, draw_pile=["Fan"])
    assert offered(game, "draw") == {"draw vayu"}


def test_w3_clearing_shunya_discards_it_opens_nothing_and_frees_the_slot_and_the_pour():
    game = Wells(slots=slots(s1=clogged("Shunya")), hand=["Fan"], wells={"vayu": 1}, dice=[IDLE])
    state = game.play("clear 1 vayu", "place Fan 1", "roll")
    assert (state.discard_pile, state.null_well, state.wells.prithvi) == (["Shunya"], "closed", 3)


def test_w4_agni_has_no_cap_and_detonates_whole_at_once():
    game = Wells(rules={"detonate_damage": 3}, wells={"agni": 8}, dice=[(None, "agni")])
    state = game.play("roll", "detonate")
    assert (state.enemy_hp, state.wells.agni, state.phase) == (70 - 33, 0, "rolled")
    assert not offered(game, "detonate")


def test_w5_what_jal_cannot_hold_goes_to_prithvi():
    game = Wells(rules={"jal_cap": 2}, wells={"jal": 1}, dice=[(None, "jal")])
    assert levels(game.play("roll")) == (0, 2, 0, 2)


@pytest.mark.parametrize("status", ["placed", "primed", "clogged"])
def test_w5_a_card_slides_only_to_an_empty_slot_and_keeps_its_status(status):
    game = Wells(slots=slots(s1={"card": "Wave", "status": status}, s2="Fan"), wells={"jal": 1})
    assert offered(game, "slide") == {"slide 1 3", "slide 1 4", "slide 2 3", "slide 2 4"}
    assert statuses(game.play("slide 1 4")) == [None, "placed", None, status]


def test_w5_with_slide_after_roll_off_a_card_still_slides_before_it():
    game = Wells(rules={"slide_after_roll": False}, slots=clogs(1), wells={"jal": 1})
    assert game.play("slide 1 2").slots[1].card == "Spark"


def test_w5_blunt_comes_after_the_enemys_weak():
    game = Wells(rules={"blunt_amount": 3}, wells={"jal": 2}, enemy_weak=1, dice=[IDLE])
    assert game.play("blunt", "roll", "end").player_hp == 50 - (6 - 3)


def test_w5_blunt_is_spent_on_a_listed_attack_even_if_weak_leaves_nothing_of_it():
    game = Wells(enemy=post({"damage": 1}), blunt=5, enemy_weak=1, dice=[IDLE])
    assert game.play("roll", "end").blunt == 0


@pytest.mark.parametrize(("prithvi", "block"), [(4, 0), (5, 7), (20, 7)])
def test_w7_from_the_first_rung_up_placing_grants_block(prithvi, block):
    rules = {"ladder_block_at": 5, "ladder_block": 7}
    game = Wells(rules=rules, hand=["Fan"], wells={"prithvi": prithvi})
    assert game.play("place Fan 1").player_block == block


@pytest.mark.parametrize(("prithvi", "after"), [(1, (1, 0, 0, 1)), (2, (1, 1, 1, 3))])
def test_w7_from_the_second_rung_clogs_silence_nothing(prithvi, after):
    rules, wells = {"ladder_unclog_at": 2}, {"prithvi": prithvi}
    game = Wells(rules=rules, slots=clogs(3), wells=wells, dice=[(None, None)])
    assert levels(game.play("roll")) == after


@pytest.mark.parametrize(("prithvi", "status"), [(1, "primed"), (2, None)])
def test_w7_the_third_rung_is_read_at_turn_end_after_this_turns_pour(prithvi, status):
    rules, wells = {"ladder_fire_at": 5}, {"prithvi": prithvi}
    game = Wells(rules=rules, slots=slots(s4="Spark"), wells=wells, dice=[(4, "prithvi")])
    assert game.play("roll", "end").slots[3].status == status


def test_w7_the_third_rung_still_needs_the_number():
    game = Wells(slots=slots(s4="Spark"), wells={"prithvi": 9}, dice=[(None, "agni")])
    assert game.play("roll", "end").slots[3].status == "clogged"


def test_w7_a_conversion_can_lose_a_rung():
    game = Wells(slots=slots(s4="Spark"), wells={"prithvi": 9}, null_well="open", dice=[(4, "jal")])
    assert game.play("roll", "convert prithvi agni", "end").slots[3].status == "primed"


def test_w8_the_match_is_read_from_the_last_dice():
    game = Wells(slots=slots(s1="Spark"), wells={"vayu": 1}, dice=[(1, "agni"), (2, "agni")])
    state = game.play("roll", "reroll vayu", "end")
    assert (state.enemy_hp, state.slots[0].status) == (70, "clogged")


def test_w8_a_clog_can_be_primed_and_then_chokes_nothing():
    game = Wells(slots=clogs(1), dice=[(1, "jal"), (None, "agni")])
    assert game.play("roll", "end").slots[0].status == "primed"
    assert levels(game.play("roll")) == (3, 2, 0, 0)


def test_w8_an_akasha_card_that_is_not_picked_clogs():
    game = Wells(slots=slots(s1="Shunya"), dice=[(2, None)])
    assert game.play("roll", "end").slots[0].status == "clogged"


@pytest.mark.parametrize(("agni", "enemy_hp"), [(4, 70), (5, 67)])
def test_w9_a_prime_waits_a_turn_needs_its_threshold_and_spends_nothing(agni, enemy_hp):
    rules, dice = {"prime_threshold": 5}, [(1, "jal"), IDLE]
    game = Wells(rules=rules, slots=slots(s1="Spark"), wells={"agni": agni}, dice=dice)
    assert game.play("roll", "end").enemy_hp == 70
    state = game.play("roll", "end")
    assert (state.enemy_hp, state.wells.agni) == (enemy_hp, agni)


def test_w9_spending_the_well_loses_the_prime():
    game = Wells(slots=slots(s1=primed("Wave")), wells={"jal": 4}, dice=[IDLE])
    assert game.play("blunt", "roll", "end").slots[0].status == "clogged"


def at_turn_start(card, **start):
    rules = {"prime_fires": "turn_start"}
    game = Wells(rules=rules, slots=slots(s1=card), dice=[(1, "jal")], **start)
    return game.play("roll", "end")


def test_w9_at_turn_start_vayu_is_empty_so_its_card_clogs_at_once():
    state = at_turn_start("Gust", wells={"vayu": 9})
    assert (state.turn, state.enemy_hp, state.slots[0].status) == (2, 70, "clogged")


def test_w9_at_turn_start_the_card_fires_after_the_draw_and_its_block_lasts_the_turn():
    ward = {"name": "Ward", "element": "prithvi", "block": 4}
    state = at_turn_start("Ward", cards=[ward], wells={"prithvi": 3})
    assert (state.hand, state.discard_pile) == ([], ["Ward"])
    assert (state.player_hp, state.player_block) == (42, 4)


@pytest.mark.parametrize(("hp", "ending"), [(9, ("won", 2, 0)), (8, ("lost", 1, 3))])
def test_w9_at_turn_start_the_enemy_acts_first_and_a_win_is_on_the_new_turn(hp, ending):
    state = at_turn_start("Stone", wells={"prithvi": 3}, enemy_hp=3, player_hp=hp)
    assert (state.outcome, state.turn, state.enemy_hp) == ending


@pytest.mark.parametrize(("element", "status"), [("jal", "primed"), ("agni", None)])
def test_w10_a_card_that_has_just_lost_its_prime_can_be_picked(element, status):
    game = Wells(rules={"prime_threshold": 9}, slots=slots(s1=primed("Spark")), dice=[(1, element)])
    assert game.play("roll", "end").slots[0].status == status


def test_w10_primes_fire_by_slot_and_a_picked_one_fires_once():
    board = slots(s1=primed("Wave"), s4=primed("Spark"))
    game = Wells(rules={"draw_per_turn": 0}, slots=board, wells={"jal": 3}, dice=[(4, "agni")])
    state = game.play("roll", "end")
    assert (state.discard_pile, state.enemy_hp) == (["Wave", "Spark"], 64)


def test_w10_after_a_winning_prime_nothing_fires_clogs_or_empties():
    board = slots(s1=primed("Spark"), s2=primed("Spark"), s3="Gust", s4="Fan")
    game = Wells(slots=board, wells={"agni": 3}, enemy_hp=3, dice=[(3, "vayu")])
    state = game.play("roll", "end")
    assert (state.outcome, state.player_hp, state.wells.vayu) == ("won", 50, 3)
    assert statuses(state) == [None, "primed", "placed", "placed"]


def test_w11_a_card_draws_before_it_is_discarded_and_shunya_comes_after_both():
    peek = {"name": "Peek", "element": "agni", "damage": 3, "draw": 2}
    start = {"slots": slots(s1="Peek"), "draw_pile": ["Fan"], "enemy_hp": 38}
    game = Wells(rules={"draw_per_turn": 0}, cards=[peek], dice=[(1, "agni")], **start)
    state = game.play("roll", "end")
    assert (state.hand, state.discard_pile) == (["Fan", "Shunya"], ["Peek"])


@pytest.mark.parametrize(("before", "after"), [("closed", "open"), ("sealed", "sealed")])
def test_w12_any_akasha_card_opens_the_null_well_for_good_unless_it_is_sealed(before, after):
    void = {"name": "Void", "element": "akasha"}
    game = Wells(cards=[void], slots=slots(s1="Void"), null_well=before, dice=[(1, "jal"), IDLE])
    state = game.play("roll", "end", "roll", "end")
    assert (state.null_well, state.exhausted) == (after, ["Void"])


def test_w12_only_an_open_well_converts_and_only_a_whole_amount_into_another_well():
    wells = {"agni": 2, "vayu": 1}
    assert not offered(Wells(wells=wells), "convert")
    assert offered(Wells(wells=wells, null_well="open"), "convert") == {
        f"convert agni {well}" for well in ("jal", "vayu", "prithvi")
    }


def test_w12_a_conversion_is_not_choked_and_can_overflow_jal():
    rules, wells = {"convert_from": 3, "convert_to": 5}, {"agni": 4, "jal": 2}
    game = Wells(rules=rules, wells=wells, slots=clogs(4), null_well="open")
    assert levels(game.play("convert agni jal")) == (1, 4, 0, 3)
