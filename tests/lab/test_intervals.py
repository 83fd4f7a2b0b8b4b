"""The intervals cover the truth as often as they say."""

from math import comb

import numpy as np
import polars as pl
import pytest

import braziers as bz
from braziers.cli import main
from braziers.stats.estimate import Estimate, Z
from braziers.stats.intervals import Gaps, paired_share, ratio, z_for
from braziers.stats.wording import bound, in_points, with_interval
from tests.lab.support import NO_REROLL, holds, one_shot, with_blanks


def test_compare_covers_a_known_truth_95_times_in_100():
    """With two turns, A misses twice with a chance of (3/5)² and B of (1/2)²."""
    a, b = (one_shot(turn_limit=2, number_die=with_blanks(n)) for n in (1, 2))
    truths = {"win_rate": (3 / 5) ** 2 - (1 / 2) ** 2, "turns": 1 / 2 - 3 / 5}
    seeds = range(500)
    options = {"bot": NO_REROLL, "fights": 400, "threads": 1, "progress": False}
    results = [bz.compare(a, b, seed=seed, **options) for seed in seeds]
    for measure, truth in truths.items():
        covered = sum(holds(result.difference_in(measure), truth) for result in results)
        assert 0.925 <= covered / len(seeds) <= 0.975, measure


@pytest.mark.parametrize(
    ("gain", "loss"), [(0.002, 0), (0.02, 0), (0.02, 0.02), (0.3, 0.1), (0.5, 0.5), (0.98, 0)]
)
def test_exact_coverage_holds_when_flips_are_rare_or_nearly_certain(gain, loss):
    pairs, covered = 100, 0
    for gained in range(pairs + 1):
        for lost in range(pairs + 1 - gained):
            ways = comb(pairs, gained) * comb(pairs - gained, lost)
            chance = ways * gain**gained * loss**lost * (1 - gain - loss) ** (pairs - gained - lost)
            if chance > 1e-7:
                covered += chance * holds(paired_share(gained, lost, pairs), gain - loss)
    assert covered >= 0.935


def test_no_flips_still_leave_a_width_and_all_flips_stay_in_range():
    edge = Z**2 / (1000 + Z**2)
    assert paired_share(0, 0, 1000) == pytest.approx((0, -edge, edge))
    assert paired_share(1000, 0, 1000) == pytest.approx((1, 1 - 2 * edge, 1))
    assert paired_share(0, 1000, 1000) == pytest.approx((-1, -1, 2 * edge - 1))


def test_pairs_that_all_agree_do_not_prove_an_exact_tie():
    tie = Gaps.of(np.zeros(100)).of_means()
    assert tie.low < 0 == tie.value < tie.high < 0.05


def test_fights_that_all_agree_leave_a_width(capsys):
    """What happens once in 100 fights goes unseen in 100 of them over a third of the time."""
    run = bz.simulate(one_shot(), bot=NO_REROLL, fights=100, progress=False)
    assert run.mean("turns").value == 1
    assert 1.03 <= run.mean("turns").high < 1.05
    assert run.counts.filter(pl.col("low") >= pl.col("high")).is_empty()
    assert run.counts.filter(total=0)["low"].unique().to_list() == [0]
    swept = bz.sweep(one_shot(), player_hp=[5, 6], measure="turns", fights=100, progress=False)
    assert (swept.table["low"] < swept.table["high"]).all()
    assert main(["simulate", "braziers", "--set", "turn_limit=1"]) == 0
    assert "1.0000 (0.9996 to 1.0004)\n" in capsys.readouterr().out


def test_a_share_of_turns_allows_for_turns_of_one_fight_being_alike():
    """Each fight is idle throughout or not at all, so 200 fights are worth far fewer than 1,100."""
    rng, covered = np.random.default_rng(1), 0
    for _ in range(400):
        turns = rng.integers(1, 11, 200)
        covered += holds(ratio(pl.Series(turns * (rng.random(200) < 0.3)), pl.Series(turns)), 0.3)
    assert 0.92 <= covered / 400 <= 0.98


def test_many_comparisons_widen_each_interval():
    assert z_for(1) == pytest.approx(1.96, abs=0.001)
    assert z_for(50) == pytest.approx(3.291, abs=0.001)


def test_rounding_never_claims_more_than_the_interval():
    assert bound(bz.Estimate(0, -0.00311, 0.002), "points") == "±0.4"
    just_clear = bz.Estimate(0.005, 0.0003, 0.0097)
    assert with_interval(just_clear, "points", "points") == "0.50 points (0.03 to 0.97)"


def test_an_error_whose_interval_ends_near_zero_gets_no_more_digits():
    assert in_points(Estimate(0.00618, 0.00009, 0.01843)) == "0.6 points (0.0 to 1.8)"
