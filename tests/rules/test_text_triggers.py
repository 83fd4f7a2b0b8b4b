"""When text runs: triggers, the line of events, statuses, new moves and the enemy's pattern."""

from collections import Counter

import pytest

import braziers as bz
from tests.rules.text_support import FIRING, MISS, TURN, after_a_turn, named, table
from tests.support import post, slots

PERIODS = ("turn", 1), ("fight", 10)
REROLL = {"braziers": ("reroll", {"energy": 3}), "wells": ("reroll vayu", {"wells": {"vayu": 3}})}


def sources(position):
    """Of each line of the log that names one."""
    return [line.partition(": ")[0] for line in position.log if "heal" in line]


@pytest.mark.parametrize(
    ("trigger", "heard"),
    [
        ("you place a card", 2),
        ("you place a Jal card", 1),
        ("you place a card in slot 3", 1),
        ("you place a Jal card in slot 3", 0),
        ("you roll", 2),
        ("you reroll", 1),
        ("you roll 4", 1),
        ("you roll blank", 1),
        ("you roll 1", 1),
        ("you reroll 4", 0),
        ("you roll Vayu", 0),
        ("a card resolves", 1),
        ("an Agni card resolves in slot 1", 1),
        ("a Jal card resolves", 0),
        ("a card is exhausted", 1),
        ("the enemy is hit", 2),
        ("the opponent loses HP", 1),
        ("you are hit", 3),
        ("you lose HP", 4),
    ],
)
def test_a_trigger_hears_each_of_its_events(ruleset, trigger, heard):
    reroll, start = REROLL[ruleset]
    position = table(
        ruleset,
        "Deal 2 damage twice. Lose 1 HP. Exhaust.",
        house=[f"When {trigger}, gain 1 Heat."],
        statuses=[{"name": "Heat"}],
        intents=["Deal 1 damage 3 times."],
        hand=["Wave", "Gust"],
        enemy_block=2,
        dice=[MISS, FIRING[ruleset]],
        **start,
    )
    state = position.play("place Wave 2", "place Gust 3", "roll", reroll, "end")
    assert state.player_statuses.get("Heat", 0) == heard


def test_a_card_hears_its_own_placing_and_not_its_twins(ruleset):
    card = "When you place this card, deal 10 damage. When you place a card, deal 1 damage."
    position = table(ruleset, card, hand=["Test"])
    assert position.play("place Test 2").enemy_hp == 70 - 10 - 2


def test_a_swap_and_a_slide_are_no_placing():
    house = ["When you place a card, deal 9 damage."]
    position = table("braziers", house=house, slots=slots(s3="Fan", s1="Fan"), dice=[(3, "jal")])
    assert position.play(*TURN, "swap 1 2").enemy_hp == 70
    position = table("wells", house=house, slots=slots(s1="Fan"), wells={"jal": 1})
    assert position.play("slide 1 2").enemy_hp == 70


def test_a_pairing_is_a_kind():
    house = ["When a RUPTURE card resolves, heal 3.", "When you place a CHARGE card, lose 10 HP."]
    position = table("braziers", house=house, hand=["Spark", "Spark"], dice=[(3, "jal")])
    assert position.play("place Spark 3", "place Spark 2", *TURN).player_hp == 50 - 10 - 4 + 3


def test_recoil_is_hp_lost_and_no_hit_and_comes_before_the_resolution_is_heard():
    house = [
        "When a card resolves, heal 1.",
        "When you lose HP, heal 1.",
        "When a card is exhausted, heal 1.",
        "When you are hit, heal 1.",
    ]
    position = table("braziers", house=house, slots=slots(s3="Spark"), dice=[(3, "jal")])
    position.play(*TURN)
    assert sources(position) == ["Rule 3", "Rule 2", "Rule 1"]


def test_a_card_is_live_while_it_is_doused_and_not_from_the_hand(ruleset):
    marked = {"doused": True} if ruleset == "braziers" else {"status": "clogged"}
    start = {"slots": slots(s2={"card": "Test"} | marked), "hand": ["Test"]}
    assert table(ruleset, "When you roll, deal 1 damage.", **start).play("roll").enemy_hp == 69


def test_an_event_is_offered_in_order(ruleset):
    does = "When you roll, you heal 1."
    position = table(
        ruleset,
        does,
        cards=[{"name": "Other", "element": "jal", "does": does}],
        slots=slots(s2="Other", s3="Test"),
        house=[does, does],
        traits=[does],
        statuses=[{"name": n, "does": does} for n in ("Zeal", "Awe")],
        player_statuses={"Awe": 1, "Zeal": 1},
        enemy_statuses={"Zeal": 1},
        player_hp=1,
    )
    position.play("roll")
    heard = ["Rule 1", "Rule 2", "Zeal", "Awe", "Other", "Test", "Trait 1", "Zeal"]
    assert sources(position) == heard


def test_poison_comes_before_regen_unless_the_design_declares_regen_first(ruleset):
    borne = {"player_statuses": {"Regen": 3, "Poison": 2}, "player_hp": 2}
    assert after_a_turn(ruleset, **borne).outcome == "lost"
    assert after_a_turn(ruleset, statuses=[{"name": "Regen"}], **borne).player_hp == 3


def test_a_design_may_redefine_a_known_status(ruleset):
    statuses = [{"name": "Poison", "does": "At the end of the turn, lose 2 HP."}]
    state = after_a_turn(ruleset, statuses=statuses, enemy_statuses={"Poison": 5})
    assert (state.enemy_hp, state.enemy_statuses["Poison"]) == (68, 5)


def test_new_events_join_the_back_of_the_line(ruleset):
    house = ["When the enemy is hit, lose 1 HP.", "When you lose HP, heal 1."]
    position = table(
        ruleset, "Deal 1 damage twice.", house=[*house, "When a card resolves, heal 1"]
    )
    position.play(*TURN)
    assert sources(position) == ["Rule 3", "Rule 2"]


def test_a_status_hears_a_hit_that_came_just_before_it_was_applied(ruleset):
    assert after_a_turn(ruleset, "Deal 1 damage. Apply 3 Thorns.").player_hp == 47


def test_an_intent_is_not_interrupted_and_the_enemys_death_is_checked_after_it(ruleset):
    borne = {"player_statuses": {"Thorns": 5}, "enemy_hp": 5}
    state = after_a_turn(ruleset, intents=["Deal 2 damage 3 times."], **borne)
    assert (state.player_hp, state.outcome) == (44, "won")


def test_a_fight_ends_after_the_sentence_that_ends_it(ruleset):
    house = ["When you roll, the enemy loses 70 HP and you lose 1 HP. When you roll, lose 1 HP."]
    state = table(ruleset, house=house).play("roll")
    assert (state.outcome, state.player_hp) == ("won", 49)


def test_shunya_arrives_at_the_end_of_a_pause(ruleset):
    house = ["When you roll, the enemy loses 40 HP."]
    assert table(ruleset, house=house).play("roll").hand == ["Shunya"]
    traits = ["When the enemy loses HP, heal 40."]
    assert table(ruleset, house=house, traits=traits).play("roll").hand == []


def test_the_turns_end_comes_before_your_weak_falls(ruleset):
    house = ["At the end of the turn, deal 4 damage.", "After the enemy acts, deal 8 damage."]
    assert after_a_turn(ruleset, house=house, player_weak=1).enemy_hp == 70 - 3 - 8


def test_the_intents_pause_comes_before_the_enemys_weak_falls(ruleset):
    traits = ["Once a turn, when you are hit, deal 8 damage."]
    state = after_a_turn(ruleset, intents=[{"damage": 4}], traits=traits, enemy_weak=1)
    assert state.player_hp == 50 - 3 - 6


def test_after_the_enemy_acts_your_block_is_gone_and_the_last_turn_can_be_won(ruleset):
    house = ["After the enemy acts, if you have no Block, deal 70 damage."]
    state = after_a_turn(ruleset, house=house, player_block=9, rules={"turn_limit": 1})
    assert state.outcome == "won"


def test_a_status_held_at_end_hears_the_enemy_act_and_a_new_one_does_not(ruleset):
    card = "Apply 1 Vulnerable."
    assert after_a_turn(ruleset, card).enemy_statuses["Vulnerable"] == 1
    state = after_a_turn(ruleset, card, enemy_statuses={"Vulnerable": 2})
    assert state.enemy_statuses["Vulnerable"] == 2


def test_the_fight_starts_after_the_deal_and_before_the_turn(ruleset):
    house = [
        "At the start of the turn, deal 1 damage for each Strength you have.",
        "At the start of the fight, gain 1 Strength for each card in hand.",
    ]
    design = bz.Design(ruleset, enemy=post(), house_rules=named("Rule", house))
    assert bz.Game(design, seed=1).state.enemy_hp == 70 - (4 + 4)


def test_once_a_turn_is_renewed_and_once_a_fight_is_not(ruleset):
    house = [f"Once a {period}, when you are hit, deal {n} damage." for period, n in PERIODS]
    state = table(ruleset, house=house, intents=["Deal 1 damage twice."]).play(*TURN * 3)
    assert (state.enemy_hp, state.used) == (70 - 3 - 10, ["Rule 2"])


def test_a_turn_answers_200_events_and_the_log_says_so_once(ruleset):
    house = ["When you roll, lose 1 HP.", "When you lose HP, lose 1 HP."]
    position = table(ruleset, house=house, player_hp=999, intents=[{"damage": 1}])
    assert position.play("roll").player_hp == 999 - 200
    assert position.play("end").player_hp == 999 - 201
    assert sum("200" in line and "unanswered" in line for line in position.log) == 1
    assert position.play("roll").player_hp == 999 - 401


def test_an_event_that_no_live_trigger_hears_is_not_counted(ruleset):
    card = "Deal 1 damage 20 times. " * 15
    house = ["When a card resolves, heal 1.", "When you are hit, apply 1 Thorns."]
    assert after_a_turn(ruleset, card, house=house, enemy_block=999, player_hp=1).player_hp == 2


def test_more_events_than_the_line_holds_meet_the_limit_too(ruleset):
    unborne = {
        "name": "Hide",
        "does": "When the bearer is hit, heal 1. When the bearer loses HP, heal 1.",
    }
    card = "Deal 1 damage 20 times, " * 30 + "then heal 1."
    position = table(ruleset, card, statuses=[unborne], enemy_hp=999)
    assert position.play(*TURN).enemy_hp == 999 - 600
    assert sum("unanswered" in line for line in position.log) == 1


# New moves


@pytest.mark.parametrize(
    ("cost", "start", "is_legal"),
    [
        ("pay 5 HP", {"player_hp": 6}, True),
        ("pay 5 HP", {"player_hp": 5}, False),
        ("pay 2 Block", {"player_block": 2}, True),
        ("pay 2 Block", {"player_block": 1}, False),
        ("pay 2 Strength", {"player_statuses": {"Strength": 2}}, True),
        ("pay 2 Strength", {"enemy_statuses": {"Strength": 2}}, False),
        ("pay 1 Weak", {"used": ["Rule 1"], "player_weak": 1}, False),
    ],
)
def test_a_new_move_needs_its_cost(ruleset, cost, start, is_legal):
    position = table(ruleset, house=[f"Once a turn, you may {cost} to draw a card."], **start)
    assert ("use Rule 1" in position.legal_moves()) == is_legal


def test_the_cost_is_paid_before_the_effects_are_read(ruleset):
    house = ["Once a turn, you may pay 2 Block to deal damage equal to your Block."]
    assert table(ruleset, house=house, player_block=5).play("use Rule 1").enemy_hp == 67


def test_a_card_is_given_up_from_the_hand_and_a_cost_is_an_event(ruleset):
    house = [
        "Once a turn, you may exhaust a Jal card to deal 1 damage for each card in hand.",
        "When a card is exhausted, deal 10 damage.",
        "Once a fight, you may discard a card to heal 1.",
    ]
    position = table(ruleset, house=house, hand=["Wave", "Wave", "Spark"])
    uses = {move for move in position.legal_moves() if move.startswith("use")}
    assert uses == {"use Rule 1 with Wave", "use Rule 3 with Wave", "use Rule 3 with Spark"}
    state = position.play("use rule 1 with wave", "use Rule 3 with Spark")
    assert (state.enemy_hp, state.exhausted, state.discard_pile) == (58, ["Wave"], ["Spark"])


def test_no_new_move_is_made_at_a_prompt():
    house = ["Once a turn, you may heal 1."]
    position = table("braziers", house=house, slots=slots(s3="Fan", s1="Fan"), dice=[(3, "jal")])
    assert position.play(*TURN).phase == "displace"
    assert "use Rule 1" not in position.legal_moves()


@pytest.mark.parametrize(
    ("does", "moves", "why"),
    [
        ("heal 1", ["use Rule 1"] * 2, "it can be used once a turn, and has been."),
        (
            "pay 50 HP to heal 1",
            ["use Rule 1"],
            "it costs 50 HP and must leave 1, and you have 50.",
        ),
        ("turn the number die up", ["use Rule 1"], "you have not rolled yet this turn."),
        ("heal 1", ["use Rule 1 with Wave"], "it takes no card."),
        ("discard a card to heal 1", ["use Rule 1"], 'Write "use Rule 1 with CARD".'),
        ("discard a card to heal 1", ["use Rule 1 with Fan"], "that card is not in your hand."),
        ("discard an Agni card to heal 1", ["use Rule 1 with Wave"], "not of the kind"),
    ],
)
def test_a_refused_new_move_says_why(ruleset, does, moves, why):
    position = table(ruleset, house=[f"Once a turn, you may {does}."], hand=["Wave"])
    with pytest.raises(bz.IllegalMove, match=why):
        position.play(*moves)


# The enemy's pattern


def pattern(intents, order="loop", turns=8, seed=1, **rules):
    """The letter of each turn's intent."""
    listed = [
        {"name": name, "block": 1} | more for name, more in zip("ABCD", intents, strict=False)
    ]
    enemy = post(*listed) | {"order": order}
    game, names = bz.Game(bz.Design("wells", enemy=enemy, rules=rules), seed=seed), ""
    for _ in range(turns):
        shown = game.state.next_intent
        names += "ABCD"[game.state.intent - 1]
        game.play(*TURN)
        assert game.state.intent == shown
    return names


@pytest.mark.parametrize(
    ("intents", "names"),
    [
        ([{}, {}, {"once": True}], "CABABABA"),
        ([{}, {"once": True}, {}, {"once": True}], "BDACACAC"),
        ([{}, {}, {"once": True, "when": "it is turn 4 or later"}], "ABACABAB"),
        ([{}, {"when": "it is turn 5 or later"}], "AAAABABA"),
        ([{"when": "you have Block"}, {"when": "you have Weak"}], "ABABABAB"),
        ([{"when": "you have cards in hand"}, {}], "BBABABAB"),
    ],
)
def test_a_loop_takes_the_next_intent_whose_condition_holds(intents, names):
    assert pattern(intents) == names


def test_a_random_pattern_goes_by_weight():
    intents = [{"weight": 1}, {"weight": 3}, {"when": "you have Block"}]
    picks = Counter(pattern(intents, "random", 400, turn_limit=500))
    assert picks.keys() == {"A", "B"}
    assert abs(picks["A"] - 100) < 29  # 3.3 standard deviations.


def test_an_intent_is_not_repeated_unless_nothing_else_can_be_picked():
    names = pattern([{"weight": 99, "repeats": False}, {}], "random", 25)
    assert "AA" not in names
    assert names.count("A") > 10
    assert pattern([{"repeats": False}, {"when": "you have Block"}], "random") == "A" * 8


def test_a_random_pattern_is_keyed_by_the_turn_and_shifts_no_roll(ruleset):
    def game(order):
        enemy = post({"block": 1}, {"block": 2}, {"block": 3}) | {"order": order}
        rules = {"base_energy": 2} if ruleset == "braziers" else {"reroll_cost_vayu": 0}
        return bz.Game(bz.Design(ruleset, enemy=enemy, rules=rules), seed=5)

    looped, plain, rerolled = game("loop"), game("random"), game("random")
    for _ in range(10):
        for each in (looped, plain, rerolled):
            each.play("roll")
        assert plain.state.dice == looped.state.dice
        rerolled.play(REROLL[ruleset][0])
        for each in (looped, plain, rerolled):
            each.play("end")
        assert plain.state.next_intent == rerolled.state.next_intent


def test_the_log_names_the_source_of_each_effect_of_text(ruleset):
    position = table(
        ruleset,
        "Apply 2 Poison.",
        house=["The enemy deals 1 less damage."],
        traits=["At the end of the turn, gain 1 Strength."],
        intents=["Deal 3 damage."],
    )
    position.play(*TURN)
    for line in [
        "Test: Post gains 2 Poison (now 2).",
        "Trait 1: Post gains 1 Strength (now 1).",
        "Poison: Post loses 2 HP, leaving 68.",
        "Rule 1: 1 less damage.",
        "Strength: 1 more damage.",
        "Strike: you take 3, leaving 47 HP.",
    ]:
        assert line in position.log
