"""The corners of text that mutants of its rules got past, and what the log says of each effect."""

import pytest

import braziers as bz
from tests.rules.text_support import MISS, TURN, after_a_turn, table
from tests.support import slots


def test_a_waiting_sentence_runs_once_and_can_end_the_fight_before_the_turn_starts(ruleset):
    assert table(ruleset, "Next turn, deal 3 damage. Exhaust.").play(*TURN * 3).enemy_hp == 67
    house = ["At the start of the turn, lose 1 HP."]
    state = after_a_turn(ruleset, "Next turn, deal 70 damage.", house=house)
    assert (state.outcome, state.player_hp) == ("won", 50)


def test_a_card_knows_its_slot(ruleset):
    card = "When you roll, if this is in slot 3, deal 1 damage."
    assert table(ruleset, card, slots=slots(s3="Test")).play("roll").enemy_hp == 69


def test_modifiers_stop_at_0_and_two_that_go_below_it_make_no_damage(ruleset):
    house = ["Deal 9 less damage.", "Deal 300% less damage."]
    for each in (house, house[:1], house[1:]):
        assert after_a_turn(ruleset, "Deal 4 damage.", house=each).enemy_hp == 70


def test_an_intent_stops_between_its_hits(ruleset):
    position = table(ruleset, intents=["Deal 50 damage 3 times."])
    position.play(*TURN)
    assert sum("you take" in line for line in position.log) == 1


def test_a_die_does_not_change_before_the_roll(ruleset):
    position = table(
        ruleset, house=["When you place a card, set the number die to 3."], hand=["Fan"]
    )
    position.play("place Fan 2")
    assert not any("dice" in line for line in position.log)


def test_an_event_counts_once_however_many_hear_it(ruleset):
    house = [
        "When you roll, lose 1 HP.",
        "When you lose HP, lose 1 HP.",
        "When you lose HP, heal 0.",
    ]
    assert table(ruleset, house=house, player_hp=999).play("roll").player_hp == 799


def test_the_120_cards_are_those_of_every_pile(ruleset):
    piles = {name: ["Wave"] * 39 for name in ("draw_pile", "discard_pile", "exhausted")}
    house = ['When you roll, add 5 "Spark" to your hand.']
    assert table(ruleset, house=house, hand=["Fan"], **piles).play("roll").hand.count("Spark") == 2


def test_brazier_1_is_named_like_any_other():
    card = (
        "Charge brazier 1. If brazier 1 is charged, the enemy loses 1 HP for each charged brazier."
    )
    state = after_a_turn("braziers", card, slots=slots(s4="Test"), dice=[(4, "jal")])
    assert (state.slots[0].charged, state.enemy_hp) == (True, 69)


def test_escalation_and_standing_block_are_counted_apart():
    house = ["When you roll, gain 1 escalation and gain 1 standing Block."]
    state = table("braziers", house=house, escalation=3, standing_block=7).play("roll")
    assert (state.escalation, state.standing_block) == (4, 8)


@pytest.mark.parametrize(
    ("borne", "is_asked"),
    [
        ({}, False),
        ({"player_statuses": {"Heat": 2}, "enemy_statuses": {"Heat": 2}}, False),
        ({"player_statuses": {"Numb": 1}}, True),
        ({"enemy_statuses": {"Numb": 1}}, True),
    ],
)
def test_redirect_asks_only_if_a_status_can_move(borne, is_asked):
    statuses = [{"name": "Awe"}, {"name": "Heat", "fixed": True}, {"name": "Numb"}]
    placed = {"slots": slots(s2="Wave"), "dice": [(2, "agni")]}
    state = after_a_turn("braziers", statuses=statuses, **placed, **borne)
    assert (state.phase == "redirect") == is_asked


def test_giving_a_status():
    borne = {"player_statuses": {"Thorns": 2}, "slots": slots(s2="Wave"), "dice": [(2, "agni")]}
    position = table("braziers", **borne)
    position.play(*TURN)
    with pytest.raises(bz.IllegalMove, match="the enemy has none"):
        position.play("take Thorns")
    state = position.play("give Thorns")
    assert (dict(state.player_statuses), dict(state.enemy_statuses)) == ({}, {"Thorns": 2})
    assert "You redirect 2 Thorns to Post." in position.log


@pytest.mark.parametrize(
    ("does", "lines"),
    [
        ("gain 2 energy", ["You gain 2 ⚡."]),
        ("lose 1 energy", ["You lose 1 energy (now 2)."]),
        (
            "pay 2 energy to gain 1 escalation",
            ["You pay 2 ⚡, leaving 1.", "You gain 1 escalation (now 5)."],
        ),
        ("remove every Charge", ["The Charge in Jal (2) is removed."]),
        ("clear every Douse", ["The Douse on Vayu (3) is cleared."]),
        ("turn the number die up", ["The dice now show 1 and blank."]),
        ('add 1 "Fan" to your hand', ["Fan is added to your hand."]),
        ("lose 1 Weak", ["You lose 1 Weak (now 1)."]),
    ],
)
def test_the_log_words_each_effect(does, lines):
    start = {"energy": 4, "escalation": 4, "player_weak": 2, "dice": [MISS]}
    marked = slots(s2={"charged": True}, s3={"doused": True})
    position = table("braziers", house=[f"Once a turn, you may {does}."], slots=marked, **start)
    position.play("roll")
    position.log.clear()
    position.play("use Rule 1")
    said = [line.replace("You", "you").replace("The", "the") for line in lines]
    assert position.log == ["You use Rule 1.", *(f"Rule 1: {line}" for line in said)]


def test_the_log_says_what_is_put_off():
    position = table("braziers", "Gain 2 energy. Next turn, heal 1.")
    position.play(*TURN)
    assert {"Test: you will have 2 more ⚡ next turn.", "Test: Next turn, heal 1."} <= {
        *position.log
    }


def test_an_intents_numbers_add_nothing_to_what_text_has_raised_to_the_limit(ruleset):
    enemy = {"intents": [{"name": "Hex", "weak": 5}]}
    design = bz.load(ruleset).replace(enemy=enemy)
    design = design.with_house_rule("Curse", "At the start of the fight, gain 99999 Weak.")
    game = bz.Game(design, seed=1)
    game.play("roll", "end")
    assert game.state.player_weak == 99_999


def test_a_cards_numbers_can_pass_the_limit_at_which_its_text_stops():
    rules, start = {"pure_multiplier": 100}, {"slots": slots(s1="Wall"), "dice": [(1, "agni")]}
    for card, block in (({"block": 999}, 999 * 100 * 2), ({"does": "Gain 999 Block."}, 99_999)):
        cards = [{"name": "Wall", "element": "agni", **card}]
        position = table("braziers", rules=rules | {"strong_multiplier": 2}, cards=cards, **start)
        position.play("roll", "end")
        assert f"gain {block} Block (now {block})." in " ".join(position.log)
