"""Ordinary Python in a ruleset does what it reads as, or is refused with its line."""

import pickle
import re
from pathlib import Path

import pytest

import braziers as bz
from braziers.frame.actions import Actions
from braziers.frame.named_rules import NAMED, OF_THE_FRAME
from braziers.frame.registry import BY_SOURCE, LOADED
from braziers.rules import FourBraziers, RulesError, Wells, check
from tests.own.support import loaded


def ruleset(body, base="Ruleset", above=""):
    lines = "".join(f"    {line}\n" for line in body.strip().splitlines())
    return loaded(f"{above}\nclass Plain({base}):\n{lines}")


def after_trying(line, base="Ruleset", also="", moves=("try it",), above=""):
    body = f"heat = resource('Heat', start=5)\n{also}\n@move\ndef try_it(self):\n    {line}"
    game = bz.Game(ruleset(body, base, above), seed=1)
    game.play(*moves)
    return game.state


def test_the_manual_names_the_rules_that_the_loader_knows():
    manual = (Path(__file__).parents[2] / "docs/reference/own-rules.md").read_text("utf-8")
    tables = manual.partition("| `FourBraziers` | Is |")[2].partition("The built-in rulesets")[0]
    moves = {move.method for kind in (FourBraziers, Wells) for move in kind.MOVES}
    assert set(re.findall(r"`(\w+)\(", tables)) - moves - {"scale"} == NAMED - OF_THE_FRAME


@pytest.mark.parametrize("kind", [FourBraziers, Wells])
def test_no_built_in_rule_hides_what_a_rule_can_do(kind):
    hooks = {"put_card", "take_effect", "end_turn", "roll"}
    assert {name for name in vars(Actions).keys() & vars(kind) if name[0] != "_"} <= hooks


@pytest.mark.parametrize(
    ("line", "base", "words"),
    [
        ("self.charge(BLANK)", "FourBraziers", "test for those first"),
        ("self.fill(BLANK, 1)", "Wells", "test for those first"),
        ("self.clog(0)", "Wells", "this slot is empty"),
        ("self.resolve(0, False, False)", "FourBraziers", "Use self.fire"),
        ("self.energy -= self.energy", "FourBraziers", "self.refuse_cost"),
        ("self.log('Heat is', self.heat)", "Ruleset", "one f-string"),
        ("game = self", "Ruleset", "named fight"),
        ("Ruleset.end_turn(self)", "Ruleset", "super()"),
    ],
)
def test_a_line_that_would_do_something_else_is_refused(line, base, words):
    with pytest.raises(RulesError, match=re.escape(words)):
        after_trying(line, base)


@pytest.mark.parametrize(
    ("also", "line", "base", "words"),
    [
        ("def settle(self): self.heat += 1", "self.settle()", "Ruleset", "is taken"),
        ("def pay(self, well, n): self.heat -= n", "self.pay(0, 1)", "Wells", "is taken"),
        ("def spend(self): self.heat -= 6", "self.spend()", "Ruleset", "more than you have"),
        ("def bump(self): self.heat += 1", "self.log(f'{self.bump()}')", "Ruleset", "of its own"),
        (
            "@property\ndef price(self): return 1",
            "self.deal(self.price)",
            "Ruleset",
            "plain method",
        ),
    ],
)
def test_so_is_a_helper_that_would(also, line, base, words):
    with pytest.raises(RulesError, match=words):
        after_trying(line, base, also)


def test_a_function_is_given_the_fight_by_that_name():
    cool = "def cool(game):\n    game.heat = 0\n"
    with pytest.raises(RulesError, match="named fight"):
        after_trying("cool(self)", above=cool)
    assert after_trying("cool(self)", above=cool.replace("game", "fight"))["heat"] == 0


def test_two_constants_of_one_name_are_refused():
    above = (
        "def make():\n    BONUS = 10\n    def extra():\n        return BONUS\n    return extra\n"
    )
    with pytest.raises(RulesError, match="two different things"):
        after_trying("self.heat += BONUS + extra()", above=f"{above}extra, BONUS = make(), 1")


def test_a_flag_is_false_from_the_start():
    assert (
        after_trying("self.heat += self.lit is False", also="lit = state(start=False)")["heat"] == 6
    )


def test_nothing_happens_after_a_deadly_hit():
    position = after_trying("self.deal(999); self.hurt(999)")
    assert (position["outcome"], position["player_hp"]) == ("won", 50)


def test_a_resource_starts_within_its_most():
    assert after_trying("pass", also="oil = resource(start=5, most=2)")["oil"] == 2


def test_energy_that_is_taken_at_the_turns_end_is_this_turns():
    also = "def end_turn(self):\n    while self.energy:\n        self.energy -= 1; self.heat += 1"
    position = after_trying("self.energy += 2", "FourBraziers", also, ("roll", "try it", "end"))
    assert (position["heat"], position["energy"]) == (5 + 2, 1)


def test_wells_can_be_filled_in_another_way():
    also = "def fill(self, well, amount): self.wells[well] += amount"
    assert after_trying("self.fill(JAL, 30)", "Wells", also)["wells"]["jal"] == 30


def test_a_cards_state_goes_as_the_card_does():
    line = "self.glow[0] = 7; self.fire(0); self.heat = self.glow[0]"
    name = ruleset(
        f"heat = resource()\nglow = state(per='card')\ndef after_place(self, card, slot): {line}",
        "Wells",
    )
    game = bz.Game(name, seed=1)
    game.play(f"place {game.state['hand'][0]} 1")
    assert game.state["heat"] == 0


def test_a_move_that_is_declared_again_still_rolls():
    kind = LOADED[ruleset("@move\ndef reroll(self): pass", "FourBraziers")].state
    assert kind.MOVES[kind.Verb.REROLL].rolls == FourBraziers.MOVES[kind.Verb.REROLL].rolls != 0


def test_check_finds_a_built_in_move_that_has_become_endless():
    name = ruleset("def reroll(self): pass\ndef refuse_reroll(self): pass", "FourBraziers")
    with pytest.raises(RulesError, match='"reroll" can be made again and again'):
        check(name, fights=5, compiled=False)


def test_the_kept_source_runs_alone():
    name = ruleset(
        "cost = setting(cost)\ndef refuse_place(self, card: int, slot) -> Optional[str]: pass",
        above="from typing import Optional\ncost = 3",
    )
    sent = pickle.dumps(LOADED[name].name)
    BY_SOURCE.clear()
    assert pickle.loads(sent).definition.own.defaults["cost"] == 3


def test_the_digest_sees_words_that_change_a_fight():
    def digest(reason, above=""):
        body = f"def refuse_place(self, card, slot): return {reason}"
        return LOADED[ruleset(body, above=above)].own.digest

    assert digest('"no"') == digest('"never"') != digest('""')
    step = "def after_roll(self): self.deal(MODE == 'easy')"
    with pytest.warns(UserWarning, match="not yet in simulations"):
        modes = {
            LOADED[ruleset(step, above=f"MODE = '{it}'")].own.digest for it in ("easy", "hard")
        }
    assert len(modes) == 2


def test_none_for_a_slot_is_not_compiled_as_slot_0():
    with pytest.warns(UserWarning, match="Use BLANK"):
        ruleset("def refuse_place(self, card, slot):\n    first = None\n    first = slot")
