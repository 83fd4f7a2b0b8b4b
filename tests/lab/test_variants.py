"""Changing one thing in a design, measuring it against the base, and the verdict on that."""

from types import SimpleNamespace

import polars as pl
import pytest

import braziers as bz
from braziers.lab.variants import changes
from braziers.lab.variants.changes import Changed, Variant
from braziers.lab.variants.effects import Effect
from braziers.lab.variants.verdicts import (
    is_needed,
    verdict_on_addition,
    verdict_on_pair,
    verdict_on_removal,
    verdict_on_switch,
)
from braziers.stats.estimate import Estimate, Z, rough
from tests.lab.support import QUIET, holds, one_shot


def about(points, margin=2):
    return Estimate(points / 100, (points - margin) / 100, (points + margin) / 100)


def base_run(win_rate, fired=50, damage=10):
    """What a verdict reads of a run. Its card is drawn 100 times, and all damage comes to 100."""
    card = {"card": "It", "drawn": 100, "fired": fired, "damage": damage}
    return SimpleNamespace(
        win_rate=about(win_rate), cards=pl.DataFrame([card]), damage=pl.DataFrame({"total": [100]})
    )


@pytest.mark.parametrize(
    ("kind", "worth", "base", "verdict"),
    [
        ("mechanic", about(0, 0.9), base_run(50), "dead"),
        ("mechanic", about(0, 1.1), base_run(50), "unclear"),
        ("mechanic", about(0, 0.9), base_run(4), "unclear"),
        ("mechanic", about(0, 0.9), base_run(96), "unclear"),
        ("mechanic", about(14), base_run(50), "helps"),
        ("mechanic", about(16), base_run(50), "dominant"),
        ("trait", about(-3), base_run(50), "hurts"),
        ("card", about(0, 0.9), base_run(50, fired=6), "negligible"),
        ("card", about(0, 0.9), base_run(50, fired=5), "dead"),
        ("card", about(-9), base_run(50, fired=5), "dead"),
        ("card", about(-9), base_run(96, fired=5), "hurts"),
        ("card", about(3), base_run(50, damage=50), "helps"),
        ("card", about(3), base_run(50, damage=51), "dominant"),
        ("card", about(1), base_run(50, damage=51), "unclear"),
        ("card", rough(0.3), base_run(50), "rough"),
    ],
)
def test_the_verdict_on_a_thing_that_is_taken_away(kind, worth, base, verdict):
    assert verdict_on_removal(Variant(Changed(kind), "It", None), worth, base) == verdict


@pytest.mark.parametrize(
    ("effect", "verdict"),
    [(about(0.5, 0.4), "negligible"), (about(-3), "matters"), (about(1), "unclear")],
)
def test_the_verdict_on_a_switch(effect, verdict):
    assert verdict_on_switch(effect, base_run(50)) == verdict


@pytest.mark.parametrize(
    ("learner", "casual", "rates", "verdict"),
    [
        (9, 8, (0.6, 0.3), "must-have"),
        (9, 6, (0.6, 0.3), "helps"),
        (5, 8, (0.92, 0.3), "must-have"),
        (5, 8, (0.6, 0.3), "helps"),
        (6, 0, (0.6, 0.3), "trap"),
        (6, -5, (0.6, 0.3), "trap"),
        (3, 1.5, (0.6, 0.3), "helps"),
        (6, 0, (0.6, 0.01), "helps"),
        (-4, 4, (0.6, 0.3), "mixed"),
        (-4, 0, (0.6, 0.3), "hurts"),
        (1, -1.5, (0.6, 0.3), "unclear"),
    ],
)
def test_the_verdict_on_a_card_that_is_added(learner, casual, rates, verdict):
    worths = about(learner), about(casual)
    assert verdict_on_addition(worths, rates, about(learner - casual)) == verdict


@pytest.mark.parametrize(
    ("points", "verdict"), [(3, "more together"), (-3, "less together"), (1, "unclear")]
)
def test_the_verdict_on_a_pair(points, verdict):
    assert verdict_on_pair(about(points)) == verdict


def test_a_thing_is_needed_if_the_rate_surely_falls_and_is_at_most_half_without_it():
    assert is_needed(about(-40), 0.8, 0.4)
    assert not is_needed(about(-39), 0.8, 0.41)
    assert not is_needed(about(-40, 41), 0.8, 0.4)


def test_an_effect_is_what_the_dice_give_and_effects_add_up():
    """The dart wins 2 fights in 5, or all of them if an empty roll goes to it."""
    [always] = [
        each.design
        for each in changes.with_each_other_reading(one_shot())
        if each.value.new == "lowest_occupied"
    ]
    [never] = [each.design for each in changes.without_each_card(one_shot())]
    base, better, worse = (
        bz.simulate(design, bot="greedy", fights=2000, **QUIET)
        for design in (one_shot(), always, never)
    )
    gain, loss = Effect.between(base, better), Effect.between(base, worse)
    assert holds(gain.share(Z), 3 / 5)
    assert holds(loss.mean(Z), -2 / 5)
    assert loss.flipped == base.win_rate.value
    value, _, high = (gain - loss).mean(Z, limit=1)
    assert (value, high) == (1, 1)


def test_a_reset_puts_one_changed_value_back_to_its_default():
    default = bz.load("wells")
    design = default.replace(reroll_limit=99, enemy_hp=7)
    [setting] = changes.with_each_setting_reset(design)
    [enemy] = changes.with_each_enemy_part_reset(design)
    assert setting.design == default.replace(enemy_hp=7)
    assert enemy.design == default.replace(reroll_limit=99)
