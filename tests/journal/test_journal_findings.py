"""A rerun holds only if its finding does, even when no estimate has moved by more than chance."""

import numpy as np
import pytest

import braziers as bz
from braziers.journal.findings import changed_findings, findings
from braziers.lab.questions.matchups.findings import Findings
from tests.journal.journals import STORED, copied, of_kind, rewritten
from tests.lab.support import QUIET, one_shot
from tests.lab.test_matchups import run_of

GREEDY = {"bot": "greedy", **QUIET}


def rerun_of(result, change):
    journal = bz.Journal()
    id = rewritten(journal, journal.record(result), lambda data: change(data["result"]))
    return journal.rerun(id, progress=False)


def widened(estimate):
    """As if from far fewer fights: the same value, and no finding."""
    estimate.update(low=estimate["value"] - 9, high=estimate["value"] + 9)


@pytest.mark.parametrize(("at", "name"), [(0, "Win rate, B − A"), (3, "Turns, B − A")])
def test_no_difference_that_has_become_one_does_not_hold(at, name):
    result = bz.compare(one_shot(), one_shot(turn_limit=3), fights=400, **GREEDY)
    rerun = rerun_of(result, lambda stored: widened(stored["estimates"][at]))
    assert (rerun.status, rerun.holds) == ("unconfirmed", False)
    assert "It holds" not in repr(rerun)
    assert rerun.differences == (
        f"{name}: the finding was no detectable difference, and is now a rise.",
    )


def test_a_flat_sweep_that_now_slopes_does_not_hold():
    flat = bz.sweep(one_shot(), enemy_hp=[9, 10], fights=400, **GREEDY)

    def as_if_flat(stored):
        stored["sentence"] = flat.sentence
        for estimate in stored["estimates"]:
            widened(estimate)

    rerun = rerun_of(bz.sweep(one_shot(), enemy_hp=[10, 11], fights=400, **GREEDY), as_if_flat)
    assert (rerun.status, rerun.holds) == ("unconfirmed", False)


def test_a_tuning_that_was_not_on_target_and_now_is_does_not_hold():
    result = bz.tune("braziers", "enemy_hp", win_rate=0.6, tolerance=0.1, fights=200, **GREEDY)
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
    entry, run = of_kind(copied(), "report"), bz.simulate(one_shot(), fights=5, **GREEDY)

    def with_verdict(verdict):
        data = entry._stored.result.model_dump(mode="json")
        data["table"]["rows"][0][data["table"]["columns"].index("verdict")] = verdict
        return data

    assert len(changed_findings(with_verdict(was), with_verdict(now), run, {})) == changes


def stored(kind):
    """These were recorded from few fights, and their findings are plain."""
    journal = bz.Journal(STORED.parents[1] / "v4/journal")
    return of_kind(journal, kind)._stored.result.model_dump(mode="json")


def with_column(data, column, value):
    table = data["table"]
    at = table["columns"].index(column)
    rows = [[*row[:at], value, *row[at + 1 :]] for row in table["rows"]]
    return data | {"table": table | {"rows": rows}}


@pytest.mark.parametrize(
    ("kind", "column", "was", "now", "said"),
    [
        ("balance", "met", True, False, "The targets: the finding was met, and is now not met."),
        ("exploits", "exploit", False, True, "Exploits: the finding was none, and is now "),
        ("card_values", "verdict", "trap", "helps", "was a trap, and is now neither"),
        ("card_values", "verdict", "unclear", "helps", None),
    ],
)
def test_a_question_about_the_whole_game_holds_only_with_its_finding(kind, column, was, now, said):
    then, later = (with_column(stored(kind), column, value) for value in (was, now))
    changes = changed_findings(then, later, None, {})
    assert said in changes[0] if said else changes == []


def test_a_grid_holds_only_if_it_names_the_same_decks_and_enemies():
    """Strong wins 9 fights in 10 against Imp and Rat, and 3 against Ogre. Weak wins none."""
    tenths = {"Imp": 9, "Rat": 9, "Ogre": 3}
    runs = {
        (deck, enemy): run_of(np.arange(1_000) % 10 < share * (deck == "Strong"))
        for deck in ("Strong", "Weak")
        for enemy, share in tenths.items()
    }
    said = " ".join(Findings(runs).in_words())
    assert findings(stored("matchups") | {"sentence": said}) == {
        "Enemies that no deck beats": "Ogre",
        "The deck that is best": "Strong",
        "Enemies that ask the same question": "All 3 enemies",
    }
    assert {
        *findings(stored("matchups") | {"sentence": "No deck is best everywhere."}).values()
    } == {"none"}
