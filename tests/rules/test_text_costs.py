"""What a card costs, what changes a price, and the new moves that have only a cost."""

import pytest

import braziers as bz
from braziers.play.forecast import odds
from tests.rules.text_support import TURN, board, firing, table
from tests.support import slots


def test_a_cost_is_paid_before_the_placings_events(ruleset):
    house = ["When you place a card, gain Block equal to your missing HP."]
    position = board(ruleset, {"Pact": "Costs 3 HP. Deal 9 damage."}, hand=["Pact"], house=house)
    state = position.play("place Pact 1")
    assert (state.player_hp, state.player_block) == (47, 3)


def test_a_cost_must_leave_1_hp_and_the_rolls_energy():
    cards = {"Pact": "Costs 3 HP.", "Bolt": "Costs 2 energy."}
    poor = board("braziers", cards, hand=["Pact", "Bolt"], player_hp=3, energy=2)
    assert not any(move.verb == "place" for move in poor.legal_moves())
    with pytest.raises(bz.IllegalMove, match="costs 2 energy and must leave 1, and you have 2"):
        poor.play("place Bolt 1")
    able = board("braziers", cards, hand=["Pact", "Bolt"], player_hp=4, energy=3)
    state = able.play("place Pact 1", "place Bolt 3")
    assert (state.player_hp, state.energy) == (1, 1)


def test_a_slide_pays_nothing_of_the_cards_cost():
    position = board("wells", {"Tide": "Costs 2 Jal."}, hand=["Tide"], wells={"jal": 5})
    slide = position.referee.design.rules.slide_cost
    assert position.play("place Tide 1", "slide 1 2").wells["jal"] == 5 - 2 - slide


def test_a_discard_to_place_needs_another_card_and_is_owed_after_the_placing(ruleset):
    cards = {"Rite": "To place this, discard a card. When you place this card, draw 1 card."}
    alone = board(ruleset, cards, hand=["Rite"], draw_pile=["Wave"])
    with pytest.raises(bz.IllegalMove, match="takes 1 other card from your hand"):
        alone.play("place Rite 1")
    position = board(ruleset, cards, hand=["Rite", "Rite"], draw_pile=["Wave"])
    assert position.play("place Rite 1").phase == "pick"
    assert position.legal_moves() == {"pick Rite", "pick Wave"}
    state = position.play("pick Wave")
    assert (state.phase, state.hand, state.discard_pile) == ("place", ["Rite"], ["Wave"])


def test_an_unplayable_card_has_no_move(ruleset):
    position = board(ruleset, {"Ash": "Unplayable."}, hand=["Ash"])
    assert not any(move.verb == "place" for move in position.legal_moves())


def test_cards_of_a_tag_cost_less_but_never_below_0(ruleset):
    cards = {
        "Jab": {"does": "Costs 1 HP.", "tags": ["Attack"]},
        "Hook": {"does": "Costs 5 HP.", "tags": ["attack"]},
        "Duck": "Costs 5 HP.",
    }
    house = ["Attack cards cost 2 less."]
    position = board(ruleset, cards, hand=list(cards), house=house)
    assert position.play("place Jab 1").player_hp == 50
    assert position.play("place Hook 2").player_hp == 50 - 3
    assert position.play("place Duck 3").player_hp == 50 - 3 - 5


def test_text_lowers_the_price_of_20_rerolls_a_turn_and_no_more():
    house = ["Rerolls cost 9 less."]
    position = board("braziers", {}, house=house, energy=1, dice=firing("braziers", *[1] * 30))
    assert position.play("roll", *["reroll"] * 20).energy == 0
    assert "reroll" not in position.legal_moves()


def test_only_the_next_reroll_is_free():
    house = ["Once a fight, when you roll, your next reroll is free."]
    rules = {"first_reroll_cost": 1, "later_reroll_cost": 2}
    position = board("braziers", {}, house=house, energy=5, rules=rules)
    assert position.play("roll", "reroll").energy == 4
    assert position.play("reroll").energy == 2


def test_a_paid_draw_costs_less_from_either_well():
    rules = {"draw_cost_jal": 3, "draw_cost_vayu": 2}
    start = {"wells": {"jal": 2, "vayu": 1}, "draw_pile": ["Wave"] * 6}
    position = board("wells", {}, house=["Paid draws cost 1 less."], rules=rules, **start)
    wells = position.play("draw jal", "draw vayu").wells
    assert (wells["jal"], wells["vayu"]) == (0, 0)


def test_a_new_move_with_a_cost_and_no_once_is_made_20_times_a_turn(ruleset):
    position = board(ruleset, {}, house=["You may pay 1 HP to deal 1 damage."])
    assert position.play(*["use Rule 1"] * 20).enemy_hp == 50
    with pytest.raises(bz.IllegalMove, match="20 times a turn"):
        position.play("use Rule 1")
    assert position.play(*TURN, "use Rule 1").enemy_hp == 49


def test_rerolling_one_die_keeps_the_other_and_is_a_reroll(ruleset):
    house = ["Once a turn, you may reroll the number die.", "When you reroll, deal 3 damage."]
    position = table(ruleset, house=house, dice=[(1, "jal"), (3, "vayu")])
    assert "use Rule 1" not in position.legal_moves()
    position.play("roll")
    chances = odds(position.referee, position.fight, position.referee.notation.read("use Rule 1"))
    assert {each.roll.element for each in chances} == {1}
    assert sum(each.probability for each in chances) == 1
    state = position.play("use Rule 1")
    assert (state.dice, state.enemy_hp) == ([3, "jal"], 67)


def test_a_reroll_by_text_counts_towards_the_limit_of_wells():
    house = ["You may pay 1 HP to reroll the element die."]
    position = board("wells", {}, house=house, rules={"reroll_limit": 1}, slots=slots())
    position.play("roll", "use Rule 1")
    with pytest.raises(bz.IllegalMove, match="allows 1 reroll a turn"):
        position.play("use Rule 1")


def test_a_cost_of_0_cards_owes_no_pick(ruleset):
    position = board(ruleset, {"Rite": "To place this, discard 0 cards."}, hand=["Rite", "Wave"])
    assert position.play("place Rite 1").phase == "place"
