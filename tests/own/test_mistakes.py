"""A designer's mistake gets their own line, and what to write in its place."""

import re

import pytest

import braziers as bz
from braziers.compiler.kernels import kernels_for
from braziers.core.fight import Fight
from braziers.core.hooks import after_roll
from braziers.frame.registry import LOADED
from braziers.rules import RulesError, check
from braziers.sim.checking import Checker
from tests.own.support import load_all, loaded

HEAD = """class Faulty(Ruleset):
    cost = setting(2, "A price")
    heat = resource("Heat")
    soot = state("Soot", per="slot")
"""


def in_a_step(line):
    return f"{HEAD}    def after_roll(self):\n        {line}\n"


def complaint(use, line, words):
    with pytest.raises(RulesError) as caught:
        use()
    message = str(caught.value)
    assert re.search(rf"rules\.py, line \d+:\n    {re.escape(line.splitlines()[0])}\n", message)
    assert words in message
    assert "numba" not in message.lower()
    return message


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("self.haet += 1", 'Did you mean "heat"?'),
        ("self.heat += cost", "Write self.cost."),
        ("self.deal(LIMIT)", "not defined above the class"),
        ("self.heat = self.heat / 2", "Write //"),
        ("self.deal(self.heat * 1.5)", "x * 150 // 100"),
        ("self.cost += 1", "Declare state"),
        ("self.enemy.hp -= 3", "Use self.deal"),
        ("self.slots[0].card = NO_CARD", "self.discard"),
        ("self.deal(self.player_hp)", "Write self.player.hp."),
        ("self.soot = 1", "self.soot[slot] = 0"),
        ("self.heat[0] += 1", "Leave out the brackets"),
        ("self.heat, self.soot[0] = 1, 2", "one number at a time"),
        ("self.deal(self.heat())", "Leave out the ()"),
        ("self.deal(self.attack)", "self.attack()"),
        ("self.fire()", "self.fire(slot, percent, bonus)"),
        ("self.deal(self.draw_pile.cards[0])", "hidden from the player"),
        ("self.deal(self.dice_key % 2)", "hidden from the player"),
    ],
)
def test_a_line_that_could_never_work_is_refused_as_it_is_loaded(line, words):
    complaint(lambda: loaded(in_a_step(line)), line, words)


@pytest.mark.parametrize(
    ("lines", "at", "words"),
    [
        ("def end_trun(self): pass", 0, 'Did you mean "end_turn"?'),
        ("def stoke(self): pass", 0, "needs @move"),
        ("@move\ndef stoke(self): pass\ndef refuse_stok(self): pass", 2, "refuse_stoke"),
        ("@move\ndef stoke(self): pass\ndef refuse_stoke(self, slot): pass", 2, "(self)"),
        ("@move\ndef heal(self): pass", 1, 'word="heal"'),
        ("def after_place(self): pass", 0, "after_place(self, card, slot)"),
        ("def refuse_end(self): pass", 0, "always allowed"),
        ("def place(self, card, slot): pass", 0, "after_place"),
        ("limit = 3", 0, "limit = setting(3"),
        ("player_hp = -1", 0, "out of range"),
        ("turn = state('A turn')", 0, "is taken"),
        ("rate = setting(1.5, 'A rate')", 0, "percentage"),
        ("oil = resource('Oil', per='slot')", 0, "element"),
        ("def end_turn(self): 'Pay {cots}.'", 0, 'Did you mean "cost"?'),
        ("def end_turn(self: pass", 0, "not Python"),
    ],
)
def test_a_faulty_declaration_is_refused(lines, at, words):
    source = HEAD + "".join(f"    {line}\n" for line in lines.splitlines())
    complaint(lambda: loaded(source), lines.splitlines()[at], words)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import random\n" + in_a_step("self.deal(random.randint(1, 6))"), "All luck comes from"),
        ("TABLE = {1: 2}\n" + in_a_step("self.deal(TABLE[1])"), '"TABLE" is a dict'),
        (HEAD + "    @move\n    def stoke(self, amount): pass", "end in slot, element or card"),
        (HEAD + "    @move('Stoke')\n    def stoke(self, slot): pass", 'as in "Stoke {}"'),
        (HEAD + "    oil = resource('Oil', most='cap')", '"cap", which is no setting'),
        (HEAD + "    heat_lost = resource('More')", 'two columns "heat_lost"'),
        ("class Wells(Ruleset): pass", "built-in"),
        ("class Stuck(FourBraziers): skip = None", "cannot go on without"),
        ("LIMIT = 3", "has no ruleset"),
    ],
)
def test_other_refusals_name_their_cause_and_load_nothing(source, words):
    before = dict(LOADED)
    with pytest.raises(RulesError, match=re.escape(words)):
        loaded(source)
    assert before == LOADED


def test_a_class_with_no_source_says_where_to_write_it():
    with pytest.raises(RulesError, match="cell or in a file"):
        exec("from braziers.rules import Ruleset\nclass Typed(Ruleset): pass", {"__name__": "x"})


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("self.deal(len([slot for slot in SLOTS if slot]))", "Write a for loop"),
        ("self.deal({0: 1}.get(self.turn, 2))", "cannot be used"),
        ("self.deal(sorted(SLOTS)[1])", "sorted() cannot be used"),
        ("self.deal(max(SLOTS, key=abs))", "takes no key="),
        ("mood = 'calm'", "Keep a number or a flag"),
        ("empty = []", "A list cannot be built"),
    ],
)
def test_what_cannot_be_compiled_plays_on_the_board_and_is_explained(line, words):
    with pytest.warns(UserWarning, match="plays on the board, but not yet in simulations"):
        name = loaded(in_a_step(line))
    bz.Game(name).play("roll", "end")
    complaint(lambda: bz.simulate(name, bot="random"), line, words)


def step(fights: list[Fight]) -> None:
    after_roll(fights[0])


def compiled_step(name):
    """Only the designer's step, which compiles in a moment."""
    return kernels_for(name).get(step)


@pytest.mark.parametrize(
    ("lines", "at", "words"),
    [
        ("prices = [1, 2]\n        prices[0] = 3", 1, "cannot be changed"),
        ("self.soot[0] = self.player.mana", 0, 'no "mana"'),
        ("self.soot[0] = 1 if self.turn else SLOTS", 0, "two kinds"),
    ],
)
def test_what_only_the_compiler_finds_is_explained_too(lines, at, words):
    name = loaded(in_a_step(lines))
    complaint(lambda: compiled_step(name), lines.splitlines()[at].strip(), words)


def test_a_rule_that_calls_itself_is_explained():
    source = (
        in_a_step("self.down(3)")
        + "    def down(self, left):\n        if left: self.down(left - 1)"
    )
    name = loaded(source)
    complaint(lambda: bz.simulate(name), "def down(self, left):", "down → down")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("self.soot[self.number] += 1", "A blank die gives BLANK"),
        ("self.deal(6 // self.heat)", "ZeroDivisionError"),
        ("while self.turn: pass", "never ends"),
    ],
)
def test_a_rule_that_fails_in_play_shows_its_line_and_the_check_shows_the_moves(line, words):
    name = loaded(in_a_step(line))
    message = complaint(lambda: check(name, compiled=False), line, words)
    seed, moves = re.search(r"seed=(\d+)\), and call game.play\((.*)\)", message).groups()
    game = bz.Game(name, seed=int(seed))
    complaint(lambda: game.play(*re.findall('"(.+?)"', moves)), line, words)
    assert game.moves == []


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("self.gain_block(1)", 'The move "stoke" can be made again and again'),
        ("self.heat -= self.cost", "spends more than you have"),
        ("pass\n    def refuse_stoke(self): self.soot[0] += 1", "changed the fight"),
        (
            "pass\n    def refuse_stoke(self):\n        pile = self.draw_pile\n"
            "        return 'no' if self.own_moves or pile.cards[0] % 2 else None",
            "hidden from the player",
        ),
    ],
)
def test_the_check_finds_faulty_moves(lines, words):
    name = loaded(f"{HEAD}    @move\n    def stoke(self):\n        {lines}\n")
    with pytest.raises(RulesError, match=words):
        check(name, compiled=False)


def test_the_check_names_a_move_that_it_could_never_make():
    name = loaded(
        f"{HEAD}    @move\n    def stoke(self): pass\n    def refuse_stoke(self): return 'no'"
    )
    assert 'Never made, and so not checked: "stoke"' in repr(check(name, fights=1, compiled=False))


def test_compiled_play_equals_the_boards_and_the_check_would_notice_if_not(monkeypatch):
    load_all()
    design = bz.load("embers").with_new_card("Bellows", "vayu", does="Costs 1. Gain 3 Heat.")
    assert all(check(design, fights=20).moves.values())
    real = Checker.play

    def with_other_glow(self, index):
        fight = real(self, index)
        fight.own[1] += 1
        return fight

    monkeypatch.setattr(Checker, "play", with_other_glow)
    with pytest.raises(RulesError, match="Compiled play differs"):
        check(design, fights=1)
