"""Rules that a small slip in the code would break without changing any ordinary fight."""

import pytest

import braziers as bz
from braziers.core.intents import attack_on
from tests.support import Position, post, slots

IDLE = post({})
NOTHING = [(1, None)]


def test_c3_placing_takes_one_copy_from_the_hand_and_keeps_the_rest_in_order(ruleset):
    game = Position(ruleset, hand=["Spark", "Wave", "Gust", "Wave"])
    assert game.play("place Wave 1").hand == ["Spark", "Gust", "Wave"]


def test_c3_piles_of_equal_size_are_not_empty():
    game = Position(draw_pile=["Spark"], discard_pile=["Wave"], energy=2)
    assert game.play("draw").hand == ["Spark"]


@pytest.mark.parametrize(("listed", "taken"), [(0, 0), (1, 7)])
def test_c6_growth_adds_only_to_an_intent_that_has_damage(listed, taken):
    game = Position(enemy=post({"damage": listed}, growth=6), turn=2, dice=NOTHING)
    assert attack_on(game.fight, 2) == taken
    assert game.play("roll", "end").player_hp == 50 - taken


def test_c7_neither_block_outlasts_the_enemys_turn(ruleset):
    game = Position(ruleset, enemy=IDLE, player_block=5, enemy_block=5, dice=NOTHING)
    state = game.play("roll", "end")
    assert (state.player_block, state.enemy_block) == (0, 0)


@pytest.mark.parametrize(("blunt", "block"), [(20, 0), (5, 20)])
def test_c7_more_blunt_or_block_than_the_attack_needs_does_not_heal(blunt, block):
    game = Position("wells", blunt=blunt, player_block=block, dice=NOTHING)
    assert game.play("roll", "end").player_hp == 50
    blunted = min(blunt, 8)
    assert any(line.startswith(f"Strike: you take 8 − {blunted} Blunt") for line in game.log)


def test_c8_shunya_arrives_only_once():
    game = Position("wells", enemy_hp=30, wells={"agni": 1}, shunya_arrived=True)
    assert game.play("detonate").hand == []


def test_c8_without_a_shunya_nothing_arrives():
    start = {"enemy_hp": 30, "wells": {"agni": 1}}
    game = bz.Game.from_scenario({"ruleset": "wells", "default_cards": False, "start": start})
    game.play("detonate")
    assert (game.state.hand, game.state.shunya_arrived) == ([], False)


def test_c9_deadly_recoil_ends_the_fight_before_the_verb():
    state = Position(player_hp=4, slots=slots(s1="Gust"), dice=NOTHING).play("roll", "end")
    assert (state.outcome, state.escalation) == ("lost", 0)


def test_c9_once_the_fight_is_over_nothing_is_legal(ruleset):
    game = Position(ruleset, player_hp=1, draw_pile=["Spark"], dice=NOTHING)
    game.play("roll", "end")
    with pytest.raises(bz.IllegalMove, match="the fight is over"):
        game.play("roll")


@pytest.mark.parametrize(("charged", "energy"), [(False, 2), (True, 1)])
def test_b4_at_once_pays_only_for_a_new_charge(charged, energy):
    board = slots(s2={"charged": charged})
    game = Position(rules={"charge_pays": "at_once"}, hand=["Spark"], slots=board, energy=1)
    assert game.play("place Spark 2").energy == energy


def test_b8_swift_does_not_carry_into_the_next_turn():
    dice = [(4, "agni"), (3, None)]
    game = Position(enemy=IDLE, slots=slots(s4="Spark"), hand=["Spark"], dice=dice)
    state = game.play("roll", "end", "place Spark 1", "roll", "end")
    assert state.slots[0].card == "Spark"


def test_b9_escalation_adds_no_damage_to_a_card_that_has_none():
    game = Position(enemy=IDLE, slots=slots(s3="Fan"), escalation=2, dice=[(3, None)])
    assert game.play("roll", "end").enemy_hp == 70


@pytest.mark.parametrize("starts", ["resolve", "place"])
@pytest.mark.parametrize("card", ["Spark", "Wave"])
def test_b10_only_a_douse_pairing_douses_and_only_when_the_switch_says(starts, card):
    rules, is_douse = {"douse_starts": starts}, card == "Wave"
    game = Position(rules=rules, enemy=IDLE, hand=[card], dice=NOTHING)
    assert game.play(f"place {card} 1").slots[0].douse_next == (is_douse and starts == "place")
    assert game.play("roll", "end").slots[0].doused == is_douse


CHARGED = {"charged": True}
HELD_WAVE = {"card": "Wave", "held": True}


@pytest.mark.parametrize(
    ("start", "choices"),
    [
        ({"enemy_weak": 1}, {"take weak", "skip"}),
        ({"player_weak": 1}, {"give weak", "skip"}),
        (
            {"slots": slots(s1=CHARGED, s2="Wave", s3=CHARGED, s4={"held": True})},
            {"move 1 2", "move 3 2", "skip"},
        ),
        ({"slots": [CHARGED, HELD_WAVE, CHARGED, CHARGED]}, {"roll"}),
    ],
)
def test_b12_redirect_offers_only_what_can_move(start, choices):
    start = {"slots": slots(s2="Wave"), "rules": {"draw_per_turn": 0}} | start
    game = Position(enemy=IDLE, dice=[(2, None)], **start)
    game.play("roll", "end")
    assert game.legal_moves() - {"draw"} == choices


def test_b13_skipping_moves_no_weak_and_a_brazier_is_not_swapped_with_itself():
    game = Position(enemy=IDLE, slots=slots(s1="Spark", s3="Gust"), enemy_weak=3, dice=[(3, None)])
    game.play("roll", "end")
    with pytest.raises(bz.IllegalMove, match="two different braziers"):
        game.play("swap 1 1")
    assert game.play("skip").enemy_weak == 3 - 1


def test_b14_block_that_stands_is_not_block_as_well():
    game = Position(slots=slots(s4="Stone"), player_block=1, dice=[(4, None)])
    assert game.play("roll", "end").player_hp == 50 - (8 - 1)


def test_w5_jal_above_its_cap_keeps_what_it_has_and_spills_the_whole_pour():
    state = Position("wells", wells={"jal": 6}, dice=[(None, "jal")]).play("roll")
    assert (state.wells.jal, state.wells.prithvi) == (6, 3)


def test_w9_a_prime_fires_behind_other_slots_and_with_more_than_it_needs():
    board = slots(s3={"card": "Spark", "status": "primed"})
    game = Position("wells", slots=board, wells={"agni": 5}, dice=[(None, "jal")])
    assert game.play("roll", "end").enemy_hp == 70 - 3


@pytest.mark.parametrize(
    ("ruleset", "start", "move", "reason"),
    [
        ("braziers", {"slots": slots(s1={"doused": True})}, "place Spark 1", "not in your hand"),
        ("wells", {}, "clear 1 jal", "slot 1 has no clogged card"),
        ("wells", {"rules": {"reroll_limit": 0}}, "reroll jal", "allows 0 rerolls"),
    ],
)
def test_a_move_that_is_refused_twice_over_gives_the_reason_that_paying_would_not_cure(
    ruleset, start, move, reason
):
    with pytest.raises(bz.IllegalMove, match=reason):
        Position(ruleset, **start).play(move)
