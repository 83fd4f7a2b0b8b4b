"""Players who are random numbers, with known true means, to test a playtest's intervals."""

from functools import cache
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np

from braziers.play.replay import replay_data
from braziers.playtests.analysis import telling
from braziers.playtests.analysis.outcomes import MEASURES, differences_between, of_design
from braziers.playtests.recorder import fights_file

GROUPS = [
    (players, rounds, unlike, dice)
    for players, rounds in ((1, 10), (2, 5), (5, 1), (5, 3), (5, 10), (20, 2))
    for unlike, dice in ((0.1, 0.0), (0.6, 0.0), (0.2, 0.2))
]
"""With the shares of a fight's variance that are the player's, and the shared dice's.

Players of a page share no dice, so their share is 0. Those of a kit did.
"""
DESIGN = SimpleNamespace(rules={"turn_limit": 30})
HARDER = (-0.7, 0.0)
"""Each design's difficulty. The first is won about three times in four."""


def outcomes(chance, players, rounds, unlike, dice):
    """By measure, design, player and round. A player and a deal each suit one design better."""

    def part(share, *shape):
        both, each = chance.normal(size=(1, *shape)), chance.normal(size=(2, *shape))
        return np.sqrt(share) * (0.8 * both + 0.6 * each)

    ease = part(unlike, players, 1) + part(dice, 1, rounds) - np.reshape(HARDER, (2, 1, 1))
    ease += np.sqrt(1 - unlike - dice) * chance.normal(size=ease.shape)
    turns, ratings = np.rint(7 * np.exp(-ease / 4)), np.clip(np.rint(3.3 + ease), 1, 5)
    return np.array([ease > 0, turns, ratings])


@cache
def truths():
    return outcomes(np.random.default_rng(0), 100_000, 1, 0.0, 0.0).mean(axis=(2, 3))


def as_fights(values):
    return [
        SimpleNamespace(
            player=player,
            design="",
            counts=True,
            won=won,
            turns=turns,
            rating=rating,
            replay=SimpleNamespace(seed=seed, design=DESIGN),
        )
        for player, own in enumerate(values.transpose(1, 2, 0).tolist())
        for seed, (won, turns, rating) in enumerate(own)
    ]


@patch.object(telling, "WIDEST", np.inf)
def coverage_of(players, rounds, unlike, dice, trials):
    """For each interval, the share that held and the median margin. Differences hold together.

    Intervals that a report leaves out as too wide are measured too.
    """
    chance, found = np.random.default_rng(1), {}
    for _ in range(trials):
        values = outcomes(chance, players, rounds, unlike, dice)
        a, b = as_fights(values[:, 0]), as_fights(values[:, 1])
        for measure, (truth, _) in zip(MEASURES, truths(), strict=True):
            each = of_design(measure, a, dice)
            found.setdefault(measure.name, []).append((each.low <= truth <= each.high, each.margin))
        changes = [gap.estimate for gap in differences_between(a, b, dice)]
        pairs = zip(changes, np.diff(truths()).ravel(), strict=True)
        held = all(each.low <= truth <= each.high for each, truth in pairs)
        found.setdefault("differences", []).append((held, changes[0].margin))
    return {
        name: (np.mean([held for held, _ in rows]), np.median([margin for _, margin in rows]))
        for name, rows in found.items()
    }


def fights_text(replays):
    return fights_file(list(map(replay_data, replays)))
