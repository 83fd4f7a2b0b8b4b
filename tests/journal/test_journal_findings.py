"""A rerun holds only if its findings do, even when no estimate has moved by more than chance."""

from unittest.mock import patch

import pytest

import braziers as bz
from braziers.journal.rerun import changed_findings
from braziers.lab.answer import Finding
from tests.journal.journals import rewritten
from tests.lab.support import NO_REROLL, QUIET, one_shot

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


def tuned(**options):
    return bz.tune(
        one_shot(), "turn_limit", win_rate=0.81, tolerance=0.07, between=(1, 6), **options
    )


def balanced(**options):
    want = {"win_rate": (0.74, 0.88)}
    return bz.balance(one_shot(), vary={"turn_limit": (1, 6)}, want=want, **options)


def rerun_as_if_it_chose(result, turn_limit, low, high):
    """With 2, 3, 4 and 5 turns, `one_shot` wins 64%, 78.4%, 87.0% and 92.2% of its fights."""

    def change(data):
        chosen = data["result"]["estimates"][-1]
        chosen.update(name="Mine", at=[["turn_limit", turn_limit]])
        chosen.update(value=(low + high) / 2, low=low, high=high)

    journal = bz.Journal()
    return journal.rerun(rewritten(journal, journal.record(result), change), progress=False)


@pytest.mark.parametrize("ask", [tuned, balanced])
def test_a_recorded_value_must_be_on_target_though_the_search_succeeds_elsewhere(ask):
    result = ask(bot=NO_REROLL, fights=1000, **QUIET)
    with patch("braziers.lab.ask_again.agree", return_value=True):  # As if it were chance.
        rerun = rerun_as_if_it_chose(result, 5, 0.8, 0.87)
    assert rerun.result.found
    assert rerun.status == "unconfirmed"
    assert rerun.differences == (
        'turn_limit = 5: the finding was "on target", and is now "not shown to be on target".',
    )


def test_a_recorded_value_plays_more_fights_if_it_is_on_target_but_not_surely():
    """Every one of these values wins 2 in 5, and 200 fights give an interval of about ±7 points."""
    options = {"win_rate": 0.4, "tolerance": 0.06, "between": (5, 10), "fights": 200}
    result = bz.tune(one_shot(), "enemy_hp", bot="greedy", **options, **QUIET)
    assert result.found
    other = 5 if result.value != 5 else 6

    def change(data):
        data["result"]["estimates"][0].update(name="Mine", at=[["enemy_hp", other]])

    journal = bz.Journal()
    id = rewritten(journal, journal.record(result), change)
    assert journal.rerun(id, progress=False).status == "identical"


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
    assert len(changed_findings([Finding(*was)], [Finding(*now)])) == changes
