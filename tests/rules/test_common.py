"""C1 to C9, at the edges that the scenario files leave."""

import pytest

import braziers as bz
from tests.support import Position, post, slots


def test_the_fight_opens_with_the_opening_hand_and_no_turn_draw(ruleset):
    state = bz.Game(ruleset, seed=1).state
    deck = sum(card.copies for card in bz.load(ruleset).cards)
    assert (len(state.hand), len(state.draw_pile)) == (4, deck - 4)
    assert (state.turn, state.player_hp, state.enemy_hp, state.dice) == (1, 50, 70, None)


def test_the_opening_hand_stops_at_the_hand_limit(ruleset):
    assert len(bz.Game(bz.load(ruleset).replace(hand_limit=2), seed=1).state.hand) == 2


def test_a_full_hand_does_not_reshuffle_the_discards():
    game = Position(
        rules={"hand_limit": 1}, hand=["Spark"], discard_pile=["Wave"], dice=[(1, "jal")]
    )
    state = game.play("roll", "end")
    assert (state.draw_pile, state.discard_pile) == ([], ["Wave"])


def test_a_card_cannot_draw_itself():
    card = {"name": "Peek", "element": "agni", "draw": 1}
    game = Position(
        rules={"draw_per_turn": 0}, cards=[card], slots=slots(s1="Peek"), dice=[(1, "jal")]
    )
    state = game.play("roll", "end")
    assert (state.hand, state.discard_pile) == ([], ["Peek"])


def test_rounding_down_is_as_on_paper():
    rules = {"weak_multiplier": 0.29, "player_hp": 200}
    game = Position(rules=rules, enemy=post({"damage": 100}), enemy_weak=1, dice=[(1, "jal")])
    assert game.play("roll", "end").player_hp == 200 - 29


def test_growth_comes_before_weak():
    game = Position(enemy=post(growth=6), turn=2, enemy_weak=1, dice=[(1, "jal")])
    assert game.play("roll", "end").player_hp == 50 - 10  # (8 + 6) × 0.75 = 10.5
    assert (
        "Strike: you take (8 + 6 growth) × 0.75 Weak (rounded down) = 10, leaving 40 HP."
        in game.log
    )


def test_block_is_used_before_standing_block_and_only_standing_block_lasts():
    game = Position(player_block=5, standing_block=7, dice=[(1, "jal")])
    state = game.play("roll", "end")
    assert (state.player_hp, state.player_block, state.standing_block) == (50, 0, 4)


def test_weak_given_by_the_enemy_lasts_its_full_count():
    game = Position(enemy=post({"weak": 2}, {}, {}), dice=[(1, "jal")] * 3)
    assert [game.play("roll", "end").player_weak for _ in range(3)] == [2, 1, 0]


def test_a_killing_blow_stops_the_rest_of_the_intent():
    game = Position(
        enemy=post({"damage": 8, "block": 5, "weak": 2}), player_hp=8, dice=[(1, "jal")]
    )
    state = game.play("roll", "end")
    assert (state.outcome, state.enemy_block, state.player_weak) == ("lost", 0, 0)


def test_dying_on_the_last_turn_is_a_loss_and_not_a_timeout():
    game = Position(rules={"turn_limit": 1}, player_hp=8, dice=[(1, "jal")])
    assert game.play("roll", "end").outcome is bz.Outcome.LOST


@pytest.mark.parametrize(("hp_left", "arrives"), [(36, False), (35, True)])
def test_half_of_an_odd_hp_is_not_rounded_up(hp_left, arrives):
    game = Position(
        enemy=post(hp=71), enemy_hp=hp_left + 6, slots=slots(s1="Spark"), dice=[(1, "jal")]
    )
    assert game.play("roll", "end").shunya_arrived is arrives


def test_shunya_waits_for_a_resolution():
    game = Position(enemy_hp=10, dice=[(1, "jal")])
    assert not game.play("roll", "end").shunya_arrived


def test_shunya_does_not_come_to_a_finished_fight():
    game = Position(enemy_hp=40, player_hp=4, slots=slots(s1="Gust"), dice=[(1, "jal")])
    state = game.play("roll", "end")
    assert (state.outcome, state.enemy_hp, state.hand) == ("lost", 31, [])


def test_the_next_turn_starts_with_no_dice_showing():
    game = Position(dice=[(None, "vayu")])
    assert game.play("roll").dice == [None, "vayu"]
    assert game.play("end").dice is None
