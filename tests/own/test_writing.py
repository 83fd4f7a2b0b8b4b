"""What a designer's class means, played as Python."""

import inspect
import pickle
import random
import re
from pathlib import Path

import pytest

import braziers as bz
import braziers.rules
from braziers.design.rulebook import rules_in_words
from braziers.rules import FourBraziers, Ruleset, Wells, check
from braziers.rulesets import ruleset_named
from tests.own import variants
from tests.own.support import STARTER, load_all, loaded

MANUAL = Path(__file__).parents[2] / "docs/reference/own-rules.md"
PLAIN = {"name": "Plain", "element": "agni", "copies": 9, "damage": 10, "block": 4}
IDLE = {"name": "Post", "hp": 100, "intents": [{"name": "Wait"}]}


@pytest.fixture(autouse=True, scope="module")
def _loaded():
    load_all()


def position(ruleset, dice=(), cards=(PLAIN,), house_rules=(), **start):
    scenario = {"ruleset": ruleset, "cards": list(cards), "default_cards": False, "enemy": IDLE}
    start = {"hand": [card["name"] for card in cards for _ in range(2)]} | start
    more = {"start": start, "dice": list(dice), "house_rules": list(house_rules)}
    return bz.Game.from_scenario(scenario | more)


def book(design):
    sections = rules_in_words(bz.load(design))
    return {line["term"]: line["text"] for each in sections for line in each["lines"]}


def test_the_examples_are_as_short_as_promised():
    def lines(kind):
        return len(inspect.getsourcelines(kind)[0])

    assert lines(variants.Widdershins) <= 10
    assert max(lines(variants.KeepADie), lines(variants.OiledBraziers)) < 60
    assert len(STARTER.read_text().splitlines()) < 200


@pytest.mark.parametrize("name", ["embers", "keep-a-die", "oiled-braziers", "offerings"])
def test_each_example_passes_its_check_with_text_on_its_cards(name):
    design = bz.load(name).with_new_card("Fork", "jal", does="Choose one: draw 1; or heal 2.")
    assert check(design, fights=3, compiled=False).fights == 3


@pytest.mark.parametrize("base", ["FourBraziers", "Wells"])
def test_a_variant_that_changes_nothing_plays_as_its_base_does(base):
    built_in = getattr(braziers.rules, base).definition.name
    text = bz.load(f"{built_in}-expansion")
    parts = {key: getattr(text, key) for key in ("cards", "enemy", "statuses", "house_rules")}
    same = bz.Design(loaded(f"class Same({base}): pass"), **parts)
    ours, theirs, chance = bz.Game(same, seed=3), bz.Game(text, seed=3), random.Random(3)
    while theirs.outcome is None:
        assert ours.legal_moves() == theirs.legal_moves()
        theirs.play(chance.choice(theirs.legal_moves()))
        ours.play(theirs.moves[-1])
    assert (ours.state, list(map(str, ours.log))) == (theirs.state, list(map(str, theirs.log)))


def test_a_reversed_wheel_reverses_pairings_swift_neighbours_and_the_rule_book():
    beside = PLAIN | {"name": "Drum", "does": "The card in the next brazier deals 1 more damage."}
    game = position("widdershins", [(4, "agni")], [PLAIN, beside])
    game.play("place Plain 4", "place Plain 3", "place Drum 1")
    assert [slot.charged for slot in game.state.slots] == [False, False, False, True]
    game.play("roll", "end")
    # CHARGE ×1 with the Drum's 1, and then by SWIFT brazier 3, as a RUPTURE ×3.
    assert 100 - game.state.enemy_hp == 11 + 30
    sheets = bz.load("widdershins").sheets().save("sheets.html").read_text("utf-8")
    assert "Agni feeds Prithvi" in sheets
    assert "Prithvi feeds Agni" not in sheets


def test_a_reroll_keeps_the_other_die_and_is_paid_for():
    game = position("keep-a-die", [(1, "jal"), (2, "vayu"), (3, "agni")], energy=3)
    game.play("roll", "keep number")
    assert (game.state.dice, game.state.energy) == ([1, "vayu"], 1)
    game.play("keep element")
    assert game.state.dice == [3, "vayu"]
    with pytest.raises(bz.IllegalMove, match="it needs 1 ⚡ and you have 0"):
        game.play("keep number")


def test_a_resource_is_capped_logged_and_tabled():
    game = position("oiled-braziers", [(1, "agni")], oil={"agni": 3})
    game.play("place Plain 1", "roll", "stoke 1", "end")
    assert 100 - game.state.enemy_hp == 10 * 2 * 2 * 2  # PURE, STRONG and stoked.
    assert (game.state.oil.agni, game.state.stoked) == (1, [False] * 4)
    row = game.turns[0]
    assert [row[f"agni_oil_{flow}"] for flow in ("gained", "lost", "spent")] == [2, 1, 3]
    said = [entry.text for entry in game.log]
    assert {"You stoke Agni.", "You spend 3 Agni Oil (now 1)."} <= set(said)


def test_text_counts_gains_and_pays_a_resource():
    card = PLAIN | {"damage": 0, "does": "Costs 2. Gain 3 Heat. Deal 1 damage for each Heat."}
    game = position("embers", [(1, "jal")], [card], heat=3)
    game.play("place Plain 1")
    assert "place Plain 2" not in game.legal_moves()
    game.play("roll", "end")
    assert game.state.heat == 100 - game.state.enemy_hp == 3 - 2 + 1 + 3


def test_a_cards_state_follows_it_and_is_forgotten_when_it_leaves():
    hop = PLAIN | {"does": "When you roll, move this to the next slot."}
    game = position("embers", [(3, "jal"), (3, "jal")], [hop])
    game.play("place Plain 1", "roll", "end")
    assert game.state.glow == [0, 1, 0, 0]
    game.play("roll", "end")
    assert (100 - game.state.enemy_hp, game.state.glow) == (10 + 3, [0] * 4)


def test_a_variant_can_take_a_card_remove_a_move_and_change_a_default():
    game = position("offerings")
    assert not [move for move in game.legal_moves() if move.startswith("slide")]
    with pytest.raises(bz.IllegalMove, match="Plain is of that element"):
        game.play("offer Plain agni")
    game.play("offer Plain jal")
    assert (game.state.wells.jal, game.state.discard_pile) == (2, ["Plain"])
    assert game.design.rules.jal_cap == 5
    assert book("offerings")["Slide"] == "There is no such move."


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        ("after_place(self, card, slot)", ["place Plain 1"]),
        ("after_roll(self)", ["roll"]),
        ("end_turn(self)", ["roll", "end"]),
        ("start_turn(self)", ["roll", "end"]),
    ],
)
@pytest.mark.parametrize(("deed", "outcome"), [("deal(100)", "won"), ("hurt(50)", "lost")])
def test_damage_from_any_step_ends_the_fight_at_once(step, moves, deed, outcome):
    game = position(loaded(f"class Sudden(Ruleset):\n def {step}: self.{deed}"))
    game.play(*moves)
    assert game.outcome == outcome
    assert [entry.kind for entry in game.log].count("FightEnded") == 1


def test_each_thing_that_a_rule_can_do():
    name = loaded("""
class Doer(Ruleset):
    @move
    def go(self):
        self.fire(0, percent=150, bonus=1)
        self.fire(BLANK), self.discard(BLANK), self.exhaust(0)
        self.slide_card(1, 0)
        self.exhaust(0)
        self.discard(2)
        self.heal(3), self.weaken(2), self.gain_block(1), self.draw_cards(1)
        self.set_dice(3, self.cards_in_hand(AGNI))
        self.log(f"{card_name(self.card_in(3))} waits in {slot_name(3)} for {self.attack()}")
""")
    slots = [{"card": "Plain"}] * 4
    game = position(name, [(1, "jal")], hand=[], draw_pile=["Plain"], slots=slots, player_hp=48)
    game.play("roll", "go")
    state = game.state
    assert (100 - state.enemy_hp, state.player_block) == (16, 7 + 1)
    assert (state.player_hp, state.enemy_weak, state.dice) == (50, 2, [4, "jal"])
    assert [len(state[pile]) for pile in ("hand", "discard_pile", "exhausted")] == [1, 2, 1]
    assert game.log[-1].text == "Plain waits in slot 4 for 0."


def test_a_reroll_by_text_counts_as_a_roll_for_the_ruleset():
    name = loaded("class Rolls(Ruleset):\n def after_roll(self): self.deal(1)")
    again = {"name": "Again", "does": "Once a turn, you may reroll the number die."}
    game = position(name, house_rules=[again])
    game.play("roll", "use Again")
    assert game.state.enemy_hp == 98


def test_a_method_with_no_docstring_tells_players_nothing_of_code():
    quiet = book(loaded("class Quiet(Wells):\n def gust(self): pass"))
    assert quiet == book("wells") | {"Gust": "This ruleset changes that."}
    plain = book(loaded("class Bare(Ruleset):\n k = setting(1)"))
    name = loaded("""class Unsaid(Ruleset):
    def start_turn(self): self.deal(1)
    def after_roll(self): self.deal(1)
    def end_turn(self): self.deal(1)
    @move
    def wave(self): self.deal(1)
""")
    assert book(name) == plain | {
        "End the turn": f"{plain['End the turn']} This ruleset changes that.",
        "Wave": "You may make this move.",
    }


def test_the_rule_book_comes_from_the_docstrings_and_the_designs_numbers():
    lines = book(bz.load("embers").replace(kindle_cost=4, heat_limit=9))
    assert lines["Kindle"] == "Pay 4 Heat to fire a card at once. Only after the roll."
    assert lines["Heat"].endswith("At most: 9.")
    assert "The first roll gives 1 Heat" in lines["Roll"]
    calm = loaded('class Calm(Wells):\n def gust(self):\n  "Vayu: it is kept."')
    assert book(calm)["Vayu"] == "It is kept."


EDITED = """
STEP = {step}

def bigger(amount):
    return amount * STEP

class Edited(Ruleset):
    "{tagline}"
    size = setting({size}, "Damage of a roll")
    other = setting(1, "Another")
    def after_roll(self):
        self.deal(bigger(self.size))
        self.log("{tagline}")
"""


def edit(step=1, size=1, tagline="One."):
    return ruleset_named(loaded(EDITED.format(step=step, size=size, tagline=tagline)))


def dealt_by_a_roll(game):
    game.play("roll")
    return 70 - game.state.enemy_hp


def test_an_edit_reaches_old_designs_and_leaves_old_games_alone():
    edit()
    design = bz.load("edited").replace(other=5)
    earlier = bz.Game(design)
    edit(step=2, size=3)
    assert dealt_by_a_roll(pickle.loads(pickle.dumps(earlier))) == dealt_by_a_roll(earlier) == 1
    later = bz.Game(design)
    assert (dealt_by_a_roll(later), later.design.rules.other) == (2, 5)
    assert later.design != earlier.design
    assert later.design.ruleset == "edited"


def test_a_design_keeps_its_values_when_a_default_is_edited():
    loaded("class Tuned(Ruleset):\n k = setting(2)\n gone = setting(1)")
    designs = [bz.load("tuned").replace(k=k) for k in (2, 3)]
    loaded("class Tuned(Ruleset):\n k = setting(3)\n added = setting(7)")
    moved = [bz.load(each).rules for each in designs]
    assert [(each.k, each.added) for each in moved] == [(2, 7), (3, 7)]
    assert bz.load("tuned").rules.k == 3


def test_a_design_takes_a_class_for_its_ruleset():
    assert bz.Design(edit().state) == bz.load("edited")
    assert bz.Design(Wells) == bz.load("wells")


def test_the_rule_book_has_the_multipliers_that_a_variant_plays_by():
    name = loaded("""class Triple(FourBraziers):
    def multiplier_of(self, pairing):
        return 300 if pairing == 0 else super().multiplier_of(pairing)
""")
    assert [term for term in book(name) if term.startswith("PURE")] == ["PURE ×3"]


def test_the_digest_follows_what_the_rules_do_and_not_what_they_say():
    first = edit().own.digest
    assert edit(size=4, tagline="Two.").own.digest == first
    assert edit(step=2).own.digest != first


def test_the_source_stands_alone_with_its_bases_and_helpers():
    base = EDITED.format(step=2, size=1, tagline="One.")
    loaded(f"{base}\nclass Child(Edited):\n size = 4\nUNUSED = 'secret'")
    own = ruleset_named("child").own
    assert "secret" not in own.source
    Path("alone.py").write_text(own.source)
    braziers.rules.load_rules("alone.py")
    assert ruleset_named("child").own.source == own.source
    assert dealt_by_a_roll(bz.Game("child")) == 8


def test_the_manual_names_every_public_name_and_only_methods_that_exist():
    text = MANUAL.read_text("utf-8")
    assert [name for name in braziers.rules.__all__ if not re.search(rf"\b{name}\b", text)] == []
    parts = re.split(r"^\| (`FourBraziers`|`Wells`|On `self`) \|", text, flags=re.MULTILINE)
    kinds = {"`FourBraziers`": FourBraziers, "`Wells`": Wells, "On `self`": Ruleset}
    for heading, table in zip(parts[1::2], parts[2::2], strict=True):
        cells = "".join(re.findall(r"^\| (.*?) \|", table.partition("\n\n")[0], re.MULTILINE))
        for name, arguments in re.findall(r"`(\w+)\((.*?)\)`", cells):
            taken = list(inspect.signature(getattr(kinds[heading], name)).parameters)[1:]
            assert len(taken) == len(re.findall(r"[a-z_]+", arguments)), name
