"""Compiled, text plays as it does interpreted, and runs count what it does."""

from collections import Counter

import pytest

import braziers as bz
from braziers.compiler.kernel_types import CompiledFight
from braziers.compiler.kernels import kernels_for
from braziers.compiler.records import blank, fill
from braziers.core.program import ENEMY
from braziers.design.design import unwarned
from braziers.limits import MAX_CARDS, MAX_HOUSE_RULES, MAX_INTENTS, MAX_STATUSES, MAX_TRAITS
from braziers.sim.job import Job, Runner
from braziers.sim.run import caveats_of
from tests.rules.text_support import named
from tests.sim.support import everything, simulate
from tests.sim.test_bots import READS_COMPILED, reads_everything
from tests.sim.test_same_rules import contents, interpreted
from tests.support import post, with_text
from tests.text.generator import random_design


def assert_plays_as_interpreted(design, bot, seed, fights):
    runner = Runner(Job(design, bot, seed, table=False))
    for index in range(fights):
        runner.play(index, 1)
        expected = blank(CompiledFight, design.ruleset)
        fill(expected, 0, interpreted(runner.referee, bot, seed, index))
        assert contents(runner.workspace["fight"]) == contents(expected[0])


@pytest.mark.parametrize(("player", "fights"), [("random", 2), ("greedy", 1)])
def test_fights_on_random_text_reach_the_same_final_states(ruleset, player, fights):
    for number in range(40):
        design = random_design(number, ruleset, turn_limit=10)
        bot = bz.Bot(player, forbid=list(bz.mechanics(design))[-1] if number % 4 == 0 else ())
        assert_plays_as_interpreted(design, bot, number, fights)


def test_greedy_ends_its_turns_however_rich_text_makes_it(ruleset):
    stocks = ["energy"] if ruleset == "braziers" else ["Agni", "Jal", "Vayu"]
    gains = ", ".join(f"gain 999 {stock}" for stock in stocks)
    house = [f"{when}, {gains}." for when in ("At the start of the turn", "When you roll")]
    rich = bz.Design(ruleset, house_rules=named("Rule", house), enemy=post(hp=99_999))
    for design in (rich, *(random_design(number, ruleset) for number in range(40))):
        table = simulate(design, 20, bot="greedy").table
        assert (table["decisions"] / table["turns"]).max() < 250


def test_damage_goes_to_the_source_that_the_log_names(ruleset):
    for number in range(6):
        design = random_design(number, ruleset, turn_limit=8)
        run, by_source = simulate(design, 3, bot="random"), Counter()
        for entry in (entry for index in range(run.fights) for entry in run.game(index).log):
            if entry.kind == "EnemyHurt" or (entry.kind == "LostHp" and entry.event.side == ENEMY):
                by_source[entry.source] += entry.event.damage
        assert run.damage["total"].sum() == by_source.total()
        assert run.cards["damage"].to_list() == [by_source[card.name] for card in design.cards]
        for column, meaning, total in run.damage["column", "meaning", "total"].rows():
            if meaning.endswith(")") and not column.startswith("damage_card_"):
                assert total == by_source[meaning.rpartition(" (")[0]]


def poisoned(ruleset):
    """No card, and 3 + 2 + 1 of Poison and one Jab in the three turns that it lasts."""
    house_rules = [
        {"name": "Venom", "does": "At the start of the fight, apply 3 Poison."},
        {"name": "Jab", "does": "Once a fight, you may deal 4 damage."},
        {"name": "Idle", "does": "When a card is exhausted, heal 1."},
    ]
    rules = {"turn_limit": 3} | ({"element_die": ["jal"]} if ruleset == "wells" else {})
    return bz.Design(ruleset, cards=[], enemy=post(hp=10), house_rules=house_rules, rules=rules)


def test_a_run_counts_each_source_and_each_sentence(ruleset):
    run = simulate(poisoned(ruleset), 10, bot="greedy")
    dealt = {meaning: mean for meaning, mean in run.damage["meaning", "mean"].rows() if mean}
    assert dealt == {"Jab (house rule)": 4, "Poison (status)": 6}
    ran = dict(run.sentences["name", "per_fight"].rows())
    assert ran == {"Venom": 1, "Jab": 1, "Idle": 0, "Poison": 3}
    assert (run.wins, run.event_limit_met) == (10, 0)
    assert simulate(run.design, 10, bot=bz.Bot("greedy", forbid="use jab")).wins == 0


def test_the_report_covers_text_and_lists_what_never_ran():
    design = poisoned("braziers").with_trait("Hide", "When the enemy is hit, gain 1 Block.")
    report = bz.report(design, bot="greedy", fights=200, expert_fights=0, seed=1, progress=False)
    worth = {
        (kind, name): value for kind, name, value in report.table["kind", "name", "effect"].rows()
    }
    wanted = {("mechanic", "use jab"): 1, ("house rule", "Venom"): 1, ("status", "Poison"): 1}
    assert worth.items() >= (wanted | {("house rule", "Idle"): 0, ("trait", "Hide"): 0}).items()
    assert ("house rule", "Jab") not in worth
    assert report.never_ran == ["Idle, sentence 1"]
    assert "never ran: Idle, “When a card is exhausted, heal 1”." in report.sections.text.sentence
    assert report.sections.text.chart().to_dict()


def test_the_report_names_text_that_runs_and_changes_no_fight():
    """Block gained after the enemy's only hit is gone before the next. Energy buys more moves."""
    design = bz.Design(
        "braziers",
        enemy=post({"damage": 8, "does": "Lose all Block."}),
        cards=[{"name": "Jab", "element": "agni", "copies": 8, "does": "Deal 4 damage. Heal 1."}],
        house_rules=[
            {"name": "Soften", "does": "When you roll, heal 1. When you are hit, gain 3 Block."},
            {"name": "Spare", "does": "When you roll, gain 1 energy."},
            {"name": "Idle", "does": "While it is turn 29 or later, you deal 1 more damage."},
        ],
    )
    report = bz.report(design, bot="greedy", fights=30, expert_fights=0, seed=1, progress=False)
    assert report.changes_nothing == ["Strike, sentence 1", "Soften, sentence 2"]
    assert ("house rule: Soften, sentence 2", "changes nothing", False) in report.findings
    assert "changed no fight: Strike, sentence 1; Soften, sentence 2." in report.sentence
    said = "Soften, “When you are hit, gain 3 Block”, changes nothing: 30 fights in which it ran"
    assert said in report.sections.text.sentence


def test_a_run_says_in_how_many_fights_the_event_limit_was_met(ruleset):
    house = ["When you roll 1, lose 1 HP.", "When you lose HP, heal 1 and lose 1 HP."]
    rules = {"turn_limit": 1} | ({"reroll_limit": 0} if ruleset == "wells" else {})
    design = bz.Design(
        ruleset, cards=[], enemy=post({}), house_rules=named("R", house), rules=rules
    )
    run = simulate(design, 30, bot="greedy")
    games = [run.game(index) for index in range(run.fights)]
    met = [any(entry.kind == "LimitMet" for entry in game.log) for game in games]
    assert 0 < run.event_limit_met == sum(met) < 30
    assert run.table["event_limit_met"].to_list() == met
    (caveat,) = caveats_of(run)
    assert (caveat.kind, caveat.sentence in repr(run)) == ("event limit", True)


def test_a_users_bot_reads_and_plays_text_the_same_in_python_and_compiled(ruleset):
    design = with_text(ruleset)
    plain, quick = (simulate(design, 12, bot=bot) for bot in (reads_everything, READS_COMPILED))
    assert everything(plain) == everything(quick)
    assert plain.sentences.filter(name="Offering")["ran"].item() > 0


def test_the_view_shows_statuses_in_the_designs_order(ruleset):
    seen = []
    simulate(poisoned(ruleset), 1, bot=lambda view, moves: seen.append((view, moves)) or moves[-1])
    (view, moves), (later, _) = seen[:2]
    assert (view.player_statuses, view.enemy_statuses, view.used) == ([0], [3], 0)
    assert (moves[-1], moves[-1].verb, moves[-1].rule, later.used) == ("use Jab", "use", 0, 0b10)


def test_a_changed_text_compiles_nothing(ruleset):
    simulate(ruleset, 1)
    kernels = kernels_for(ruleset)
    loaded = dict(kernels._loaded)
    simulate(with_text(ruleset), 1, bot="greedy")
    assert kernels_for(ruleset) is kernels
    assert kernels._loaded == loaded


def test_a_design_at_every_limit_plays_the_same_compiled(ruleset):
    marks = [f"Mark{first}{second}" for first in "abcd" for second in "efghijkl"]
    hears = "When you roll, apply 1 Strength, apply 1 Poison, gain 1 Regen and gain 1 Thorns."
    cards = [
        {"name": f"Card {at}", "element": "agni", "damage": 1, "block": 1, "weak": 1, "draw": 1}
        | {"does": f"When a card resolves, gain 1 {marks[at % MAX_STATUSES]}. " * 7}
        for at in range(MAX_CARDS)
    ]
    intents = [{"damage": 1, "does": "Apply 1 Vulnerable."}] * MAX_INTENTS
    traits = named("Trait", ["Once a turn, when you are hit, gain 1 Block."] * MAX_TRAITS)
    moves = ["Once a turn, you may discard a card to draw a card."] * (MAX_HOUSE_RULES - 1)
    design = unwarned(
        ruleset,
        rules={"opening_hand": MAX_CARDS, "hand_limit": MAX_CARDS, "turn_limit": 1},
        cards=cards,
        enemy=post(*intents) | {"traits": traits, "order": "random"},
        statuses=[{"name": name, "does": "Deal 1 more damage."} for name in marks],
        house_rules=named("Rule", [hears, *moves]),
    )
    assert_plays_as_interpreted(design, bz.Bot("greedy"), 1, fights=1)
