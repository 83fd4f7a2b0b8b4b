"""Compiled and interpreted, the rules play the same fights and count the same things."""

from collections import Counter

import numpy as np
import pytest

import braziers as bz
from braziers.bots.random import quick_word
from braziers.bots.users.python import open_actions
from braziers.compiler.kernel_types import CompiledFight
from braziers.compiler.records import blank, fill
from braziers.core.dice import next_roll
from braziers.core.fight import is_over
from braziers.core.streams import below
from braziers.sim.bins import BINS, bin_of, bin_values
from braziers.sim.fight_loop import fight_keys
from braziers.sim.job import Job, Runner
from tests.sim.support import counted_from_the_log, simulate
from tests.support import random_design

LASTING = ("which", "first_turn", "last_turn", "copies")


def interpreted(referee, bot, seed, index):
    """The fight as plain Python plays it, choosing among the referee's own legal moves."""
    fight_seed, bot_key = fight_keys(seed, index)
    fight, decisions = referee.opening(fight_seed), 0
    while not is_over(fight):
        actions = open_actions(referee, fight, bot)
        if bot.name == "random":
            action = actions[below(quick_word(bot_key, decisions), len(actions))]
        else:
            action = max(actions, key=lambda each: referee.ruleset.simulation.score(fight, each))
        referee.ruleset.play(fight, action, next_roll(fight))
        decisions += 1
    return fight


def contents(record):
    piles = [record[name] for name in ("hand", "draw_pile", "discard_pile", "exhausted")]
    return [
        record["scalars"].tolist(),
        record["text_words"].tolist(),
        record["memory_words"].tolist(),
        *(record["lasting"][key][: record["lasting"]["size"]].tolist() for key in LASTING),
        record["picks"]["cards"][: record["picks"]["size"]].tolist(),
        *(p["cards"][: p["size"]].tolist() for p in piles),
    ]


@pytest.mark.parametrize(("player", "fights"), [("random", 7), ("greedy", 3)])
def test_fights_on_random_designs_reach_the_same_final_states(ruleset, player, fights):
    mechanics = list(bz.mechanics(ruleset))
    for number in range(120):
        forbid = mechanics[number % len(mechanics)] if number % 5 == 0 else ()
        bot, seed = bz.Bot(player, forbid=forbid), 2**63 - 1 - number
        runner = Runner(Job(random_design(ruleset, number), bot, seed, table=False))
        for index in range(fights):
            runner.play(index, 1)
            expected = blank(CompiledFight, ruleset)
            fill(expected, 0, interpreted(runner.referee, bot, seed, index))
            assert contents(runner.workspace["fight"]) == contents(expected[0])


@pytest.mark.parametrize("number", [None, *range(12)])
def test_a_runs_tallies_are_what_its_games_logs_say(ruleset, number):
    design = bz.load(ruleset) if number is None else random_design(ruleset, number)
    run = simulate(design, 30 if number is None else 6, bot="random" if number else "greedy")
    games = [run.game(index) for index in range(run.fights)]
    assert run.table.drop("fight").to_dicts() == [counted_from_the_log(game) for game in games]

    deeds, damage, card = Counter(), Counter(), None
    for entry in (entry for game in games for entry in game.log):
        if entry.kind in ("Placed", "Resolved", "Fired"):
            card = design.cards[entry.event.card].name
            deeds[card, entry.event.slot + 1, entry.kind == "Placed"] += 1
        elif entry.kind == "Detonated":
            card = None
        elif entry.kind == "EnemyHurt":
            damage[card] += entry.event.damage
    for name, slot, placed, fired in run.placements.rows():
        assert (placed, fired) == (deeds[name, slot, True], deeds[name, slot, False])
    assert run.cards["damage"].to_list() == [damage[each.name] for each in design.cards]

    turns = [game.turns for game in games]
    for band in run.bands.to_dicts():
        if band["turn"] and band["measure"] != "income":
            at = band["turn"] - 1
            values = [rows[at][band["measure"]] for rows in turns if len(rows) > at]
            assert (band["fights"], band["mean"]) == (len(values), pytest.approx(np.mean(values)))
            for name, percent in [("p10", 10), ("median", 50), ("p90", 90)]:
                exact = np.percentile(values, percent, method="inverted_cdf")
                assert exact * 31 / 32 <= band[name] <= exact


def test_the_random_bots_choices_are_even_and_say_nothing_of_the_next():
    sides, fights = 6, 600
    pairs = Counter(
        tuple(below(quick_word(fight_keys(1, fight)[1], move + step), sides) for step in (0, 1))
        for fight in range(fights)
        for move in range(0, 2 * sides * sides, 2)
    )
    chi_square = sum((count - fights) ** 2 / fights for count in pairs.values())
    assert len(pairs) == sides * sides
    assert chi_square < 66.6  # The 99.9% point, with 35 degrees of freedom.


def test_a_bin_stands_for_a_value_at_most_one_part_in_32_below():
    least = bin_values(BINS)
    assert [least[bin_of(value)] for value in range(256)] == list(range(256))
    for value in [*range(256, 3000), 99_999, 10**9, 10**12]:
        assert value * 31 / 32 < least[bin_of(value)] <= value


def test_the_largest_design_neither_overflows_nor_crashes(ruleset):
    big = {"damage": 999, "block": 999, "weak": 999, "draw": 999}
    cards = [{"name": f"C{n}", "element": "agni", **big} for n in range(119)]
    enemy = {"hp": 99_999, "growth": 0, "intents": [{"name": "Wall", "block": 999}]}
    design = bz.load(ruleset).replace(
        cards=[*cards, {"name": "Shunya", "element": "akasha", "copies": 1}],
        enemy=enemy,
        **{"player_hp": 99_999, "turn_limit": 500, "opening_hand": 120, "hand_limit": 120},
    )
    run = simulate(design, 3, bot="random")
    assert run.table.drop("fight").row(0, named=True) == counted_from_the_log(run.game(0))
