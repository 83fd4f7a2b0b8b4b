"""The questions as users get them, with trainings of the full length.

They share two designs and a seed, so there are only two sets of trainings. One turn wins 2 fights
in 5. Two turns win at least 1 - (3/5)² = 64%, and more with a reroll.
"""

import pytest

import braziers as bz
from braziers.sim import training
from braziers.sim.job import TRAININGS
from braziers.sim.run import caveats_of, sample_of
from tests.lab.support import QUIET, holds, one_shot, verdicts
from tests.support import TRAINING_FIGHTS

pytestmark = pytest.mark.usefixtures("shipped_training")

ONE_TURN, TWO_TURNS = one_shot(), one_shot(turn_limit=2)
OPTIONS = {"fights": 4000, **QUIET}


def test_simulate():
    run = bz.simulate(ONE_TURN, **OPTIONS)
    trained_on = sum(fights for fights, *_ in sample_of(run).batch.curve)
    assert TRAININGS * training.FIGHTS >= trained_on > TRAININGS * TRAINING_FIGHTS
    assert holds(run.win_rate, 2 / 5)
    assert caveats_of(run) == ()


def test_compare():
    assert verdicts(bz.compare(ONE_TURN, TWO_TURNS, **OPTIONS)) == {
        "Win rate, B − A": "rise",
        "Turns, B − A": "rise",
        "Between the players": "agreement",
    }


def test_sweep():
    result = bz.sweep(ONE_TURN, turn_limit=[1, 2], **OPTIONS)
    assert verdicts(result) == {"Between the designs": "difference"}
    assert result.runs[1].win_rate.high >= 0.64


def test_skill_curve():
    """The dart hits as often on every brazier, so skill makes no difference."""
    result = bz.skill_curve(ONE_TURN, skills=[0.5, 1], **OPTIONS)
    assert verdicts(result) == {"Between the skills": "no detectable difference"}
    assert holds(result.runs[1].win_rate, 2 / 5)


def test_tune():
    result = bz.tune(
        TWO_TURNS, "turn_limit", win_rate=0.4, tolerance=0.1, between=(1, 2), **OPTIONS
    )
    assert (verdicts(result), result.value) == ({"The targets": "met"}, 1)


def test_balance():
    result = bz.balance(
        ONE_TURN, vary={"turn_limit": (1, 2)}, want={"win_rate": (0.55, 1)}, **OPTIONS
    )
    assert (verdicts(result), result.design) == ({"The targets": "met"}, TWO_TURNS)


def test_matchups():
    result = bz.matchups({"Hasty": ONE_TURN, "Patient": TWO_TURNS}, ONE_TURN, **OPTIONS)
    assert (result.best_everywhere, result.unbeaten) == ("Patient", ())


def test_feel():
    """The only turn begins at 40%, so it is in doubt, and no win is from 25% or less."""
    result = bz.feel(ONE_TURN, **OPTIONS)
    assert result.caveats == ()
    assert (result.settled_turn.value, result.dead_turns.value) == (1, 0)
    assert result.comeback_rate.value == 0
