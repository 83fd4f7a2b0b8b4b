"""The search that `balance` and `tune` share, on formulas whose answer can be worked out."""

from math import exp

import numpy as np
import pytest

import braziers as bz
from braziers.lab.search.obstacle import Diagnosis
from braziers.lab.search.screen import Screen
from braziers.lab.search.space import space_of
from braziers.lab.search.targets import targets_of
from braziers.stats.estimate import Estimate
from tests.lab.support import NO_REROLL

DEFAULT = bz.load("braziers")


def usual(enemy_hp=70, enemy_growth=6, **_):
    """The win rate is even at 100 HP, and a step of growth is worth 5 HP. A turn takes 10 HP."""
    win_rate = 1 / (1 + exp(min(50, (enemy_hp - 100 + 5 * (enemy_growth - 6)) / 12)))
    return {"win_rate": win_rate, "turns": enemy_hp / 10}


class Formula:
    """A search whose screen gives the formula, plus a `bias` away from the design as it stands."""

    def __init__(self, vary, want, formula=usual, design=DEFAULT, bias=0.0):
        self.space, self.targets = space_of(design, vary), targets_of(design, NO_REROLL, want)
        self.formula, self.design, self.bias = formula, design, bias
        self.screen = Screen(self.space, self.targets, self.screened, 1)
        self.in_full(self.space.home)
        self.screen.explore()

    def changes(self, point):
        return {each.name: value for each, value in self.space.changes(point).items()}

    def exact(self, point, bias=0.0):
        found = self.formula(**{"enemy_hp": self.design.enemy.hp} | self.changes(point))
        values = [found[target.name] + bias for target in self.targets]
        return [Estimate(value, value - 0.005, value + 0.005) for value in values]

    def screened(self, point, depth):
        return self.exact(point, 0 if point == self.space.home else self.bias)

    def in_full(self, point):
        self.screen.confirm(point, self.exact(point))
        return self.exact(point)

    def best(self):
        return self.screen.best([1] * len(self.targets), [])

    def obstacle(self):
        return Diagnosis(self.screen, self.in_full).obstacle()


@pytest.mark.parametrize("wanted", [0.5, (0.47, 0.53), (0.3, 0.7)])
def test_it_aims_at_the_middle_though_a_smaller_change_would_be_on_target(wanted):
    search = Formula({"enemy_hp": (60, 120)}, {"win_rate": wanted})
    assert search.changes(search.best()) == {"enemy_hp": 100}


def test_a_target_with_one_edge_is_cleared_and_no_more():
    """At most 50% is aimed at 44% or less, which 103 HP is the first to give."""
    search = Formula({"enemy_hp": (60, 160)}, {"win_rate": (0, 0.5)})
    assert search.changes(search.best()) == {"enemy_hp": 103}


def test_among_six_numbers_it_changes_only_the_two_that_it_must():
    idle = dict.fromkeys(("draw_cost", "clear_cost", "rupture_recoil", "Grindstone.damage"), (0, 9))
    vary = {"enemy_hp": (40, 160), "enemy_growth": (0, 20), **idle}
    search = Formula(vary, {"win_rate": 0.5, "turns": 8})
    assert search.changes(search.best()) == {"enemy_hp": 80, "enemy_growth": 10}


def test_a_design_played_in_full_corrects_a_screen_that_flatters():
    """Ten points too many look like 105 HP for an even fight."""
    search = Formula({"enemy_hp": (60, 120)}, {"win_rate": 0.5}, bias=0.1)
    first = search.best()
    search.in_full(first)
    tried = [search.changes(each)["enemy_hp"] for each in (first, search.best())]
    assert tried == [pytest.approx(105, abs=1), pytest.approx(100, abs=1)]


@pytest.mark.parametrize(
    ("turns", "home", "answer"),
    [
        (lambda x: x - 777, 70, 777),
        (lambda x: abs(x - 500) - 100, 430, 400),
        (lambda x: abs(x - 500) - 100, 560, 600),
        (lambda x: abs(x - 613) + 5, 10, 613),
        (lambda x: 9 if x < 20 else x - 900, 15, 900),
    ],
    ids=["rising", "two answers", "the other", "only a near miss", "a cliff first"],
)
def test_it_assumes_no_shape(turns, home, answer):
    search = Formula(
        {"enemy_hp": (1, 1000)},
        {"turns": (999.5, 1000.5)},
        lambda enemy_hp: {"turns": 1000 + turns(enemy_hp)},
        DEFAULT.replace(enemy_hp=home),
    )
    assert search.changes(search.best()) == {"enemy_hp": answer}


def test_an_idle_change_makes_no_other_kind_of_offer():
    space = space_of(DEFAULT, {"enemy_hp": (70, 120), "enemy_growth": (6, 9), "draw_cost": (1, 2)})
    offer = (30, 1, 0)  # The steps that each setting is raised by.
    others = [(30, 1, 1), (10, 3, 0), (10, 3, 1), (10, 1, 1), (40, 0, 0)]
    assert space.differ_in_kind(np.array(others), offer).tolist() == [False] * 3 + [True] * 2


@pytest.mark.parametrize(
    ("vary", "words"),
    [({"enemy_hp": (60, 80)}, "looks out of reach"), ({"enemy_hp": [90, 110, 120]}, "jumps past")],
)
def test_it_says_why_one_target_cannot_be_met(vary, words):
    obstacle = Formula(vary, {"turns": (5, 13), "win_rate": 0.5}).obstacle()
    assert obstacle.targets == (1,)
    assert words in obstacle.sentence


def test_a_miss_that_is_within_its_interval_is_not_called_out_of_reach():
    """At 100 HP the win rate is 50%, give or take half a point."""
    assert Formula({"enemy_hp": (60, 100)}, {"win_rate": (0.4, 0.498)}).obstacle().targets == ()


@pytest.mark.parametrize("least", [11, 12.003, 13], ids=["in reach", "in doubt", "out of reach"])
def test_a_conflict_is_named_whether_or_not_each_target_can_be_met_alone(least):
    """120 HP gives 12 turns, and a win rate of 16%."""
    want = {"win_rate": 0.9, "turns": (least, least + 1)}
    obstacle = Formula({"enemy_hp": (60, 120)}, want).obstacle()
    assert obstacle.targets == (0, 1)
    assert "pull against each other" in obstacle.sentence
    assert "fights" not in obstacle.sentence
