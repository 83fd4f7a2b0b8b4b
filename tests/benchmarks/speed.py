"""Decisions a second on one core, against peers timed in the same run.

    pip install open_spiel
    python -m tests.benchmarks.speed

Contestants take turns, and each keeps its best round, in processor time.
"""

import os
import random
import time
from functools import partial

import pyspiel

import braziers as bz
from braziers.core.dice import next_roll
from braziers.core.fight import is_over
from braziers.play.referee import Referee
from braziers.rulesets import RULESETS

ROUNDS = 5
PIG = pyspiel.load_game("pig")


def pig_decisions_a_game(games=2000):
    """The players' moves in a random game. Rolls of the die are no decisions, here or in ours."""
    chance, decisions = random.Random(1), 0
    for _ in range(games):
        state = PIG.new_initial_state()
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(chance.choice(state.legal_actions()))
    return decisions / games


def pig(decisions_a_game, rollouts=20_000):
    """A search of one simulation runs its evaluator once, all in C++."""
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    pyspiel.MCTSBot(PIG, evaluator, 2, 1, 1000, False, 1, False).mcts_search(
        PIG.new_initial_state()
    )
    return rollouts * decisions_a_game


def simulated(ruleset, bot, fights):
    return bz.simulate(ruleset, bot=bot, fights=fights, seed=1, threads=1, progress=False).decisions


def uncompiled(ruleset, fights=200):
    """The same rules in plain Python, with no log and no statistics."""
    referee, chance, decisions = Referee(bz.load(ruleset)), random.Random(1), 0
    for seed in range(fights):
        fight = referee.opening(seed)
        while not is_over(fight):
            action = chance.choice(referee.legal_actions(fight))
            referee.ruleset.play(fight, action, next_roll(fight))
            decisions += 1
    return decisions


def own(view, moves):
    return moves[int(view.luck * len(moves))]


def main():
    contestants = {("Pig", "OpenSpiel"): partial(pig, pig_decisions_a_game())}
    for name in RULESETS:
        contestants |= {
            (name, "random"): partial(simulated, name, "random", 100_000),
            (name, "greedy"): partial(simulated, name, "greedy", 30_000),
            (name, "a user's, compiled"): partial(simulated, name, bz.compiled(own), 50_000),
            (name, "a user's, in Python"): partial(simulated, name, own, 50),
            (name, "uncompiled"): partial(uncompiled, name),
        }
    rates = dict.fromkeys(contestants, 0.0)
    for _ in range(1 + ROUNDS):
        for key, contestant in contestants.items():
            started = time.process_time()
            rates[key] = max(rates[key], contestant() / (time.process_time() - started))
    for (game, player), rate in rates.items():
        ours = rates.get((game, "uncompiled"))
        ratios = f"{rate / rates['Pig', 'OpenSpiel']:6.3f}x Pig"
        ratios += f" {rate / ours:6.1f}x uncompiled" if ours else ""
        print(f"{game:9}{player:20}{rate / 1e6:7.3f} M/s {ratios}")
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
