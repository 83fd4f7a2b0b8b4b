"""One network's self-play, a few stages at a time. It goes the same on any thread or worker."""

from typing import NamedTuple

import numpy as np

from braziers.bots.learner.network import MOST_COUNTED, Floats
from braziers.compiler.columns import DECISIONS, OUTCOME, WON
from braziers.core.fight import Fight
from braziers.sim.job import Job, Runner
from braziers.stats.learning import PARTS

FIGHTS_PER_CALL = 50
MOST_EXPLORATION = 0.3
RAREST = 0.01
"""A row's rate is 1 over the root of how often it is used, counting it as at least this often."""


class Stage(NamedTuple):
    fights: range
    most_moves: float
    """It ends early after so many."""
    learning_rate: float
    random_moves: float
    """In a fight, on average."""


class Learnt(NamedTuple):
    """All that a training carries from one stage to the next."""

    network: Floats
    row_uses: Floats
    samples: int = 0
    curve: tuple[tuple[int, int, int], ...] = ()
    """See `Training.curve`."""

    @classmethod
    def starting(cls, network: Floats) -> "Learnt":
        return cls(network, np.zeros(len(network), np.float32))


class Trainer:
    """Trains from the deal, or from a given `position`."""

    def __init__(self, job: Job, learnt: Learnt, position: Fight | None = None) -> None:
        self.network, self.curve = learnt.network.copy(), list(learnt.curve)
        self.runner = Runner(job, self.network, position)
        self.learner = learner = self.runner.workspace["learner"]
        self.uses, self.rates = (
            learner[it][: len(self.network)] for it in ("row_uses", "row_rates")
        )
        self.uses[:], learner["samples"] = learnt.row_uses, learnt.samples
        self.fights_done = 0

    def train(self, stages: list[Stage]) -> Learnt:
        for stage in stages:
            self.curve.append(self._play(stage))
        return Learnt(self.network, self.uses.copy(), int(self.learner["samples"]), (*self.curve,))

    def _set_rates(self, stage: Stage, fights: int) -> None:
        """They go by the fights so far."""
        moves = int(self.learner["samples"])
        self.rates[:] = 1 / np.sqrt(self.uses / min(moves, MOST_COUNTED) + RAREST) if moves else 1
        share = stage.random_moves * fights / max(1, moves)
        self.learner["exploration_rate"] = min(MOST_EXPLORATION, share)

    def _play(self, stage: Stage) -> tuple[int, int, int]:
        learner, done = self.learner, self.fights_done
        learner["learning_rate"], learner["opening_total"] = stage.learning_rate, 0
        fights = wins = moves = 0
        while fights < len(stage.fights) and moves < stage.most_moves and not self.runner.halted:
            self._set_rates(stage, fights + sum(each[0] for each in self.curve))
            count = min(FIGHTS_PER_CALL, len(stage.fights) - fights)
            rows = self.runner.play(stage.fights[fights], count)
            fights += count
            wins += int((rows[:, OUTCOME] == WON).sum())
            moves += int(rows[:, DECISIONS].sum())
            self.fights_done = done + fights
        self.fights_done = done + len(stage.fights)
        return fights, wins, round(PARTS * float(learner["opening_total"]))
