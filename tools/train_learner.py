"""Train the shipped weights further: python -m tools.train_learner RULESET [FIGHTS]

It plays a few fights of one design after another, and adds what it learns of each to the weights
that they all share. The result is the mean of those weights over the last part of the run. It then
makes the default design's trainings, which is all that it does with 0 fights.
"""

import random
import sys

import numpy as np

from braziers.bots.bot import Bot
from braziers.bots.learner.layout import NetworkLayout, SharedWeights
from braziers.bots.learner.network import Floats
from braziers.bots.learner.pretrained import WEIGHTS_FOLDER, shipped_weights
from braziers.bots.learner_state import HIDDEN_UNITS
from braziers.design import Design
from braziers.play.referee import Referee
from braziers.sim.job import Job
from braziers.sim.kept_trainings import packed, rules_digest, shipped_path
from braziers.sim.options import RunOptions
from braziers.sim.trainer import Learnt, Stage, Trainer
from braziers.sim.training import MOVES_A_FIGHT, Trainings
from tools.nearby_designs import random_design, with_every_status

FIGHTS = 2_000_000
FIGHTS_PER_DESIGN = 400
FIRST_LEARNING_RATE, LAST_LEARNING_RATE = 0.004, 0.0008
RANDOM_MOVES = 0.7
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


def starting_weights(ruleset: str) -> SharedWeights:
    """The shipped weights, or random ones. A block that they lack starts at 0.

    Blocks whose meaning depends on the design, such as its own counters, are left out.
    """
    weights = {name: rows.copy() for name, rows in shipped_weights(ruleset).items()}
    for name, (rows, descriptors) in NetworkLayout(
        Referee(with_every_status(ruleset))
    ).blocks.items():
        size = rows if descriptors is None else descriptors.shape[1]
        if "waiting." not in name and len(weights.get(name, ())) != size:
            weights[name] = np.zeros((size, HIDDEN_UNITS), np.float32)
    return weights


def pretrained(ruleset: str, fights: int) -> SharedWeights:
    generator, designs = random.Random(0), fights // FIGHTS_PER_DESIGN
    weights = starting_weights(ruleset)
    totals, averaged = {name: np.zeros(rows.shape) for name, rows in weights.items()}, 0
    default_wins: list[int] = []
    for number in range(designs):
        design = random_design(ruleset, generator)
        layout = NetworkLayout(Referee(design))
        start = layout.network(weights)
        trainer = Trainer(Job(design, Bot("learner"), number, table=False), Learnt.starting(start))
        rate = FIRST_LEARNING_RATE + (LAST_LEARNING_RATE - FIRST_LEARNING_RATE) * number / designs
        stage = Stage(
            range(FIGHTS_PER_DESIGN), MOVES_A_FIGHT * FIGHTS_PER_DESIGN, rate, RANDOM_MOVES
        )
        learnt = trainer.train([stage])
        add_change(weights, layout, learnt.network - start)
        if number >= (1 - AVERAGED_SHARE) * designs and number % AVERAGED_EVERY == 0:
            totals = {name: totals[name] + rows for name, rows in weights.items()}
            averaged += 1
        if design == Design(ruleset):
            default_wins.append(learnt.curve[0][1])
        if (number + 1) % REPORTED_EVERY == 0:
            played, win_rate = (
                (number + 1) * FIGHTS_PER_DESIGN,
                np.mean(default_wins) / FIGHTS_PER_DESIGN,
            )
            print(f"{played:,} fights: it wins {win_rate:.1%} of the default's", flush=True)
            default_wins.clear()
    return {name: (total / averaged).astype(np.float32) for name, total in totals.items()}


def main(ruleset: str, fights: str = str(FIGHTS)) -> None:
    if int(fights):
        weights = pretrained(ruleset, int(fights))
        halves = {name: rows.astype(np.float16) for name, rows in weights.items()}
        np.savez_compressed(WEIGHTS_FOLDER / f"{ruleset}.npz", allow_pickle=False, **halves)
        shipped_weights.cache_clear()
    default = Trainings(Job(Design(ruleset), Bot("learner"), seed=0, table=False))
    training = default.run(RunOptions(progress=False))
    shipped_path(ruleset).write_bytes(packed(training, rules_digest(ruleset)))


if __name__ == "__main__":
    main(*sys.argv[1:])
