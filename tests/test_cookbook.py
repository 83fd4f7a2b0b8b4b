"""Each recipe in the guide to inventing is valid, and does what its label says.

You have 50 HP and the enemy 70. A card is in slot 1, and is played at its face value.
"""

import re
from itertools import pairwise
from pathlib import Path

import pytest

import braziers as bz
from braziers.rulesets import RULESETS
from braziers.text.statuses import BUILT_IN
from tests.rules.text_support import FIRING, TURN, after_a_turn, table
from tests.support import slots

DOCS = Path(__file__).parents[1] / "docs"
PAGE = (DOCS / "guide/invent.md").read_text(encoding="utf-8")
RECIPES = [
    (heading, label, text)
    for heading, rows in re.findall(r"^\| To \| (.+) says \|\n((?:\|.+\n)+)", PAGE, re.MULTILINE)
    for label, text in re.findall(r"^\| (.+) \| `(.+)` \|$", rows, re.MULTILINE)
]
CHECKS = {}
STRIKE, TWO_HITS = {"damage": 8}, "Deal 8 damage twice."
DECK = ["Fan"] * 8
IDLE = (4, "prithvi")
"""Dice that name an empty slot."""
BLOW = {"name": "Blow", "element": "agni", "damage": 10}


def recipes_for(ruleset):
    others = [each.title for name, each in RULESETS.items() if name != ruleset]
    return [each for each in RECIPES if not any(title in each[0] for title in others)]


def with_recipe(design, heading, text):
    if heading.endswith("card"):
        return design.with_new_card("Recipe", "jal", does=text)
    if heading.endswith("intent"):
        return design.with_intent(1, does=text)
    if heading.endswith("Mark"):
        marker = {"name": "Recipe", "element": "jal", "does": "Apply 4 Mark."}
        mark = {"name": "Mark", "does": text}
        return design.replace(cards=[*design.cards, marker], statuses=[mark])
    put = {"A trait": design.with_trait, "A house rule": design.with_house_rule}[heading]
    return put("Recipe", text)


@pytest.mark.filterwarnings("error")
def test_every_recipe_loads_with_no_warning(ruleset):
    assert len(recipes_for(ruleset)) > 40
    for heading, _, text in recipes_for(ruleset):
        assert with_recipe(bz.load(ruleset), heading, text).has_text


@pytest.mark.parametrize(
    ("ruleset", "label", "text"),
    [
        pytest.param(ruleset, label, text, id=f"{ruleset}: {label}")
        for ruleset in RULESETS
        for _, label, text in recipes_for(ruleset)
    ],
)
def test_every_recipe_does_what_its_label_says(ruleset, label, text):
    CHECKS[label](ruleset, text)


def test_every_check_has_its_recipe():
    assert sorted(CHECKS) == sorted(label for _, label, _ in RECIPES)


def test_the_built_in_statuses_are_quoted_as_they_are():
    reference = (DOCS / "reference/card-text.md").read_text(encoding="utf-8")
    for name, text in BUILT_IN.items():
        assert f"| {name} | `{text}` |" in reference


def to(label):
    return lambda check: CHECKS.setdefault(label, check)


def losses(position, key, turns):
    """What one fighter loses on each of some turns."""
    levels = [position.state[key], *(position.play(*TURN)[key] for _ in range(turns))]
    return [before - after for before, after in pairwise(levels)]


def dealt(ruleset, text="", **parts):
    return losses(table(ruleset, text, **parts), "enemy_hp", 1)[0]


def taken(ruleset, text="", **parts):
    return losses(table(ruleset, text, **parts), "player_hp", 1)[0]


def once_then_idle(ruleset):
    return [FIRING[ruleset], IDLE, IDLE, IDLE]


def in_hand(ruleset, text, *others, **parts):
    return table(ruleset, text, slots=slots(), hand=["Test", *others], **parts)


def blow_beside(ruleset, text, slot, blow=BLOW):
    """The damage of a card in slot 1, while the recipe waits in another."""
    dice = [FIRING[ruleset] if blow is BLOW else (1, "vayu" if ruleset == "braziers" else "jal")]
    rules = {"douse_multiplier": 1} if ruleset == "braziers" else {}
    board = slots(s1="Blow", **{f"s{slot}": "Test"})
    return dealt(ruleset, text, cards=[blow], slots=board, dice=dice, rules=rules)


# Cards


@to("hit several times")
def _(ruleset, text):
    assert dealt(ruleset, text, player_statuses={"Strength": 1}) == 3 * (2 + 1)


@to("finish a wounded enemy")
def _(ruleset, text):
    assert [dealt(ruleset, text, enemy_hp=hp) for hp in (22, 21)] == [4, 12]


@to("go through Block")
def _(ruleset, text):
    assert dealt(ruleset, text, enemy_block=9) == 5


@to("drain")
def _(ruleset, text):
    after = after_a_turn(ruleset, text, player_hp=40)
    assert (after.player_hp, after.enemy_hp) == (43, 67)


@to("pay in blood")
def _(ruleset, text):
    position = in_hand(ruleset, text, draw_pile=DECK, rules={"draw_per_turn": 0})
    assert position.play("place Test 1").player_hp == 47
    assert len(position.play(*TURN).hand) == 3


@to("cost another card")
def _(ruleset, text):
    assert "place Test 1" not in in_hand(ruleset, text).legal_moves()
    position = in_hand(ruleset, text, "Fan")
    assert position.play("place Test 1", "pick Fan").discard_pile == ["Fan"]
    assert position.play(*TURN).enemy_hp == 60


@to("offer a choice")
def _(ruleset, text):
    def after(option):
        position = in_hand(ruleset, text, intents=[STRIKE])
        state = position.play(f"place Test 1 option {option}", *TURN)
        return state.enemy_hp, state.player_hp

    assert [after(1), after(2)] == [(70 - 6, 50 - 8), (70, 50 - 2)]


@to("turn defence into attack")
def _(ruleset, text):
    assert [dealt(ruleset, text, player_block=block) for block in (0, 5)] == [3, 8]


@to("grow more dangerous as you fall")
def _(ruleset, text):
    assert [dealt(ruleset, text, player_hp=hp) for hp in (50, 46, 30)] == [3, 3, 7]


@to("reward company")
def _(ruleset, text):
    boards = [slots(s1="Test", **others) for others in ({}, {"s3": "Fan"}, {"s2": "Fan"})]
    assert [dealt(ruleset, text, slots=board) for board in boards] == [2, 2, 5]


@to("answer an attack")
def _(ruleset, text):
    parts = {"draw_pile": DECK, "rules": {"draw_per_turn": 0}}
    attacked, spared = (after_a_turn(ruleset, text, intents=[it], **parts) for it in (STRIKE, {}))
    assert (attacked.player_hp, attacked.hand) == (50 - 6, [])
    assert (spared.enemy_weak, len(spared.hand)) == (0, 2)


@to("light a fuse")
def _(ruleset, text):
    """The enemy, which would have fallen, first has its turn."""
    after = after_a_turn(ruleset, text, intents=[STRIKE], enemy_hp=12)
    assert (after.outcome, after.turn, after.player_hp) == ("won", 2, 42)


@to("work once")
def _(ruleset, text):
    after = after_a_turn(ruleset, text)
    assert (after.player_statuses, after.exhausted) == ({"Strength": 2}, ["Test"])


@to("work again and again")
def _(ruleset, text):
    assert losses(table(ruleset, text), "enemy_hp", 3) == [3, 3, 3]


@to("poison, then double it")
def _(ruleset, text):
    assert dealt(ruleset, text, enemy_statuses={"Poison": 3}) == (3 + 2) * 2


@to("stop the enemy for a turn")
def _(ruleset, text):
    position = table(ruleset, text, intents=[STRIKE], dice=once_then_idle(ruleset))
    assert losses(position, "player_hp", 3) == [0, 8, 8]


@to("strengthen only the next hit")
def _(ruleset, text):
    flurry = ["At the end of the turn, deal 1 damage 3 times."]
    position = table(ruleset, text, house=flurry, dice=once_then_idle(ruleset))
    assert losses(position, "enemy_hp", 2) == [3 + 5, 3]


@to("guard you this turn and the next")
def _(ruleset, text):
    position = table(ruleset, text, intents=[STRIKE], dice=once_then_idle(ruleset))
    assert losses(position, "player_hp", 3) == [5, 5, 8]


@to("give a lasting power")
def _(ruleset, text):
    position = table(ruleset, text, intents=[STRIKE], dice=once_then_idle(ruleset))
    assert losses(position, "player_hp", 4) == [8, 6, 6, 6]


# Cards that wait


@to("act at once")
def _(ruleset, text):
    assert in_hand(ruleset, text).play("place Test 1").player_block == 4


@to("burn each turn")
def _(ruleset, text):
    assert losses(table(ruleset, text, dice=[IDLE] * 3), "enemy_hp", 3) == [2, 2, 2]


@to("lead its element")
def _(ruleset, text):
    blows = (BLOW, BLOW | {"element": "jal"})
    assert [blow_beside(ruleset, text, 3, blow) for blow in blows] == [12, 10]


@to("boost its neighbours")
def _(ruleset, text):
    assert [blow_beside(ruleset, text, slot) for slot in (2, 3)] == [13, 10]


@to("guard you when you are low")
def _(ruleset, text):
    parts = {"intents": [STRIKE], "dice": [IDLE]}
    assert [taken(ruleset, text, player_hp=hp, **parts) for hp in (16, 15)] == [8, 4]


@to("strike back")
def _(ruleset, text):
    assert [dealt(ruleset, text, intents=[it], dice=[IDLE]) for it in (STRIKE, {})] == [3, 0]


# Four Braziers


@to("make Douse worth choosing")
def _(ruleset, text):
    """An Agni card is DOUSE in brazier 4. The enemy loses 1 Weak once it has acted."""
    doused = after_a_turn(ruleset, text, slots=slots(s4="Test"), dice=[(4, "jal")])
    assert (doused.enemy_weak, after_a_turn(ruleset, text).enemy_weak) == (2, 0)


@to("repay the recoil")
def _(ruleset, text):
    parts = {"slots": slots(s3="Test"), "dice": [(3, "jal")], "player_hp": 40}
    assert [taken(ruleset, does, **parts) for does in (text, "Deal 3 damage.")] == [0, 4]


@to("spread a Charge")
def _(ruleset, text):
    assert [slot["charged"] for slot in after_a_turn(ruleset, text).slots] == [0, 1, 0, 0]


@to("cash in the Charges")
def _(ruleset, text):
    charged = {"charged": True}
    after = after_a_turn(ruleset, text, slots=slots(s1="Test", s2=charged, s3=charged))
    assert (after.enemy_hp, any(slot["charged"] for slot in after.slots)) == (62, False)


@to("save energy for tomorrow")
def _(ruleset, text):
    position = table(ruleset, text, dice=once_then_idle(ruleset))
    assert [position.play(*TURN).energy for _ in range(2)] == [1 + 2, 1]


@to("build a lasting wall")
def _(ruleset, text):
    position = table(ruleset, text, intents=[{}, {}, STRIKE], dice=once_then_idle(ruleset))
    assert losses(position, "player_hp", 3) == [0, 0, 8 - 4]


# Wells


@to("fill a well")
def _(ruleset, text):
    assert after_a_turn(ruleset, text, rules={"pour": 1}).wells["agni"] == 1 + 4


@to("leave Vayu to spend")
def _(ruleset, text):
    position = table(ruleset, text, draw_pile=DECK)
    assert position.play(*TURN).wells["vayu"] == 2
    assert "draw vayu" in position.legal_moves()


@to("improve a detonation")
def _(ruleset, text):
    assert table(ruleset, text, wells={"agni": 2}).play("roll", "detonate").enemy_weak == 1


@to("be worth leaving as a clog")
def _(ruleset, text):
    """It clogs at the end of its first turn, unless it is primed."""
    primed = taken(ruleset, text, intents=[STRIKE], dice=[(1, "jal")])
    assert (taken(ruleset, text, intents=[STRIKE], dice=[IDLE]), primed) == (6, 8)


@to("flush the slots")
def _(ruleset, text):
    clog = {"card": "Fan", "status": "clogged"}
    after = after_a_turn(ruleset, text, slots=slots(s1="Test", s2=clog, s3=clog))
    assert (after.enemy_hp, any(slot["card"] for slot in after.slots)) == (60, False)


@to("reward patience")
def _(ruleset, text):
    waits = table(ruleset, text, wells={"agni": 3}, dice=[(1, "jal"), IDLE])
    assert (losses(waits, "enemy_hp", 2), dealt(ruleset, text)) == ([0, 20], 10)


# House rules


@to("start ahead")
def _(ruleset, text):
    game = bz.Game(bz.load(ruleset).with_house_rule("Recipe", text), seed=1)
    assert game.state.player_statuses == {"Strength": 1}


@to("soften each turn's first blow")
def _(ruleset, text):
    """A turn with no blow saves nothing for the next. The position begins after turn 1's start."""
    position = table(ruleset, house=[text], intents=[{}, {}, TWO_HITS, TWO_HITS])
    assert losses(position, "player_hp", 4) == [0, 0, 5 + 8, 5 + 8]


@to("give a second wind")
def _(ruleset, text):
    position = table(ruleset, house=[text], intents=[STRIKE], player_hp=20)
    assert losses(position, "player_hp", 3) == [8, 8 - 10, 8]


@to("cycle a dead card")
def _(ruleset, text):
    position = table(ruleset, house=[text], hand=["Wave"], draw_pile=DECK)
    after = position.play("use Rule 1 with Wave")
    assert (after.hand, after.discard_pile) == (["Fan"], ["Wave"])
    assert "use Rule 1 with Fan" not in position.legal_moves()


@to("cheat once")
def _(ruleset, text):
    position = table(ruleset, house=[text], dice=[IDLE, IDLE])
    assert position.play("roll", "use Rule 1").dice[0] == 1
    position.play("end", "roll")
    assert "use Rule 1" not in position.legal_moves()


@to("hurry a long fight")
def _(ruleset, text):
    hits = [dealt(ruleset, "Deal 10 damage.", house=[text], turn=turn) for turn in (7, 8)]
    assert hits == [10, 15]


# Statuses


def marked(ruleset, text, marks, **parts):
    statuses = [{"name": "Mark", "does": text}]
    return table(ruleset, statuses=statuses, enemy_statuses={"Mark": marks}, **parts)


@to("last a number of turns")
def _(ruleset, text):
    position = marked(ruleset, text, 2, card="Deal 1 damage. Stays.")
    assert losses(position, "enemy_hp", 3) == [3, 3, 1]


@to("burst when it has built up")
def _(ruleset, text):
    bursts = [losses(marked(ruleset, text, marks), "enemy_hp", 2) for marks in (3, 4)]
    assert bursts == [[0, 0], [15, 0]]


# Intents and traits


@to("wind up")
def _(ruleset, text):
    position = table(ruleset, intents=[text, STRIKE])
    assert position.play(*TURN).enemy_block == 8
    assert losses(position, "player_hp", 1) == [8 + 2]


@to("punish a full board")
def _(ruleset, text):
    boards = (slots(), slots(s1="Fan", s2="Fan", s3="Fan"))
    assert [taken(ruleset, intents=[text], slots=it, dice=[IDLE]) for it in boards] == [0, 9]


@to("break your guard")
def _(ruleset, text):
    assert taken(ruleset, intents=[text], player_block=20) == 6


@to("shake off what you gave it")
def _(ruleset, text):
    after = after_a_turn(ruleset, intents=[text], enemy_weak=5, enemy_hp=60)
    assert (after.enemy_weak, after.enemy_hp) == (0, 65)


@to("wear armour")
def _(ruleset, text):
    assert dealt(ruleset, "Deal 5 damage twice.", traits=[text]) == 2 * (5 - 2)


@to("set a clock")
def _(ruleset, text):
    assert losses(table(ruleset, traits=[text], intents=[STRIKE]), "player_hp", 3) == [8, 9, 10]


@to("punish a habit")
def _(ruleset, text):
    """The Block is there in time to stop that turn's card."""
    purse = {"braziers": {"energy": 2}, "wells": {"wells": {"vayu": 1}}}[ruleset]
    reroll = {"braziers": "reroll", "wells": "reroll vayu"}[ruleset]
    position = table(ruleset, "Deal 5 damage.", traits=[text], **purse)
    assert position.play("roll", reroll, "end").enemy_hp == 70 - (5 - 3)
    assert dealt(ruleset, "Deal 5 damage.", traits=[text]) == 5


@to("rally once")
def _(ruleset, text):
    position = table(ruleset, "Deal 10 damage. Stays.", traits=[text], enemy_hp=28)
    assert losses(position, "enemy_hp", 4) == [10, 10 - 20, 10, 10]
