"""Checking by experiment what the learner rates a decision to be worth.

It seldom tries the moves that it thinks bad, so it can be wrong about them for ever.
"""

from dataclasses import replace

from braziers.bots.bot import Bot, with_same_training
from braziers.sim.chances import Chances
from braziers.sim.options import RunOptions
from braziers.sim.run import Run, play, sample_of
from braziers.stats.calibration import scale_between
from braziers.stats.estimate import Estimate

MOST_CHECKED = 20_000
"""Fights. Beyond these, the luck of training is most of an interval."""
ALONE = RunOptions(threads=1, progress=False)


def fights_to_check(bot: Bot, fights: int) -> int:
    """Those that `stake_scale` plays for a run of so many."""
    return min(fights, MOST_CHECKED) * (1 if bot == with_same_training(bot, "learner") else 2)


def stake_scale(run: Run, options: RunOptions = ALONE) -> Estimate:
    """The fights that random moves lost, over those that the learner said they would.

    The learner plays the same dice again, with up to one move of each fight at random.
    """
    sample = sample_of(run)
    if sample.stake_scale is not None:
        return sample.stake_scale
    learner = with_same_training(run.bot, "learner")
    job, count = (
        replace(sample.job, bot=learner, table=False),
        min(run.fights, MOST_CHECKED),
    )
    sample.job.check_rules()

    def played(makes_test_moves: bool) -> Chances:
        batch, _ = play(replace(job, makes_test_moves=makes_test_moves), range(count), options)
        return Chances.joined(batch.chances)

    best = Chances.joined(sample.batch.chances) if run.bot == learner else played(False)
    tested = played(True)
    lost = best.won[:count].astype(float) - tested.won
    sample.stake_scale = scale_between(tested.risked.astype(float), lost)
    return sample.stake_scale
