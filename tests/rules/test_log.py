"""The log reports each thing that a rule does, in order, and nothing that did not happen."""

from itertools import takewhile

import pytest

import braziers as bz
from tests.support import Position, post, slots

ONES = {"name": "Ones", "element": "agni", "damage": 1, "block": 1, "weak": 1, "draw": 1}
DUD = {"name": "Dud", "element": "agni"}


def told(ruleset, *moves, roll=None, **start):
    """The log after any roll, up to the turn of an enemy that does nothing."""
    game = Position(
        ruleset, cards=[ONES, DUD], enemy=post({}), dice=[roll] if roll else [], **start
    )
    if roll and "roll" not in moves:
        game.play("roll")
        game.log.clear()
    game.play(*moves)
    return list(takewhile(lambda line: line != "Strike: Post does nothing.", game.log))


def test_the_opening_is_a_heading_and_the_draws():
    game = bz.Game(bz.Design("wells", cards=[DUD]), seed=1)
    assert list(map(str, game.log)) == ["Turn 1", "You draw Dud."]


@pytest.mark.parametrize(
    ("intent", "lines"),
    [
        ({}, ["Strike: Post does nothing."]),
        ({"damage": 1}, ["Strike: you take 1, leaving 49 HP."]),
        ({"block": 1}, ["Strike: Post gains 1 Block."]),
        ({"weak": 1}, ["Strike: you get 1 Weak (now 1)."]),
        (
            {"block": 1, "weak": 1},
            ["Strike: Post gains 1 Block.", "Strike: you get 1 Weak (now 1)."],
        ),
        (
            {"damage": 1, "block": 1},
            ["Strike: you take 1, leaving 49 HP.", "Strike: Post gains 1 Block."],
        ),
    ],
)
def test_a_whole_turn(intent, lines):
    game = Position(enemy=post(intent), discard_pile=["Spark"], dice=[(None, "jal")])
    game.play("roll", "end")
    assert game.log == [
        "You pay 1 ⚡, leaving 0.",
        "You roll blank and Jal.",
        "Every brazier is empty: nothing resolves.",
        *lines,
        "Turn 2",
        "The discard pile (1 card) becomes the draw pile.",
        "You draw Spark.",
        "Energy: 1 ⚡.",
    ]


def test_placing_charging_and_clearing():
    start = {"hand": ["Spark", "Wave"], "rules": {"charge_pays": "at_once"}}
    board = slots(s1={"doused": True}, s3={"charged": True})
    assert told("braziers", "place Spark 2", "place Wave 3", "clear 1", slots=board, **start) == [
        "You place Spark in Jal (2): CHARGE.",
        "Jal (2) is charged: +1 ⚡ a turn.",
        "Energy: 1 ⚡ from 1 Charge.",
        "You place Wave in Vayu (3): CHARGE.",
        "You pay 1 ⚡, leaving 2.",
        "You clear the Douse from Agni (1).",
    ]


@pytest.mark.parametrize(
    ("slot", "fault"), [(None, "empty"), ({"card": "Spark", "doused": True}, "Doused")]
)
def test_a_brazier_that_cannot_resolve(slot, fault):
    assert told("braziers", "end", roll=(1, None), slots=slots(s1=slot)) == [
        f"Agni (1) is {fault}: nothing resolves."
    ]


def test_each_effect_of_a_card_then_shunya_the_charge_and_the_verb():
    start = {"slots": slots(s1={"card": "Ones", "charged": True}), "enemy_hp": 37}
    assert told("braziers", "end", roll=(1, None), draw_pile=["Wave"], **start) == [
        "Ones resolves in Agni (1): PURE.",
        "Damage: 1 × 2 PURE = 2",
        "Post takes 2, leaving 35 HP.",
        "Block: 1 × 2 PURE = 2",
        "You gain 2 Block (now 2).",
        "Post gets 1 Weak (now 1).",
        "You draw Wave.",
        "Post is at half HP or less. Shunya enters your hand.",
        "The Charge in Agni (1) is spent.",
        "Escalate: escalation rises by 1 to +1.",
    ]


@pytest.mark.parametrize(
    ("recoil", "lines"), [(0, []), (1, ["RUPTURE recoil: you take 1, leaving 49 HP."])]
)
def test_a_rupture_and_a_swift_that_finds_nothing(recoil, lines):
    start = {"slots": slots(s3="Dud"), "rules": {"rupture_recoil": recoil}}
    assert told("braziers", "end", roll=(3, "agni"), **start) == [
        "Dud resolves in Vayu (3): RUPTURE, SWIFT.",
        "Dud is exhausted.",
        *lines,
        "Displace: there is nothing to move.",
        "Prithvi (4) is empty: SWIFT adds nothing.",
    ]


DOUSED = "Prithvi (4) is Doused: blocked next turn."
HELD = "Hold: the Charge in Prithvi (4) is permanent, and it cannot be Doused."


@pytest.mark.parametrize(
    ("marks", "block", "lines"),
    [
        ({"charged": True}, 0, [DOUSED, HELD]),
        ({"held": True}, 1, ["Hold: 1 Block becomes standing Block (now 1)."]),
    ],
)
def test_douse_and_hold(marks, block, lines):
    start = {"slots": slots(s4={"card": "Dud", **marks}), "player_block": block}
    assert told("braziers", "end", roll=(4, None), **start)[1:] == lines


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        ("skip", "You skip Redirect."),
        ("move 1 3", "You redirect the Charge from Agni (1) to Vayu (3)."),
        ("give weak", "You redirect 2 Weak to Post."),
    ],
)
def test_redirect(answer, line):
    start = {"slots": slots(s1={"charged": True}, s2="Dud"), "player_weak": 2}
    lines = told("braziers", "end", answer, roll=(2, None), **start)
    assert lines[1:] == ["Redirect: your choice.", line]


def test_displace():
    lines = told("braziers", "end", "swap 1 2", roll=(3, None), slots=slots(s1="Wave", s3="Gust"))
    assert lines[-2:] == ["You swap Agni (1) and Jal (2).", "Wave is now in Jal (2): PURE."]


@pytest.mark.parametrize(
    ("level", "lines"), [(0, []), (1, ["Void: escalation falls from +1 to 0."])]
)
def test_the_void(level, lines):
    assert told("braziers", "end", roll=(1, None), slots=slots(s1="Shunya"), escalation=level)[
        4:
    ] == [
        "Void: Agni (1) is wiped of Charge and Douse, and has no verb.",
        *lines,
    ]


CLOG = {"card": "Dud", "status": "clogged"}
FIRST_RUNG = "each card placed grants Block"


@pytest.mark.parametrize(
    ("element", "start", "lines"),
    [
        ("jal", {"wells": {"jal": 1}}, ["Jal gains 3."]),
        ("agni", {"slots": slots(s1=CLOG)}, ["Agni gains 3 − 1 choked = 2."]),
        ("prithvi", {}, ["Prithvi gains 3.", f"The Ladder reaches 3: {FIRST_RUNG}."]),
        (
            "jal",
            {"wells": {"jal": 2, "prithvi": 3}},
            ["Jal gains 3.", "Jal is full at 4: 1 spills into Prithvi."],
        ),
        (None, {"rules": {"blank_pour": 0}}, []),
    ],
)
def test_pours(element, start, lines):
    assert told("wells", "roll", roll=(None, element), **start)[1:] == lines


def test_spending_from_the_wells():
    start = {
        "slots": slots(s1=CLOG),
        "wells": {"agni": 2, "jal": 3},
        "rules": {"clear_cost_vayu": 0},
    }
    assert told("wells", "detonate", "blunt", "slide 1 2", "clear 2 vayu", **start) == [
        "You detonate: 2 Agni × 2 = 4",
        "Post takes 4, leaving 66 HP.",
        "You pay 2 Jal, leaving 1.",
        "You blunt the next attack by 5 (now 5).",
        "You pay 1 Jal, leaving 0.",
        "You slide Dud from slot 1 to slot 2.",
        "You clear Dud from slot 2.",
    ]


def test_the_ladder_grants_block_until_a_conversion_loses_the_rung():
    start = {"hand": ["Dud"] * 2, "wells": {"prithvi": 3}, "null_well": "open"}
    moves = ["place Dud 1", "convert prithvi agni", "place Dud 2"]
    assert told("wells", *moves, rules={"ladder_block": 1}, **start) == [
        "You place Dud in slot 1, and the Ladder grants Block.",
        "You gain 1 Block (now 1).",
        "You convert 2 Prithvi into 1 Agni. The Null Well seals.",
        f"The Ladder falls below 3, where {FIRST_RUNG}.",
        "You place Dud in slot 2.",
    ]


def test_a_turn_end_in_wells():
    primed = [{"card": card, "status": "primed"} for card in ("Ones", "Dud", "Wave")]
    start = {"slots": [*primed, {"card": "Gust"}], "wells": {"vayu": 1}}
    assert told("wells", "end", roll=(4, "agni"), **start) == [
        "Ones fires from slot 1: PRIMED, and its well holds enough.",
        "Post takes 1, leaving 69 HP.",
        "You gain 1 Block (now 1).",
        "Post gets 1 Weak (now 1).",
        "Dud fires from slot 2: PRIMED, and its well holds enough.",
        "Wave loses its prime: Jal holds 0 of 3.",
        "Wave clogs slot 3.",
        "Gust is PRIMED in slot 4: it fires next turn if Vayu holds 3.",
        "Vayu empties: 1 lost.",
    ]


def test_a_number_that_picks_an_empty_slot():
    assert told("wells", "end", roll=(2, "agni")) == ["The number picks slot 2, which is empty."]


def test_shunya_opens_the_null_well_and_wins():
    assert told("wells", "end", roll=(1, "agni"), slots=slots(s1="Shunya"), enemy_hp=5)[2:] == [
        "Shunya is exhausted.",
        "The Null Well opens for one 2:1 conversion.",
        "Post falls. You win.",
    ]
