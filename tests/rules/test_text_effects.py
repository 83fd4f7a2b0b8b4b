"""What text counts and does. Every expected value is worked out from the manual."""

import pytest

from tests.rules.text_support import MISS, TURN, after_a_turn, table
from tests.support import slots

COUNTED = {
    "hand": ["Spark", "Wave"],
    "draw_pile": ["Gust"] * 3,
    "discard_pile": ["Stone"] * 4,
    "exhausted": ["Fan"] * 5,
    "player_hp": 44,
    "enemy_hp": 63,
    "player_block": 8,
    "enemy_weak": 9,
    "turn": 10,
    "slots": slots(s1="Test", s2="Wave", s3="Spark"),
    "enemy_statuses": {"Strength": 11},
}


@pytest.mark.parametrize(
    ("amount", "dealt"),
    [
        ("1 damage for each card in hand", 2),
        ("1 damage for each card in your draw pile", 3),
        ("1 damage for each card in your discard pile", 4),
        ("1 damage for each exhausted card", 5),
        ("damage equal to your missing HP", 6),
        ("damage equal to the enemy's missing HP", 7),
        ("damage equal to your Block", 8),
        ("damage equal to the opponent's Weak", 9),
        ("1 damage for each turn", 10),
        ("1 damage for each Strength the enemy has", 11),
        ("1 damage for each Strength you have", 0),
        ("damage equal to the bearer's HP", 44),
        ("2 damage for each placed card", 6),
        ("2 damage for each placed Agni card", 4),
        ("2 damage for each pip", 2),
        ("2 damage for each reroll", 0),
        ("4 damage, plus 2 for every 3 Block you have", 8),
        ("5 damage for every 9 Block you have", 0),
        ("1 damage for each card in hand 3 times", 6),
    ],
)
def test_an_amount_counts_what_it_names(ruleset, amount, dealt):
    assert after_a_turn(ruleset, f"Deal {amount}.", **COUNTED).enemy_hp == 63 - dealt


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("you have 8 or more Block", True),
        ("you have 9 or more Block", False),
        ("you have 8 or less Block", True),
        ("you have 7 or less Block", False),
        ("the enemy has Weak", True),
        ("you have Weak", False),
        ("you have no Weak", True),
        ("you have 88% or less HP", True),
        ("you have 87% or less HP", False),
        ("you have 88% or more HP", True),
        ("you have 89% or more HP", False),
        ("the enemy has 90% or more HP", True),
        ("the enemy has 89% or less HP", False),
        ("it is turn 10", True),
        ("it is turn 9", False),
        ("it is turn 10 or later", True),
        ("it is turn 11 or later", False),
        ("it is turn 10 or earlier", True),
        ("it is turn 9 or earlier", False),
        ("the dice show 1", True),
        ("the dice show 2", False),
        ("the dice show Vayu", False),
        ("the dice show blank", False),
        ("the enemy intends to attack", False),
        ("this is in slot 1", True),
        ("this is in slot 2", False),
        ("you have Block and it is turn 10", True),
        ("you have Block and it is turn 9", False),
    ],
)
def test_a_condition_chooses_between_a_sentence_and_its_otherwise(ruleset, condition, holds):
    text = f"If {condition}, deal 1 damage. Otherwise, deal 2 damage."
    assert after_a_turn(ruleset, text, **COUNTED).enemy_hp == (62 if holds else 61)


@pytest.mark.parametrize(
    ("intent", "attacks"),
    [
        ({"damage": 1}, True),
        ({"block": 5}, False),
        ("If it is turn 9, deal 1 damage.", True),
        ("Next turn, deal 1 damage.", True),
        ("You lose 3 HP.", False),
    ],
)
def test_an_intent_to_attack_is_damage_or_a_deal_anywhere_in_its_text(ruleset, intent, attacks):
    card = "If the enemy intends to attack, deal 5 damage."
    assert after_a_turn(ruleset, card, intents=[intent]).enemy_hp == (65 if attacks else 70)


def test_the_numbers_come_before_the_text(ruleset):
    card = {
        "name": "Test",
        "element": "agni",
        "block": 4,
        "does": "Deal damage equal to your Block",
    }
    assert after_a_turn(ruleset, cards=[card], slots=slots(s1="Test")).enemy_hp == 66


def test_an_amount_is_read_once_for_all_of_its_hits(ruleset):
    card = "Deal 1 damage for each missing HP the enemy has 3 times."
    assert after_a_turn(ruleset, card, enemy_hp=68).enemy_hp == 62


def test_a_subject_carries_on_through_its_sentence(ruleset):
    state = after_a_turn(ruleset, "The enemy loses 2 HP and gains 3 Strength. Gain 1 Strength.")
    assert (state.enemy_hp, state.enemy_statuses["Strength"]) == (68, 3)
    assert state.player_statuses["Strength"] == 1


def test_lost_hp_ignores_block_and_modifiers(ruleset):
    borne = {"enemy_block": 9, "enemy_statuses": {"Vulnerable": 1, "Thorns": 3}, "player_weak": 1}
    state = after_a_turn(ruleset, "The enemy loses 4 HP.", **borne)
    assert (state.enemy_hp, state.player_hp) == (66, 50)


@pytest.mark.parametrize(("hp", "healed"), [(40, 47), (45, 50), (60, 60)])
def test_a_heal_stops_at_full_hp(ruleset, hp, healed):
    assert after_a_turn(ruleset, "Heal 7.", player_hp=hp).player_hp == healed


def test_a_fighter_at_0_does_not_heal_and_the_card_still_finishes(ruleset):
    state = after_a_turn(ruleset, "Lose 50 HP. Heal 5. Deal 3 damage.")
    assert (state.player_hp, state.enemy_hp, state.outcome) == (0, 67, "lost")


def test_nothing_goes_below_0_or_above_99999(ruleset):
    card = "Lose 5 Strength. Apply 999 Thorns for each Thorns the enemy has."
    borne = {"player_statuses": {"Strength": 2}, "enemy_statuses": {"Thorns": 500}}
    state = after_a_turn(ruleset, card, **borne)
    assert (dict(state.player_statuses), dict(state.enemy_statuses)) == ({}, {"Thorns": 99_999})


def test_lose_all(ruleset):
    card = "The enemy loses all Block. Deal 3 damage."
    assert after_a_turn(ruleset, card, enemy_block=20).enemy_hp == 67


def test_added_cards_go_where_they_are_sent_and_past_the_limit_to_the_discards(ruleset):
    card = 'Add 3 "Spark" to your hand. Add 1 "Gust" to the top of your draw pile. Exhaust.'
    rules = {"hand_limit": 2, "draw_per_turn": 0}
    state = after_a_turn(ruleset, card, rules=rules, draw_pile=["Wave"])
    assert (state.hand, state.discard_pile) == (["Spark", "Spark"], ["Spark"])
    assert (state.draw_pile, state.exhausted) == (["Gust", "Wave"], ["Test"])


def test_no_card_is_added_once_the_fight_holds_120(ruleset):
    card = 'Add 5 "Spark" to your hand. Exhaust.'
    assert after_a_turn(ruleset, card, exhausted=["Wave"] * 117).hand == ["Spark", "Spark"]


@pytest.mark.parametrize(
    ("effect", "rolled", "shown"),
    [
        ("turn the number die up", [4, "jal"], [1, "jal"]),
        ("turn the number die down", [1, "jal"], [4, "jal"]),
        ("turn the number die up", [None, "jal"], [None, "jal"]),
        ("set the number die to 3", [None, "jal"], [3, "jal"]),
        ("set the number die to blank", [2, "jal"], [None, "jal"]),
        ("set the element die to Vayu", [2, "jal"], [2, "vayu"]),
        ("set the element die to blank", [2, "jal"], [2, None]),
    ],
)
def test_a_die_is_changed(ruleset, effect, rolled, shown):
    position = table(ruleset, house=[f"When you roll, {effect}."], dice=[rolled])
    assert position.play("roll").dice == shown


def test_a_die_does_not_change_after_end(ruleset):
    card = "Set the number die to 4. Deal 1 damage for each pip."
    assert after_a_turn(ruleset, card).enemy_hp == 69


def test_a_changed_die_is_no_roll_and_pours_nothing():
    house = ["When you roll, set the element die to Vayu.", "When you roll Vayu, deal 9 damage."]
    state = table("wells", house=house, dice=[(2, "agni")]).play("roll")
    assert (state.wells.agni, state.wells.vayu, state.enemy_hp) == (3, 0, 70)


def test_the_dice_last_until_the_next_turn_starts(ruleset):
    house = [
        "After the enemy acts, deal 1 damage for each pip.",
        "At the start of the turn, deal 10 damage for each pip.",
        "At the start of the turn, if the dice show blank, deal 10 damage.",
    ]
    assert after_a_turn(ruleset, house=house, dice=[MISS]).enemy_hp == 66


def test_next_turn_reads_its_condition_now_and_its_amount_then(ruleset):
    card = "If it is turn 1, next turn, deal 1 damage for each card in hand."
    rules = {"draw_per_turn": 2} | ({"pure_multiplier": 2} if ruleset == "braziers" else {})
    assert after_a_turn(ruleset, card, rules=rules, draw_pile=["Spark"] * 2).enemy_hp == 68


def test_waiting_sentences_run_oldest_first_with_one_pause_after_them_all(ruleset):
    card, intent = "Next turn, lose 50 HP.", "Next turn, the enemy loses 70 HP."
    state = after_a_turn(ruleset, card, intents=[intent])
    assert (state.turn, state.player_hp, state.outcome) == (2, 0, "won")
    state = after_a_turn(ruleset, "Next turn, gain 4 Block.", intents=["Next turn, deal 5 damage."])
    assert state.player_hp == 49


def test_16_sentences_wait_at_most(ruleset):
    card, intent = "Next turn, deal 1 damage. " * 15, "Next turn, you lose 1 HP. " * 3
    state = after_a_turn(ruleset, card, intents=[intent])
    assert (state.enemy_hp, state.player_hp) == (55, 49)


def test_exhaust_wins_over_stays(ruleset):
    state = after_a_turn(ruleset, "Stays. Exhaust.")
    assert (state.slots[0].card, state.exhausted) == (None, ["Test"])


# Hits


@pytest.mark.parametrize(
    ("house", "dealt"),
    [
        (["Deal 3 more damage.", "Deal 50% more damage."], 19),
        (["Deal 50% more damage.", "The enemy takes 50% more damage."], 20),
        (["Deal 15 less damage.", "Deal 8 more damage."], 3),
        (["Deal 15 less damage.", "Deal 100% more damage."], 0),
        (["Deal 150% less damage."], 0),
        (["Deal 25% less damage."], 7),
        (["Take 5 more damage.", "The enemy deals 5 more damage."], 10),
        (["Agni cards deal 2 more damage.", "Jal cards deal 5 more damage."], 12),
        (["While you have no Block, deal 1 more damage."], 11),
        (["While you have Block, deal 1 more damage."], 10),
        (["Deal 2 more damage for each placed card."], 12),
    ],
)
def test_flat_modifiers_are_added_up_and_then_the_percentages(ruleset, house, dealt):
    assert after_a_turn(ruleset, "Deal 10 damage.", house=house).enemy_hp == 70 - dealt


def test_a_kind_of_card_modifies_only_plain_hits(ruleset):
    card = "Stays. Deal 1 damage. At the end of the turn, deal 1 damage. Next turn, deal 1 damage."
    assert after_a_turn(ruleset, card, house=["Agni cards deal 10 more damage."]).enemy_hp == 57


def test_0_is_no_hit_but_a_hit_that_is_brought_to_0_is_one(ruleset):
    borne = {"player_statuses": {"Strength": 5}, "enemy_statuses": {"Thorns": 2}}
    state = after_a_turn(ruleset, "Deal 1 damage for each card in hand.", **borne)
    assert (state.enemy_hp, state.player_hp) == (70, 50)
    state = after_a_turn(ruleset, "Deal 1 damage.", house=["Deal 9 less damage."], **borne)
    assert (state.enemy_hp, state.player_hp) == (70, 48)


def test_a_hit_that_is_scaled_to_0_is_no_hit():
    borne = {"player_statuses": {"Strength": 5}, "enemy_statuses": {"Thorns": 2}}
    state = after_a_turn("braziers", "Deal 1 damage.", rules={"pure_multiplier": 0.5}, **borne)
    assert (state.enemy_hp, state.player_hp) == (70, 50)


def test_growth_is_added_to_each_of_an_intents_hits_and_to_nothing_else(ruleset):
    intents = ["Deal 1 damage twice. You lose 1 HP. Next turn, deal 1 damage.", {}]
    traits = ["At the end of the turn, deal 1 damage."]
    state = after_a_turn(ruleset, intents=intents, traits=traits, growth=3, turn=5)
    assert state.player_hp == 50 - 1 - 2 * (1 + 2 * 3) - 1 - 1


def test_block_modifiers_need_a_gain(ruleset):
    card = "Gain 4 Block. Gain 1 Block for each card in hand. Deal damage equal to your Block."
    house = ["Gain 2 more Block.", "Gain 50% more Block.", "The enemy gains 9 more Block."]
    assert after_a_turn(ruleset, card, house=house).enemy_hp == 61


def test_the_enemys_block_is_modified_and_never_scaled():
    card, house = "The enemy gains 3 Block. Deal 5 damage.", ["The enemy gains 1 less Block."]
    state = after_a_turn("braziers", card, house=house, rules={"pure_multiplier": 2})
    assert state.enemy_hp == 70 - (10 - 2)


def test_standing_block_is_neither_scaled_nor_modified():
    parts = {"house": ["Gain 5 more Block."], "rules": {"pure_multiplier": 2}}
    assert after_a_turn("braziers", "Gain 3 standing Block.", **parts).standing_block == 3


def test_the_ladders_block_is_not_modified():
    position = table("wells", house=["Gain 5 more Block."], hand=["Spark"], wells={"prithvi": 3})
    assert position.play("place Spark 2").player_block == 2


# Four Braziers


@pytest.mark.parametrize(
    ("word", "slot", "element", "holds"),
    [
        ("PURE", 1, "jal", True),
        ("CHARGE", 2, "vayu", True),
        ("RUPTURE", 3, "jal", True),
        ("DOUSE", 4, "jal", True),
        ("PURE", 2, "vayu", False),
        ("STRONG", 2, "jal", True),
        ("STRONG", 2, "agni", False),
        ("SWIFT", 2, "agni", True),
        ("SWIFT", 1, "agni", False),
    ],
)
def test_a_card_reads_its_pairing_and_the_dice(word, slot, element, holds):
    placed = {"slots": slots(**{f"s{slot}": "Test"}), "dice": [(slot, element)]}
    state = after_a_turn("braziers", f"If this is {word}, the enemy loses 1 HP.", **placed)
    assert state.enemy_hp == 70 - holds


def test_the_card_that_swift_reaches_is_not_swift_and_a_trigger_is_never_strong():
    card = "If this is SWIFT, the enemy loses 1 HP."
    placed = {"slots": slots(s4="Test", s1="Test"), "dice": [(4, "agni")]}
    assert after_a_turn("braziers", card, **placed).enemy_hp == 69
    card = "Stays. When a card resolves, if this is STRONG, the enemy loses 1 HP."
    assert after_a_turn("braziers", card, dice=[(1, "agni")]).enemy_hp == 70


def test_a_charge_from_text_never_pays_at_once():
    house, rules = ["When you roll, charge brazier 3."], {"charge_pays": "at_once"}
    position = table("braziers", house=house, rules=rules)
    assert (position.play("roll").energy, position.play("end").energy) == (0, 2)


def test_the_next_brazier_after_4_is_1_and_a_held_one_is_not_doused():
    card = "Charge the next brazier. Douse the next brazier. Douse brazier 2."
    placed = {"slots": slots(s4="Test", s2={"held": True}), "dice": [(4, "jal")]}
    first, second, *_ = after_a_turn("braziers", card, **placed).slots
    assert (first.charged, first.doused, second.doused) == (True, True, False)


def test_clearing_takes_pending_douses_too_and_a_held_charge_stays():
    marked = slots(s2={"held": True}, s3={"charged": True, "douse_next": True}, s4={"doused": True})
    house = ["When you roll, clear every Douse and remove every Charge."]
    after = table("braziers", house=house, slots=marked).play("roll").slots
    assert [each.charged for each in after] == [False, True, False, False]
    assert not any(each.doused or each.douse_next for each in after)


def test_a_card_that_stays_does_not_enter_again():
    placed = {"slots": slots(s2={"card": "Test", "charged": True}), "dice": [(2, "vayu")]}
    brazier = after_a_turn("braziers", "Stays.", **placed).slots[1]
    assert (brazier.card, brazier.charged) == ("Test", False)


def test_energy_after_end_reads_what_was_left_and_is_at_least_the_rolls_cost():
    card = "Lose 9 energy. Gain 2 energy. Deal 1 damage for each energy."
    state = after_a_turn("braziers", card, energy=4, rules={"base_energy": 3})
    assert (state.enemy_hp, state.energy) == (67, 1)


def test_a_loss_of_energy_leaves_the_rolls_cost_only_while_placing():
    house = ["When you place a card, lose 9 energy.", "When you roll, lose 9 energy."]
    assert table("braziers", house=house, energy=5, hand=["Wave"]).play("place Wave 2").energy == 1
    assert table("braziers", house=house, energy=5).play("roll").energy == 0


def test_hold_follows_its_setting_to_another_brazier():
    rules = {"agni_verb": "hold", "prithvi_verb": "escalate", "escalation_step": 1}
    placed = slots(s1={"card": "Test", "charged": True})
    state = after_a_turn("braziers", "Gain 2 Block.", rules=rules, slots=placed)
    assert (state.slots[0].held, state.standing_block, state.escalation) == (True, 2, 0)
    placed = {"slots": slots(s4={"card": "Stone", "charged": True}), "dice": [(4, "jal")]}
    state = after_a_turn("braziers", rules=rules, **placed)
    assert (state.slots[3].charged, state.escalation) == (False, 1)


def test_a_held_charge_stays_and_akasha_resets_brazier_1_whatever_the_verb():
    rules, placed = {"agni_verb": "none"}, slots(s1={"card": "Spark", "held": True})
    assert after_a_turn("braziers", rules=rules, slots=placed).slots[0].held
    assert (
        after_a_turn("braziers", rules=rules, slots=slots(s1="Shunya"), escalation=3).escalation
        == 0
    )


def test_redirect_moves_all_of_a_status_that_the_giver_has_and_is_not_fixed():
    position = table(
        "braziers",
        statuses=[{"name": "Heat", "fixed": True}],
        slots=slots(s2="Wave"),
        dice=[(2, "agni")],
        player_statuses={"Heat": 1, "Strength": 1},
        enemy_statuses={"Strength": 2, "Thorns": 1},
    )
    position.play(*TURN)
    assert position.legal_moves() == {"give Strength", "take Strength", "take Thorns", "skip"}
    state = position.play("take strength")
    assert (state.player_statuses["Strength"], dict(state.enemy_statuses)) == (3, {"Thorns": 1})


# Wells


def test_a_gain_of_jal_overflows_and_no_clog_chokes_it():
    clogged = slots(s1="Test", s2={"card": "Wave", "status": "clogged"})
    wells = after_a_turn("wells", "Gain 6 Jal.", slots=clogged).wells
    assert (wells.jal, wells.prithvi) == (4, 2)


def test_vayu_is_kept_only_if_it_is_gained_after_it_empties():
    house = ["At the end of the turn, gain 2 Vayu."]
    assert after_a_turn("wells", "Gain 5 Vayu.", house=house).wells.vayu == 2


def test_a_detonation_empties_agni_and_is_then_a_hit():
    house = ["Deal 1 more damage for each Agni.", "When you detonate, gain 1 Agni."]
    position = table("wells", house=house, wells={"agni": 3}, player_statuses={"Strength": 2})
    state = position.play("detonate")
    assert (state.enemy_hp, state.wells.agni) == (70 - 6 - 2, 1)


def test_a_firing_card_cannot_be_clogged_and_a_primed_one_can():
    card = "Clog slot 1. Clog slot 2. Clog slot 3. Deal 1 damage for each clog."
    placed = slots(
        s1={"card": "Test", "status": "primed"}, s2={"card": "Spark", "status": "primed"}
    )
    assert after_a_turn("wells", card, slots=placed, wells={"agni": 3}, dice=[MISS]).enemy_hp == 69


def test_clogs_are_discarded_in_slot_order_and_the_firing_card_last():
    clog = {"status": "clogged"}
    placed = slots(
        s1=clog | {"card": "Test"}, s2=clog | {"card": "Wave"}, s4=clog | {"card": "Fan"}
    )
    state = after_a_turn("wells", "Clear every clog.", slots=placed, rules={"draw_per_turn": 0})
    assert state.discard_pile == ["Wave", "Fan", "Test"]


def test_a_primed_card_that_stays_fires_primed_and_can_be_picked_again():
    card = "Stays. If this is primed, deal 10 damage. Otherwise, deal 1 damage."
    state = after_a_turn("wells", card, slots=slots(s1={"card": "Test", "status": "primed"}))
    assert (state.enemy_hp, state.slots[0].status) == (59, "clogged")


def test_a_card_that_loses_its_prime_is_a_clog_from_that_moment():
    placed = slots(s1="Test", s2={"card": "Gust", "status": "primed"})
    house = ["When a card clogs, gain 1 Strength."]
    state = after_a_turn("wells", "Deal 1 damage for each clog.", slots=placed, house=house)
    assert (state.enemy_hp, state.player_statuses["Strength"]) == (69, 1)
