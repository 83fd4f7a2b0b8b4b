"""Make the weights that the learner starts from: python -m tools.train_learner RULESET [FIGHTS]

It plays a few fights of one design after another, most of them near the default, and keeps what
each teaches. The result is the average of the weights over the last part of the run.
"""

import random
import sys

import numpy as np

from braziers.bots.bot import Bot
from braziers.bots.learner.shape import LORE, Lore, Shape, first_lore
from braziers.bots.learner.sight import KNOTS
from braziers.bots.learner.traits import Floats
from braziers.compiler.mind import HIDDEN
from braziers.design import Design
from braziers.play.referee import Referee
from braziers.sim.job import Job
from braziers.sim.training import Pupil
from tools.nearby_designs import some_design, with_every_status

FIGHTS = 2_000_000
VISIT = 400
"""Fights of one design."""
FIRST_RATE, LAST_RATE = 0.016, 0.006
AVERAGED = 0.15
REPORT = 250
RIDGE = 2.0
"""It keeps a trait that few cards or designs have from taking all that one of them teaches."""


def absorb(lore: Lore, shape: Shape, change: Floats) -> None:
    """Make about the least change to the lore that gives this change to the design's network."""
    first = 0
    for name, (rows, traits) in shape.blocks.items():
        part, first = change[first : first + rows], first + rows
        if traits is not None:
            part = traits.T @ np.linalg.solve(traits @ traits.T + RIDGE * np.eye(rows), part)
        if name in lore:
            lore[name] += part


def taught(ruleset: str, fights: int) -> Lore:
    chance, visits = random.Random(0), fights // VISIT
    lore = first_lore(Shape(Referee(Design(ruleset))))
    statuses = Shape(Referee(with_every_status(ruleset))).blocks
    lore |= {name: np.zeros((KNOTS, HIDDEN), np.float32) for name in statuses if ", " in name}
    untaught = {name: rows.copy() for name, rows in lore.items()}
    total, averaged = {name: np.zeros(rows.shape) for name, rows in lore.items()}, 0
    rates: list[float] = []
    for visit in range(visits):
        shape = Shape(Referee(some_design(ruleset, chance)))
        start = shape.network(lore)
        pupil = Pupil(Job(shape.referee.design, Bot("learner"), visit, table=False), start)
        wins, _ = pupil.study(0, VISIT, FIRST_RATE + (LAST_RATE - FIRST_RATE) * visit / visits)
        absorb(lore, shape, pupil.network - start)
        if visit >= (1 - AVERAGED) * visits and visit % 3 == 0:
            total, averaged = {name: total[name] + lore[name] for name in lore}, averaged + 1
        if shape.referee.design == Design(ruleset):
            rates.append(wins / VISIT)
        if visit % REPORT == REPORT - 1:
            print(
                f"{(visit + 1) * VISIT:,} fights: it wins {np.mean(rates):.1%} of the default's",
            )
            rates.clear()
    met = {name: (lore[name] != untaught[name]).any(axis=1, keepdims=True) for name in lore}
    return {name: (met[name] * total[name] / averaged).astype(np.float32) for name in lore}


def main(ruleset: str, fights: str = str(FIGHTS)) -> None:
    lore = taught(ruleset, int(fights))
    LORE.mkdir(exist_ok=True)
    small = {name: rows.astype(np.float16) for name, rows in lore.items()}
    np.savez_compressed(LORE / f"{ruleset}.npz", allow_pickle=False, **small)


if __name__ == "__main__":
    main(*sys.argv[1:])
