"""What the learner wins, how soon, and whether its intervals hold.

python -m tests.benchmarks.learner [PART...], where the parts are this file's `PARTS`.
"""

import os
import random
import sys
import tempfile
import time
from statistics import mean, median

import braziers as bz
from braziers.rulesets import RULESETS
from braziers.sim.options import cores
from braziers.stats.estimate import in_percent
from tests.sim.combos import poison, saving, scaled
from tests.solved import cases
from tests.support import random_design
from tools.nearby_designs import changed_once

SEED = 2026


def play(design, bot, fights=10_000, seed=SEED):
    return bz.simulate(design, bot=bot, fights=fights, seed=seed, table=False, progress=False)


def named():
    """Designs a step from the defaults, with the win rate that is aimed at, to within 4 points."""
    braziers, wells = bz.load("braziers"), bz.load("wells")
    at_90, at_100 = braziers.replace(enemy_hp=90), braziers.replace(enemy_hp=100)
    wall = wells.replace(enemy_hp=110).with_new_card("Wall", "vayu", copies=3, block=30)
    return {
        "Four Braziers": (braziers, 93),
        "enemy_hp=90": (at_90, 64),
        "and Whisper draws 20": (at_90.with_card("Courtyard Whisper", draw=20), 65),
        "enemy_hp=100, 2 Cinder": (at_100.with_new_card("Cinder", "agni", copies=2, damage=8), 64),
        "enemy_hp=100, 2 Bastion": (
            at_100.with_new_card("Bastion", "prithvi", copies=2, block=12),
            87,
        ),
        "Wells": (wells, 92),
        "enemy_hp=100": (wells.replace(enemy_hp=100), 71),
        "enemy_hp=110, 3 Wall": (wall, 55),
    }


def table():
    for name, (design, aim) in named().items():
        rates = [in_percent(play(design, bot, 40_000).win_rate) for bot in ("greedy", "learner")]
        print(f"{name:26} greedy {rates[0]}, learner {rates[1]}, aim {aim}%")


def timed(design):
    """With no option given, in words."""
    started = time.process_time()
    run = play(design, "learner")
    seconds, fights = time.process_time() - started, run.learning["fights"][-1]
    rising = ", still rising" if run.still_learning else ""
    return run, f"{in_percent(run.win_rate)} in {seconds:.1f} s, after {fights:,} fights{rising}"


def solved():
    """Designs whose best play is known, or has a known floor. Some were kept out of tuning."""
    gaps = {False: [], True: []}
    for ruleset in RULESETS:
        play(ruleset, "learner", 4)
    for name, design, best, _, is_held_out in cases():
        run, words = timed(design)
        gaps[is_held_out].append(100 * (best - run.win_rate.value))
        print(f"{name:28}{' held out' * is_held_out:10} best {best:.1%}, {words}", flush=True)
    for is_held_out, found in gaps.items():
        print(
            f"{'Held out' if is_held_out else 'The others'}: {sum(each <= 2 for each in found)} of "
            f"{len(found)} within 2 points. "
            f"Mean {mean(found):.1f} short, and at most {max(found):.1f}."
        )


def larger():
    for ruleset in RULESETS:
        for factor in (2, 20):
            design = scaled(bz.load(ruleset), factor)
            greedy = in_percent(play(design, "greedy").win_rate)
            print(f"{ruleset} × {factor}: greedy {greedy}, learner {timed(design)[1]}")


def speed():
    for ruleset in RULESETS:
        play(ruleset, "learner", 4)
        print(f"{ruleset}, enemy_hp=100: {timed(bz.load(ruleset).replace(enemy_hp=100))[1]}")
        started = time.process_time()
        run = play(ruleset, "learner", 50_000)
        print(
            f"  {run.fights / run.seconds:,.0f} fights a second on {cores()} threads, and "
            f"{run.fights / (time.process_time() - started):,.0f} a second of processor time"
        )


def gains(designs, fights):
    """The points of win rate by which the learner beats greedy on each design."""

    def win_rate(design, bot):
        return play(design, bot, fights).win_rate.value

    return [100 * (win_rate(each, "learner") - win_rate(each, "greedy")) for each in designs]


def nearby():
    """One setting, card or enemy away, with the enemy's HP raised to leave room for a gain."""
    chance = random.Random(SEED)
    for ruleset, hp in (("braziers", 90), ("wells", 100)):
        start = bz.load(ruleset).replace(enemy_hp=hp)
        found = gains([changed_once(start, chance) for _ in range(10)], 4_000)
        print(
            f"{ruleset}: gains of {min(found):.1f} to {max(found):.1f}, median {median(found):.1f}"
        )


def far():
    """Designs with every card, intent and half the settings drawn at random."""
    for ruleset in RULESETS:
        found = gains([random_design(ruleset, SEED + each) for each in range(50)], 4_000)
        worst = ", ".join(f"{gain:+.1f}" for gain in sorted(found)[:3])
        print(f"{ruleset}: mean gain {mean(found):.1f} points, and the worst are {worst}")


def coverage(seeds=40):
    """The truth is taken as the mean over all the seeds, each of which has its own trainings."""
    a = bz.load("braziers").replace(enemy_hp=90)
    buffed = a.with_card("Pyre Tongue", damage=8)
    found = [
        bz.compare(a, buffed, bot="learner", seed=each, progress=False).difference
        for each in range(seeds)
    ]
    truth = mean(each.value for each in found)
    print(
        f"{sum(each.low <= truth <= each.high for each in found)} of {seeds} intervals hold "
        f"{100 * truth:+.2f}, with a margin of {100 * mean(each.margin for each in found):.2f}. "
        f"{sum(each.high < 0 for each in found)} call the buff a nerf."
    )


def buffs():
    """Each only adds to what the player may do, some by next to nothing."""
    braziers, wells = (bz.load(name).replace(enemy_hp=90) for name in RULESETS)
    changes = [
        (braziers, {"player_hp": 51}),
        (braziers, {"hand_limit": 7}),
        (braziers, {"Courtyard Whisper.draw": 20}),
        (braziers, {"Anthill Rampart.block": 3}),
        (wells, {"reroll_limit": 4}),
        (wells, {"Banyan Root.block": 8}),
    ]
    for design, change in changes:
        result = bz.compare(
            design, design.replace(**change), bot="learner", seed=SEED, progress=False
        )
        print(f"{design.ruleset} {change}: {result.difference}")


def search():
    """The expert, on a small budget, away from the default."""
    design = bz.load("braziers").replace(enemy_hp=100)
    bots = {"bot": "learner", "bot_b": bz.Bot("expert", budget=500)}
    print(bz.compare(design, design, **bots, fights=1_500, seed=SEED, progress=False).sentence)


def combos():
    for ruleset in RULESETS:
        for combo in (poison, saving):
            design = combo(ruleset)
            bots = ("random", "greedy", "learner")
            rates = (f"{bot} {play(design, bot).win_rate.value:.1%}" for bot in bots)
            print(f"{design.name}, {ruleset}: {', '.join(rates)}")


PARTS = {
    each.__name__: each
    for each in (table, solved, larger, speed, nearby, far, coverage, buffs, search, combos)
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
