"""The share of fights in which a question's own condition held."""

from math import hypot, sqrt
from types import SimpleNamespace

import polars as pl
import pytest

import braziers as bz
from braziers.lab.measures.measure import share_of_fights
from braziers.stats.estimate import Z, rough, share

FIGHTS = 400
BY_TWO_TRAININGS = pl.Series([True, True, False, False] * (FIGHTS // 4))
"""Four trainings take turns at the fights, so their shares are 1, 1, 0 and 0."""


def run_by(bot, *, is_rough=False):
    return SimpleNamespace(bot=bz.Bot(bot), is_rough=is_rough)


@pytest.mark.parametrize("z", [Z, 3])
def test_an_untrained_bot_has_wilsons_interval_whatever_the_order_of_its_fights(z):
    wilson = z / (2 * sqrt(FIGHTS + z * z))  # At a share of one half.
    found = share_of_fights(run_by("greedy"), BY_TWO_TRAININGS, z)
    assert found == pytest.approx((0.5, 0.5 - wilson, 0.5 + wilson))


@pytest.mark.parametrize("bot", ["learner", "casual", "expert"])
def test_trainings_that_differ_widen_the_interval(bot):
    held = pl.Series([fight < wins for fight in range(100) for wins in (60, 60, 40, 40)])
    dice = 1 / (2 * sqrt(FIGHTS + Z * Z))
    between_trainings = 4 * 0.1**2 / 3
    luck = 3.182 * sqrt(between_trainings / 4 - dice**2)  # Student's t with 3 degrees of freedom.
    found = share_of_fights(run_by(bot), held)
    assert found.value == 0.5
    assert found.margin == pytest.approx(hypot(Z * dice, luck), rel=0.01)


def test_trainings_that_agree_add_nothing():
    held = pl.Series([True] * 100 + [False] * 300)
    assert share_of_fights(run_by("learner"), held) == share(100, FIGHTS)


@pytest.mark.parametrize("bot", ["greedy", "learner"])
def test_a_rough_run_gives_a_rough_share(bot):
    assert share_of_fights(run_by(bot, is_rough=True), BY_TWO_TRAININGS) == rough(0.5)


@pytest.mark.parametrize("bot", ["greedy", "learner"])
def test_a_condition_on_a_milestone_that_was_not_reached_did_not_hold(bot):
    reached_on_turn = pl.Series([2] * 100 + [None] * 300)
    assert share_of_fights(run_by(bot), reached_on_turn <= 3) == share(100, FIGHTS)
