"""A rerun holds only if its findings do, even when no estimate has moved by more than chance."""

import pytest

import braziers as bz
from braziers.journal.rerun import changed_findings
from tests.journal.journals import copied, of_kind, rewritten
from tests.lab.support import QUIET, one_shot

GREEDY = {"bot": "greedy", "fights": 400, **QUIET}
NONE = "no detectable difference"


def rerun_as_if_it_found(result, subject, verdict):
    """As if from far fewer fights: the same values in wide intervals, and another finding."""

    def change(data):
        stored = data["result"]
        for estimate in stored["estimates"]:
            estimate.update(low=estimate["value"] - 9, high=estimate["value"] + 9)
        [finding] = [each for each in stored["findings"] if each[0] == subject]
        finding[1] = verdict

    journal = bz.Journal()
    return journal.rerun(rewritten(journal, journal.record(result), change), progress=False)


def comparison():
    return bz.compare(one_shot(), one_shot(turn_limit=3), **GREEDY)


def sweep():
    return bz.sweep(one_shot(), enemy_hp=[10, 11], **GREEDY)


def tuning():
    return bz.tune("braziers", "enemy_hp", win_rate=0.6, tolerance=0.1, **GREEDY)


def grid():
    """The dart kills the first enemy on one of three turns, and never the second."""
    deck = one_shot(turn_limit=3)
    enemies = {"Imp": deck, "Fire v1.2": deck.replace(enemy_hp=99)}
    return bz.matchups(deck, enemies, **GREEDY)


@pytest.mark.parametrize(
    ("ask", "subject", "was", "now"),
    [
        (comparison, "Win rate, B − A", NONE, "rise"),
        (comparison, "Turns, B − A", NONE, "rise"),
        (sweep, "Between the designs", NONE, "difference"),
        (tuning, "The targets", "not met", "met"),
        (grid, "Enemies that no deck beats", "none", "Fire v1.2"),
    ],
)
def test_a_rerun_with_another_finding_is_unconfirmed(ask, subject, was, now):
    rerun = rerun_as_if_it_found(ask(), subject, was)
    assert (rerun.status, rerun.holds) == ("unconfirmed", False)
    assert rerun.differences == (f'{subject}: the finding was "{was}", and is now "{now}".',)


@pytest.mark.parametrize(
    ("was", "now", "changes"),
    [
        (("card: Gale", "dead", False), ("card: Gale", "helps", True), 1),
        (("card: Gale", "unclear", True), ("card: Gale", "hurts", False), 1),
        (("card: Gale", "unclear", True), ("card: Gale", "helps", True), 0),
        (("card: Gale", "dead", False), ("card: Gale", "dead", False), 0),
        (("card: Gale", "dead", False), ("card: Ash", "hurts", False), 0),
    ],
)
def test_a_change_counts_unless_both_verdicts_are_minor(was, now, changes):
    answer = of_kind(copied(), "report")._stored.result
    then, later = (answer.model_copy(update={"findings": (each,)}) for each in (was, now))
    assert len(changed_findings(then, later)) == changes
