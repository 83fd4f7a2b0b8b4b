"""The moves that lost most of a win chance.

The best of many noisy ratings looks better than it is. So the learner's ratings only pick the
candidates, and fresh rollouts measure it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import polars as pl

from braziers.advice.ratings import Ratings
from braziers.advice.sampling import sample
from braziers.compiler.legal_moves import unpack
from braziers.play.game import timeline_of
from braziers.playtests.analysis.fights import PlayedFight
from braziers.playtests.analysis.judge import Judge
from braziers.playtests.analysis.tables import PLACE, estimated, frame, place
from braziers.stats.intervals import paired_share, z_for

CANDIDATES, FROM_A_FIGHT, OF_A_KIND = 12, 3, 4
LEAST_REGRET = 0.02
EFFORT = 30_000
"""The moves that are simulated to measure each candidate."""
COLUMNS = PLACE | {"played": str, "better": str, "chance": float, "better_chance": float}


class Candidate(NamedTuple):
    regret: float
    fight: PlayedFight
    at: int
    better: int
    """The learner's move, packed."""


def candidates_in(fight: PlayedFight, ratings: Ratings) -> list[Candidate]:
    regrets = ratings.regrets().mean(axis=1)
    best = np.lexsort((regrets, ratings.positions))[ratings.starts]
    gaps = regrets[ratings.rows_of(fight.moves)] - regrets[best]
    return [
        Candidate(float(gaps[at]), fight, int(at), int(ratings.moves[best[at]]))
        for at in np.argsort(-gaps, kind="stable")[:FROM_A_FIGHT]
        if gaps[at] >= LEAST_REGRET
    ]


def worst(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Only a few of each kind are kept, so that a common mistake does not fill the list."""
    seen, kept = Counter[tuple[int, int]](), []
    for each in sorted(candidates, key=lambda each: -each.regret):
        kind = each.fight.moves[each.at], each.better
        seen[kind] += 1
        if seen[kind] <= OF_A_KIND:
            kept.append(each)
    return kept[:CANDIDATES]


def costliest(candidates: Sequence[Candidate], judges: Mapping[str, Judge]) -> pl.DataFrame:
    """Those that were surely worse than the learner's move. The intervals hold together."""
    tried, rows = worst(candidates), []
    for _, fight, at, better in tried:
        judge, timeline = judges[fight.design], timeline_of(fight.replay.game())
        position, actions = timeline.steps[at].fight, [unpack(fight.moves[at]), unpack(better)]
        theirs, ours = sample(
            timeline,
            position,
            actions,
            effort=EFFORT,
            options=judge.options,
            networks=judge.networks(),
        ).wins
        gained, lost = int((ours & ~theirs).sum()), int((theirs & ~ours).sum())
        cost = paired_share(gained, lost, len(ours), z_for(len(tried)))
        if cost.low > 0:
            words = [judge.referee.in_words(position, action) for action in actions]
            rows.append((*place(fight, at), *words, theirs.mean(), ours.mean(), *cost))
    return frame(COLUMNS | estimated("cost"), rows).sort(
        "cost", descending=True, maintain_order=True
    )
