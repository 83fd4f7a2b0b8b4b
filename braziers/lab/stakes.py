"""Checking by experiment what the learner rates a decision to be worth.

It seldom tries the moves that it thinks bad, so it can be wrong about them for ever.
"""

from dataclasses import replace
from typing import Any

from braziers.bots.bot import Bot
from braziers.sim.chances import Chances
from braziers.sim.run import Run, play
from braziers.stats.calibration import scale_between
from braziers.stats.estimate import Estimate

MOST_CHECKED = 20_000
"""Fights. Beyond these, the luck of training is most of an interval."""
ALONE: dict[str, Any] = {"threads": 1, "client": None, "progress": False, "stop": None}


def fights_to_check(bot: Bot, fights: int) -> int:
    """Those that `stake_scale` plays for a run of so many."""
    return min(fights, MOST_CHECKED) * (1 if bot == bot._sharing_trainings("learner") else 2)


def stake_scale(run: Run, **options: Any) -> Estimate:
    """The fights that random moves lost, over those that the learner said they would.

    The learner plays the same dice again, with up to one move of each fight at random.
    """
    if run._stake_scale is not None:
        return run._stake_scale
    learner = run.bot._sharing_trainings("learner")
    job, count = replace(run._job, bot=learner, table=False), min(run.fights, MOST_CHECKED)
    run._job.check_rules()

    def played(strays: bool) -> Chances:
        batch, _ = play(replace(job, makes_test_moves=strays), range(count), **ALONE | options)
        return Chances.joined(batch.chances)

    best = Chances.joined(run._batch.chances) if run.bot == learner else played(strays=False)
    strayed = played(strays=True)
    lost = best.won[:count].astype(float) - strayed.won
    run._stake_scale = scale_between(strayed.risked.astype(float), lost)
    return run._stake_scale
