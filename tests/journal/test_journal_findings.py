"""A rerun holds only if its finding does, even when no estimate has moved by more than chance."""

import pytest

import braziers as bz
from braziers.journal.findings import changed_findings
from tests.journal.journals import copied, of_kind, rewritten
from tests.lab.support import QUIET, one_shot


def rerun_of(result, change):
    journal = bz.Journal()
    id = rewritten(journal, journal.record(result), lambda data: change(data["result"]))
    return journal.rerun(id, progress=False)


def widened(estimate):
    """As if from far fewer fights: the same value, and no finding."""
    estimate.update(low=estimate["value"] - 9, high=estimate["value"] + 9)


@pytest.mark.parametrize(("at", "name"), [(0, "Win rate, B − A"), (3, "Turns, B − A")])
def test_no_difference_that_has_become_one_does_not_hold(at, name):
    result = bz.compare(one_shot(), one_shot(turn_limit=3), fights=400, **QUIET)
    rerun = rerun_of(result, lambda stored: widened(stored["estimates"][at]))
    assert (rerun.status, rerun.holds) == ("unconfirmed", False)
    assert "It holds" not in repr(rerun)
    assert rerun.differences == (
        f"{name}: the finding was no detectable difference, and is now a rise.",
    )


def test_a_flat_sweep_that_now_slopes_does_not_hold():
    flat = bz.sweep(one_shot(), enemy_hp=[9, 10], fights=400, **QUIET)

    def as_if_flat(stored):
        stored["sentence"] = flat.sentence
        for estimate in stored["estimates"]:
            widened(estimate)

    rerun = rerun_of(bz.sweep(one_shot(), enemy_hp=[10, 11], fights=400, **QUIET), as_if_flat)
    assert (rerun.status, rerun.holds) == ("unconfirmed", False)


def test_a_tuning_that_was_not_on_target_and_now_is_does_not_hold():
    result = bz.tune("braziers", "enemy_hp", win_rate=0.6, tolerance=0.1, fights=200, **QUIET)
    assert result.found
    rerun = rerun_of(result, lambda stored: widened(stored["estimates"][0]))
    assert (rerun.status, rerun.holds) == ("unconfirmed", False)


@pytest.mark.parametrize(
    ("was", "now", "changes"),
    [
        ("dead", "helps", 1),
        ("unclear", "hurts", 1),
        ("dominant", "helps", 1),
        ("unclear", "helps", 0),
    ],
)
def test_a_report_holds_only_if_it_names_the_same_options(was, now, changes):
    entry, run = of_kind(copied(), "report"), bz.simulate(one_shot(), fights=5, **QUIET)

    def with_verdict(verdict):
        data = entry._stored.result.model_dump(mode="json")
        data["table"]["rows"][0][data["table"]["columns"].index("verdict")] = verdict
        return data

    assert len(changed_findings(with_verdict(was), with_verdict(now), run, {})) == changes
