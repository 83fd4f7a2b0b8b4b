"""B1 to B15, at the edges that the scenario files leave."""

import pytest

import braziers as bz
from tests.support import Position, post, slots

IDLE = post({})


@pytest.mark.parametrize(
    ("card", "damage_by_brazier"),
    [
        ("Spark", [6, 3, 9, 1]),
        ("Wave", [1, 6, 3, 9]),
        ("Gust", [9, 1, 6, 3]),
        ("Stone", [3, 9, 1, 6]),
        ("Shunya", [10, 10, 10, 10]),
    ],
)
def test_every_pairing_on_the_wheel(card, damage_by_brazier):
    for number, damage in enumerate(damage_by_brazier, start=1):
        game = Position(hand=[card], dice=[(number, None)])
        assert game.play(f"place {card} {number}", "roll", "end").enemy_hp == 70 - damage


def test_the_log_explains_each_number():
    card = {"name": "Four", "element": "agni", "damage": 4}
    game = Position(cards=[card], slots=slots(s1="Four"), escalation=1, dice=[(1, "agni")])
    game.play("roll", "end")
    assert "Damage: 4 × 2 PURE × 2 STRONG + 1 escalation = 17" in game.log


def test_a_strong_douse_is_rounded_once():
    game = Position(slots=slots(s1="Wave"), dice=[(1, "agni")])
    assert game.play("roll", "end").enemy_hp == 70 - 3  # 3 × 0.5 × 2


def test_escalation_adds_to_an_output_that_was_scaled_to_nothing():
    game = Position(
        rules={"douse_multiplier": 0}, slots=slots(s1="Wave"), escalation=2, dice=[(1, None)]
    )
    assert game.play("roll", "end").enemy_hp == 68


def test_a_killing_card_still_gives_block_and_recoil_but_no_verb():
    card = {"name": "Both", "element": "vayu", "damage": 3, "block": 1}
    game = Position(cards=[card], slots=slots(s1="Both"), enemy_hp=9, dice=[(1, None)])
    state = game.play("roll", "end")
    assert (state.outcome, state.player_block, state.player_hp, state.escalation) == (
        "won",
        3,
        46,
        0,
    )


def test_blank_names_a_blocked_brazier_and_nothing_resolves():
    game = Position(
        slots=slots(s1={"card": "Spark", "doused": True}, s2="Wave"), dice=[(None, "agni")]
    )
    assert game.play("roll", "end").enemy_hp == 70


def test_lowest_occupied_does_not_pass_over_a_blocked_card():
    board = slots(s1="Spark", s2={"card": "Wave", "doused": True})
    game = Position(rules={"empty_roll": "lowest_occupied"}, slots=board, dice=[(2, None)])
    assert game.play("roll", "end").enemy_hp == 70


def test_swift_waits_for_the_verb_and_takes_the_card_it_then_finds():
    game = Position(slots=slots(s1="Stone", s3="Wave"), dice=[(3, "jal")])
    assert game.play("roll", "end").phase == "displace"
    assert game.play("swap 4 1").enemy_hp == 70 - 3 - 6


def test_swift_is_plain_and_does_not_chain():
    game = Position(slots=slots(s1="Wave", s2="Wave", s3="Gust"), dice=[(1, "jal")])
    state = game.play("roll", "end")
    assert state.enemy_hp == 70 - 1 - (6 + 1)
    assert state.slots[2].card == "Gust"


def test_one_turn_can_ask_twice_and_energy_stays_through_both():
    board = slots(s1="Spark", s2="Spark", s3="Gust")
    game = Position(slots=board, player_weak=1, energy=3, dice=[(2, "agni")])
    assert game.play("roll", "end").phase == "redirect"
    state = game.play("skip")
    assert (state.phase, state.energy) == ("displace", 2)
    assert game.legal_moves() == {"swap 1 2", "swap 1 3", "swap 1 4", "skip"}


def test_swift_does_not_resolve_a_blocked_brazier():
    game = Position(
        slots=slots(s1="Stone", s2={"card": "Wave", "doused": True}), dice=[(1, "prithvi")]
    )
    assert game.play("roll", "end").enemy_hp == 70 - 3


def test_without_its_verb_prithvi_spends_its_charge():
    board = slots(s3="Wave", s4={"card": "Gust", "charged": True})
    game = Position(rules={"swift_verb": False}, slots=board, dice=[(3, "jal")])
    prithvi = game.play("roll", "end", "skip").slots[3]
    assert (prithvi.card, prithvi.charged, prithvi.held) == (None, False, False)


def test_akasha_wipes_in_full_even_when_swift_has_no_verb():
    board = slots(s1={"card": "Shunya", "charged": True, "doused": True}, s4="Gust")
    game = Position(rules={"swift_verb": False}, slots=board, escalation=2, dice=[(4, "vayu")])
    state = game.play("roll", "end")
    assert (state.escalation, state.slots[0].charged, state.exhausted) == (0, False, ["Shunya"])


def test_another_akasha_card_exhausts_but_is_not_shunya():
    echo = {"name": "Echo", "element": "akasha", "damage": 1}
    state = Position(cards=[echo], slots=slots(s2="Echo"), dice=[(2, None)]).play("roll", "end")
    assert (state.exhausted, state.shunya_arrived) == (["Echo"], False)


def test_becoming_held_removes_the_block_that_the_same_card_set():
    game = Position(slots=slots(s4={"card": "Spark", "charged": True}), dice=[(4, None)])
    prithvi = game.play("roll", "end").slots[3]
    assert (prithvi.held, prithvi.doused) == (True, False)


def test_hold_with_no_charge_keeps_only_the_block():
    game = Position(enemy=IDLE, slots=slots(s4="Spark"), player_block=3, dice=[(4, None)])
    state = game.play("roll", "end")
    assert (state.standing_block, state.slots[3].held, state.slots[3].doused) == (3, False, True)


def test_block_gained_after_hold_is_not_kept():
    game = Position(enemy=IDLE, slots=slots(s1="Fan", s4="Fan"), dice=[(4, "vayu")])
    assert game.play("roll", "end").standing_block == 4


def test_clearing_leaves_a_pending_block():
    game = Position(
        energy=2, slots=slots(s1={"doused": True, "douse_next": True}), dice=[(2, None)]
    )
    assert not game.play("clear 1").slots[0].doused
    assert game.play("roll", "end").slots[0].doused


def test_a_douse_set_on_entry_is_not_set_again_on_resolving():
    game = Position(rules={"douse_starts": "place"}, slots=slots(s1="Wave"), dice=[(1, None)])
    assert not game.play("roll", "end").slots[0].doused


def test_swapping_two_cards_of_one_name_makes_both_enter():
    game = Position(slots=slots(s1="Stone", s2="Stone", s3="Gust"), dice=[(3, None)])
    assert game.play("roll", "end", "swap 1 2").slots[0].charged


def test_a_charge_made_by_a_swap_pays_nothing_at_once():
    board = slots(s2="Stone", s3="Wave", s4="Gust")
    game = Position(rules={"charge_pays": "at_once"}, slots=board, enemy_hp=6, dice=[(3, "jal")])
    state = game.play("roll", "end", "swap 1 2")
    assert (state.outcome, state.slots[0].charged, state.energy) == ("won", True, 0)


def test_redirect_with_nothing_to_move_and_displace_on_an_empty_board_do_not_ask():
    held = {"charged": True, "held": True}
    assert Position(slots=slots(s2="Wave", s4=held), dice=[(2, None)]).play("roll", "end").turn == 2
    assert Position(slots=slots(s3="Gust"), dice=[(3, None)]).play("roll", "end").turn == 2


def test_taken_weak_adds_to_yours_and_then_falls_by_one():
    game = Position(slots=slots(s2="Wave"), player_weak=1, enemy_weak=2, dice=[(2, None)])
    state = game.play("roll", "end", "take weak")
    assert (state.player_weak, state.enemy_weak, state.player_hp) == (2, 0, 42)


def test_a_moved_charge_pays_from_its_new_brazier():
    game = Position(slots=slots(s1={"charged": True}, s2="Wave"), dice=[(2, None)])
    state = game.play("roll", "end", "move 1 4")
    assert ([slot.charged for slot in state.slots], state.energy) == ([False] * 3 + [True], 2)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (
            ["draw"],
            "Can't draw: it needs 2 ⚡ while placing (1 stays reserved for the roll) "
            "and you have 1.",
        ),
        (["roll", "reroll"], "Can't reroll: it needs 1 ⚡ and you have 0."),
        (["reroll"], "you have not rolled yet"),
        (["end"], "you have not rolled yet"),
        (["roll", "roll"], "already rolled"),
        (["roll", "place Spark 1"], "no card is placed after the roll"),
        (["place Stone 1"], "not in your hand"),
        (["place Spark 2"], "already a card there"),
        (["place Spark 3"], "brazier 3 is Doused"),
        (["clear 1"], "brazier 1 is not Doused"),
        (["skip"], "no Redirect or Displace"),
        (["roll", "end", "end"], "Redirect is waiting"),
        (["roll", "end", "swap 1 2"], "Redirect is waiting"),
        (["roll", "end", "take weak"], "the enemy has no Weak"),
        (["roll", "end", "move 1 2"], "brazier 1 has no Charge"),
        (["roll", "end", "move 4 1"], "held for good"),
    ],
)
def test_a_refusal_gives_the_rules_reason(moves, reason):
    board = slots(s2="Wave", s3={"doused": True}, s4={"held": True})
    game = Position(
        slots=board, hand=["Spark"], draw_pile=["Gust"], energy=1, player_weak=1, dice=[(2, None)]
    )
    game.play(*moves[:-1])
    with pytest.raises(bz.IllegalMove) as refusal:
        game.play(moves[-1])
    assert reason in str(refusal.value)
