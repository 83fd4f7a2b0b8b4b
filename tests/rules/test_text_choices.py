"""Options, the picks that you owe, and text that works outside the slots."""

import pytest

import braziers as bz
from braziers.play.forecast import MAY_DIFFER, forecast
from tests.rules.text_support import TURN, board, firing
from tests.support import slots

FORK = "Choose one: deal 5 damage; or heal 4; or apply 2 Poison."


@pytest.mark.parametrize(("option", "yours", "enemys"), [(1, 40, 65), (2, 44, 70), (3, 40, 68)])
def test_only_the_option_chosen_on_placing_runs(ruleset, option, yours, enemys):
    position = board(ruleset, {"Fork": FORK}, hand=["Fork"], player_hp=40)
    assert position.play(f"place Fork 1 option {option}").options == [option, None, None, None]
    state = position.play(*TURN)
    assert (state.player_hp, state.enemy_hp, state.options) == (yours, enemys, [None] * 4)


def test_a_card_is_placed_with_an_option_exactly_if_it_has_a_choice(ruleset):
    position = board(ruleset, {"Fork": "Choose one: heal 1; or heal 2."}, hand=["Fork", "Wave"])
    in_slot_1 = {move for move in position.legal_moves() if move.split()[2:3] == ["1"]}
    assert in_slot_1 == {"place Fork 1 option 1", "place Fork 1 option 2", "place Wave 1"}
    for move in ("place Fork 1", "place Fork 1 option 3", "place Wave 1 option 1"):
        with pytest.raises(bz.IllegalMove, match="option"):
            position.play(move)


def test_an_option_goes_with_its_card_in_a_slide():
    start = {"hand": ["Fork"], "wells": {"jal": 5}, "dice": firing("wells", 3)}
    position = board("wells", {"Fork": FORK}, player_hp=40, **start)
    assert position.play("place Fork 1 option 2", "slide 1 3", *TURN).player_hp == 44


def resolving(ruleset, text, cards=(), **parts):
    return board(ruleset, {"Sift": text, **dict(cards)}, slots=slots(s1="Sift"), **parts)


def test_picks_are_made_oldest_first_once_the_next_turn_has_started(ruleset):
    text = "Exhaust 1 Jal card. Put 1 card from your hand on top of your draw pile."
    position = resolving(ruleset, text, hand=["Wave", "Gust", "Stone"], draw_pile=["Fan"])
    state = position.play(*TURN)
    assert (state.turn, state.phase, position.legal_moves()) == (2, "pick", {"pick Wave"})
    with pytest.raises(bz.IllegalMove, match="owe a pick"):
        position.play("roll")
    state = position.play("pick Wave", "pick Stone")
    assert (state.exhausted, state.hand, state.draw_pile) == (["Wave"], ["Gust"], ["Stone", "Fan"])
    assert state.phase == "place"


def test_a_verbs_prompt_comes_before_a_pick():
    rules = {"agni_verb": "redirect"}
    position = resolving("braziers", "Discard 1 card.", hand=["Wave"], player_weak=1, rules=rules)
    assert position.play(*TURN).phase == "redirect"
    assert position.play("skip").phase == "pick"


def test_a_pick_with_no_candidate_is_dropped(ruleset):
    text = "Discard 3 cards. Return 1 Prithvi card from your discard pile to your hand."
    position = resolving(ruleset, text, hand=["Wave"])
    state = position.play(*TURN, "pick Wave")
    assert (state.phase, state.picks_owed, state.hand) == ("place", [], [])


def test_a_turn_has_20_picks_even_if_each_owes_another(ruleset):
    house = [
        "When you roll, discard 1 card.",
        'When you discard a card, add 1 "Wave" to your hand and discard 1 card.',
    ]
    position = board(ruleset, {}, house=house, hand=["Wave"])
    state = position.play("roll", *["pick Wave"] * 20)
    assert (state.phase, len(state.discard_pile)) == ("rolled", 20)


def test_discarding_the_hand_is_at_once_and_each_card_hears_its_own_discard(ruleset):
    text = "Discard your hand. Deal 1 damage for each card discarded this turn."
    cards = {"Dart": "When you discard this, deal 10 damage."}
    state = resolving(ruleset, text, cards, hand=["Dart", "Wave", "Dart"]).play(*TURN)
    assert (state.hand, state.enemy_hp) == ([], 70 - 3 - 20)


def test_a_card_hears_its_own_exhaustion_and_an_ethereal_one_leaves_the_hand(ruleset):
    cards = {"Wisp": "Ethereal. When this is exhausted, gain 5 Block."}
    position = board(ruleset, cards, hand=["Wisp", "Wave"], intents=[{"damage": 8}])
    state = position.play(*TURN)
    assert (state.hand, state.exhausted, state.player_hp) == (["Wave"], ["Wisp"], 47)


def test_each_copy_in_hand_works_and_none_in_a_slot(ruleset):
    cards = {"Burn": "While this is in your hand, at the end of the turn, lose 2 HP."}
    position = board(ruleset, cards, hand=["Burn", "Burn"], slots=slots(s3="Burn"))
    assert position.play(*TURN).player_hp == 46


def test_an_innate_card_is_dealt_first_and_the_deal_is_no_draw(ruleset):
    dawn = {"name": "Dawn", "element": "agni", "does": "Innate. When you draw this, lose 9 HP."}
    design = bz.load(ruleset)
    design = design.replace(cards=[*design.cards, dawn])
    for seed in range(12):
        state = bz.Game(design, seed=seed).state
        assert (state.hand[0], state.player_hp) == ("Dawn", design.rules.player_hp)


def test_shuffled_cards_go_to_the_bottom_in_a_scenario_and_anywhere_in_a_game(ruleset):
    text = 'Shuffle 1 "Wave" into your draw pile.'
    assert resolving(ruleset, text, draw_pile=["Fan"]).play(*TURN).draw_pile == ["Fan", "Wave"]
    design = bz.load(ruleset)
    ash = {"name": "Ash", "element": "agni", "copies": 0}
    rule = {
        "name": "Fall",
        "does": 'At the start of the fight, shuffle 1 "Ash" into your draw pile.',
    }
    design = design.replace(cards=[*design.cards, ash], house_rules=[rule])
    piles = [bz.Game(design, seed=seed).state.draw_pile for seed in range(150)]
    assert {pile.index("Ash") for pile in piles} == set(range(len(piles[0])))


def test_a_forecast_acts_on_no_card_that_is_still_to_be_drawn(ruleset):
    text = "Draw 2 cards. Deal 1 damage for each Jal card in hand. Discard your hand."
    cards = {"Trap": "When you draw this, lose 7 HP."}
    position = resolving(ruleset, text, cards, hand=["Wave"], draw_pile=["Trap", "Wave"])
    position.play("roll")
    told = forecast(position.referee, position.fight, position.referee.notation.read("end"))
    assert (told.dealt, told.taken, told.lines[-1]) == (1, 0, MAY_DIFFER)
    assert "Trap" not in repr(told.lines)
    state = position.play("end")
    assert (state.enemy_hp, state.player_hp) == (68, 43)
