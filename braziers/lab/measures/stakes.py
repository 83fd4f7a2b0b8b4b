"""Checking by experiment what the learner rates a decision to be worth.

The learner seldom tries the moves that it rates badly, so training may never correct those ratings.
"""

from dataclasses import replace

from braziers.bots.bot import Bot, with_same_training
from braziers.sim.chances import Chances
from braziers.sim.options import RunOptions
from braziers.sim.run import Run, play, sample_of
from braziers.stats.calibration import scale_between
from braziers.stats.estimate import Estimate

MOST_CHECKED = 20_000
"""The most fights to play again. With more, the luck of training is most of an interval."""
ALONE = RunOptions(threads=1, progress=False)


def fights_to_check(bot: Bot, fights: int) -> int:
    """How many fights `stake_scale` plays for a run of this many."""
    return min(fights, MOST_CHECKED) * (1 if bot == with_same_training(bot, "learner") else 2)


def stake_scale(run: Run, options: RunOptions = ALONE) -> Estimate:
    """The fights that random moves really lost, divided by those that the learner forecast.

    The learner plays the same dice again, with up to one move of each fight at random.
    """
    sample = sample_of(run)
    if sample.stake_scale is not None:
        return sample.stake_scale
    learner = with_same_training(run.bot, "learner")
    job = replace(sample.job, bot=learner, table=False)
    count = min(run.fights, MOST_CHECKED)
    sample.job.check_rules()

    def played(makes_test_moves: bool) -> Chances:
        batch, _ = play(replace(job, makes_test_moves=makes_test_moves), range(count), options)
        return Chances.joined(batch.chances)

    best = Chances.joined(sample.batch.chances) if run.bot == learner else played(False)
    tested = played(True)
    lost = best.won[:count].astype(float) - tested.won
    sample.stake_scale = scale_between(tested.risked.astype(float), lost)
    return sample.stake_scale
