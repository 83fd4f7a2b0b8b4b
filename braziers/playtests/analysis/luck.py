"""The bots on each person's own dice, and on any dice, which tells bad luck from bad play."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np

from braziers.bots.bot import Bot
from braziers.compiler.columns import OUTCOME, TURNS
from braziers.playtests.analysis.fights import PlayedFight
from braziers.playtests.analysis.judge import Judge
from braziers.playtests.analysis.telling import telling
from braziers.sim.job import TRAININGS
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, Z
from braziers.stats.learning import allowing
from braziers.stats.players import wilson

ALL_PLAYS, FEWEST_PLAYS, MOST_PLAYS = 8_000, 8, 200
"""How often `casual` plays people's seeds: about this many in all, and the bounds for each."""
DEALS, REPEATS = 100, 8
"""The seeds, and the plays of each, that measure the correlation between fights on one seed."""


class OnDice(NamedTuple):
    """How often each bot wins on one fight's dice. The learner plays once with each training."""

    casual: float
    learner: float
    plays: int
    """How many times `casual` played them."""


class Baselines(NamedTuple):
    """The bots' runs of one design, on any dice."""

    casual: Run
    learner: Run
    group: Run | None

    @property
    def win_rates(self) -> list[Estimate | None]:
        return [telling(run.win_rate, 1) if run else None for run in self]


class Luck(NamedTuple):
    """One player's win rate is `casual`'s on any dice, plus `luck`, plus `play`."""

    luck: Estimate
    """How much more often `casual` wins on their dice than on any."""
    play: Estimate
    """How much more often they won than `casual` does on their dice."""


def plays_for(fights: Sequence[PlayedFight]) -> int:
    deals = len({(fight.design, fight.replay.seed) for fight in fights})
    return min(MOST_PLAYS, max(FEWEST_PLAYS, ALL_PLAYS // deals // TRAININGS * TRAININGS))


def on_own_dice(
    fights: Sequence[PlayedFight], judge: Judge, casual: Bot, plays: int
) -> dict[int, OnDice]:
    """By the fight's row. The fights are all of one design."""
    seeds = {fight.row: fight.replay.seed for fight in fights if fight.has_own_dice}
    if not (distinct := sorted({*seeds.values()})):
        return {}

    def win_rates(bot: Bot, count: int) -> dict[int, float]:
        rows = judge.on_seeds(bot, distinct, count)
        return dict(zip(distinct, (rows[..., OUTCOME] == 0).mean(axis=1).tolist(), strict=True))

    casuals, learners = win_rates(casual, plays), win_rates(judge.job.bot, TRAININGS)
    return {row: OnDice(casuals[seed], learners[seed], plays) for row, seed in seeds.items()}


def seed_correlation(judge: Judge, bot: Bot) -> float:
    """How alike two fights on one seed are: the higher correlation, of their wins or lengths."""
    rows = judge.on_seeds(bot, [judge.job.fight_seed(each) for each in range(DEALS)], REPEATS)
    correlations = [
        1 - values.var(axis=1, ddof=1).mean() / values.var(ddof=1)
        for values in (rows[..., OUTCOME] == 0, rows[..., TURNS])
        if values.var() > 0
    ]
    return float(np.max([0, *correlations]))


def luck_of(
    fights: Sequence[PlayedFight], dice: dict[int, OnDice], baselines: dict[str, Baselines]
) -> Luck | None:
    """From one player's fights. None unless one was finished on its own dice."""
    fights = [fight for fight in fights if fight.counts and fight.row in dice]
    if not fights:
        return None
    own = [dice[fight.row] for fight in fights]
    usual = [baselines[fight.design].casual.win_rate for fight in fights]
    deals = len({(fight.design, fight.replay.seed) for fight in fights})
    expected = wilson(fmean(each.casual for each in own), deals * own[0].plays, Z)
    shift = fmean(each.value for each in usual)
    margin = fmean(each.margin for each in usual) / sqrt(len({each.design for each in fights}))
    won = wilson(fmean(fight.won for fight in fights), len(fights))
    luck = allowing(Estimate(*(each - shift for each in expected)), margin, -1, 1)
    play = allowing(Estimate(*(each - expected.value for each in won)), expected.margin, -1, 1)
    return Luck(telling(luck, 1), telling(play, 1))
