"""Make the weights that the learner starts from: python -m tools.train_learner RULESET [FIGHTS]

It plays a few fights of one design after another, most of them near the default, and adds what
it learns of each to the weights that they all share. The result is the mean of those weights
over the last part of the run.
"""

import random
import sys

import numpy as np

from braziers.bots.bot import Bot
from braziers.bots.learner.features import KNOTS
from braziers.bots.learner.layout import NetworkLayout, SharedWeights
from braziers.bots.learner.network import Floats
from braziers.bots.learner.pretrained import WEIGHTS_FOLDER, random_weights
from braziers.bots.learner_state import HIDDEN_UNITS
from braziers.design import Design
from braziers.play.referee import Referee
from braziers.sim.job import Job
from braziers.sim.training import Trainer
from tools.nearby_designs import random_design, with_every_status

FIGHTS = 2_000_000
FIGHTS_PER_DESIGN = 400
FIRST_LEARNING_RATE, LAST_LEARNING_RATE = 0.016, 0.006
AVERAGED_SHARE, AVERAGED_EVERY = 0.15, 3
"""The mean is over this last share of the designs, taking one in so many."""
REPORTED_EVERY = 250
RIDGE = 2.0
"""It keeps a descriptor that few cards or designs have from taking all that one of them learns."""


def add_change(weights: SharedWeights, layout: NetworkLayout, change: Floats) -> None:
    """Make about the least change to the shared weights that gives this one to a network."""
    first = 0
    for name, (rows, descriptors) in layout.blocks.items():
        part = change[first : first + rows]
        first += rows
        if descriptors is not None:
            gram = descriptors @ descriptors.T + RIDGE * np.eye(rows)
            part = descriptors.T @ np.linalg.solve(gram, part)
        if name in weights:
            weights[name] += part


def initial_weights(ruleset: str) -> SharedWeights:
    """Random weights, and zeros for the built-in statuses, whose blocks are named "Poison, 0"."""
    weights = random_weights(NetworkLayout(Referee(Design(ruleset))))
    for name in NetworkLayout(Referee(with_every_status(ruleset))).blocks:
        if ", " in name:
            weights[name] = np.zeros((KNOTS, HIDDEN_UNITS), np.float32)
    return weights


def pretrained(ruleset: str, fights: int) -> SharedWeights:
    generator, designs = random.Random(0), fights // FIGHTS_PER_DESIGN
    initial, weights = initial_weights(ruleset), initial_weights(ruleset)
    totals, averaged = {name: np.zeros(rows.shape) for name, rows in weights.items()}, 0
    default_win_rates: list[float] = []
    for number in range(designs):
        design = random_design(ruleset, generator)
        layout = NetworkLayout(Referee(design))
        start = layout.network(weights)
        trainer = Trainer(Job(design, Bot("learner"), seed=number, table=False), start)
        rate = FIRST_LEARNING_RATE + (LAST_LEARNING_RATE - FIRST_LEARNING_RATE) * number / designs
        wins, _ = trainer.train(0, FIGHTS_PER_DESIGN, rate)
        add_change(weights, layout, trainer.network - start)
        if number >= (1 - AVERAGED_SHARE) * designs and number % AVERAGED_EVERY == 0:
            totals = {name: totals[name] + rows for name, rows in weights.items()}
            averaged += 1
        if design == Design(ruleset):
            default_win_rates.append(wins / FIGHTS_PER_DESIGN)
        if (number + 1) % REPORTED_EVERY == 0:
            played, win_rate = (number + 1) * FIGHTS_PER_DESIGN, np.mean(default_win_rates)
            print(f"{played:,} fights: it wins {win_rate:.1%} of the default's")
            default_win_rates.clear()
    means = {}
    for name, rows in weights.items():
        was_trained = (rows != initial[name]).any(axis=1, keepdims=True)
        means[name] = np.where(was_trained, totals[name] / averaged, 0).astype(np.float32)
    return means


def main(ruleset: str, fights: str = str(FIGHTS)) -> None:
    weights = pretrained(ruleset, int(fights))
    halves = {name: rows.astype(np.float16) for name, rows in weights.items()}
    np.savez_compressed(WEIGHTS_FOLDER / f"{ruleset}.npz", allow_pickle=False, **halves)


if __name__ == "__main__":
    main(*sys.argv[1:])
