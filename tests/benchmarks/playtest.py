"""`playtest`: its time for 1,000 fights, its skills of known bots, and its intervals' coverage.

python -m tests.benchmarks.playtest [speed | skill | coverage] [DESIGN...]

Every fight here is a bot's, and the players of `coverage` are random numbers.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import braziers as bz
from braziers.advice.ratings import Rater
from braziers.lab.trials import Trials
from braziers.playtests.analysis.fights import played_fight
from braziers.playtests.analysis.judge import Judge
from braziers.playtests.analysis.samples import bots_fights
from braziers.playtests.analysis.skill import evidence_of, skill_of
from braziers.sim.job import Job
from braziers.sim.options import RunOptions, cores
from tests.playtests.support import GROUPS, coverage_of, fights_text

SKILLS = (0, 0.2, 0.5, 0.8, 0.95, 1)
FIGHTS = 100


def speed(name):
    """Two designs that have not been learnt, and ten players who each have dice of their own."""
    design = bz.load(name)
    designs = [design.replace(enemy_hp=design.enemy.hp + more) for more in (1, 10)]
    with tempfile.TemporaryDirectory() as folder:
        for player in range(10):
            bot = bz.Bot("learner", budget=0, skill=(player + 1) / 11)
            text = fights_text(bots_fights(designs, bot, f"bot {player}", 50, player))
            Path(folder, f"{player}.jsonl").write_text(text)
        bz.playtest(Path(folder, "0.jsonl"), bot=bz.Bot("learner", budget=0), fights=1)
        os.environ["XDG_CACHE_HOME"] = str(Path(folder, ".cache"))
        wall, processor = time.perf_counter(), time.process_time()
        result = bz.playtest(folder, seed=1)
        result._repr_html_()
        wall, processor = time.perf_counter() - wall, time.process_time() - processor
    fights = len(result.table)
    print(f"{name}: {fights:,} fights, {wall:.1f} s on {cores()} cores ({processor:.1f} s of them)")


def skill(name):
    """The players' trainings are not the judge's. Greedy does not choose as the learner does."""
    design = bz.load(name).replace(enemy_hp=71)  # The default's trainings are the same for all.
    learner = bz.Bot("learner")
    judge = Judge(Trials(learner, 1, 0, RunOptions(progress=False)), Job(design, learner, 0, False))
    rater = Rater(judge.referee, judge.networks())
    print(f"{name}: the skill from {FIGHTS} fights, and from 5 and 1: mean width, share that hold")
    for at, bot in enumerate([*(bz.Bot("learner", skill=s) for s in SKILLS), bz.Bot("greedy")]):
        run = bz.simulate(design, bot=bot, fights=2_000, seed=100 * at + 1)
        fights = [played_fight("", bz.Replay.of(run.game(each))) for each in range(FIGHTS)]
        evidence = [evidence_of(rater.rate(each.positions), each.moves) for each in fights]
        said = f"{bot!s:22}{skill_of(evidence)!r:46}"
        if bot.skill is None:
            alike = bz.Bot("learner", skill=skill_of(evidence).value)
            rate = bz.simulate(design, bot=alike, fights=2_000, seed=0).win_rate
            print(f"{said}It wins {run.win_rate.value:.0%}, and that skill {rate.value:.0%}.")
            continue
        for size in (5, 1):
            found = [skill_of(evidence[at : at + size]) for at in range(0, FIGHTS, size)]
            width = np.mean([2 * each.margin for each in found])
            held = np.mean([each.low <= bot.skill <= each.high for each in found])
            said += f"{width:6.2f}{held:6.0%}"
        print(said)


def coverage():
    print("Players × fights on each of two designs: how often each interval holds (its margin)")
    for group in GROUPS:
        found = coverage_of(*group, trials=1_000)
        print(f"{group!s:24}", *(f"{n} {held:.1%} ({m:.2f})" for n, (held, m) in found.items()))


if __name__ == "__main__":
    parts, names = sys.argv[1:2] or ["coverage", "skill", "speed"], sys.argv[2:]
    for part in parts:
        if part == "coverage":
            coverage()
            continue
        for name in names or ("braziers", "wells"):
            {"skill": skill, "speed": speed}[part](name)
