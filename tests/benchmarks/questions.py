"""How long each question takes with its defaults, once the kernels are compiled.

python -m tests.benchmarks.questions [QUESTION...]
"""

import os
import sys
import tempfile
import time

import braziers as bz
from braziers.rulesets import RULESETS
from braziers.sim.options import cores

OPTIONS = {"seed": 1, "progress": False}


def questions(design):
    harder = design.replace(enemy={"hp": 80})
    parts = bz.expansion(design.ruleset)
    return {
        "simulate": lambda: bz.simulate(design, **OPTIONS),
        "compare": lambda: bz.compare(design, harder, **OPTIONS),
        "skill_curve": lambda: bz.skill_curve(design.replace(enemy_hp=75), **OPTIONS),
        "sweep of 9 values": lambda: bz.sweep(design, enemy_hp=range(50, 91, 5), **OPTIONS),
        "tune": lambda: bz.tune(design, "enemy_hp", win_rate=0.6, **OPTIONS),
        "report, with its page": lambda: bz.report(design, **OPTIONS).to_html(),
        "exploits": lambda: bz.exploits(design, **OPTIONS),
        "feel": lambda: bz.feel(design.replace(enemy_hp=85), **OPTIONS),
        "card_values": lambda: bz.card_values(harder, **OPTIONS),
        "matchups": lambda: bz.matchups(parts, parts, **OPTIONS),
    }


def main():
    print(f"Seconds on {cores()} cores, and in brackets the processor time.")
    for name in RULESETS:
        for bot in ("random", "greedy", "learner"):  # Loads the kernels, and learns the default.
            bz.simulate(name, bot=bot, fights=1, **OPTIONS).chart()
        for question, ask in questions(bz.load(name)).items():
            if sys.argv[1:] and question not in sys.argv[1:]:
                continue
            wall, processor = time.perf_counter(), time.process_time()
            ask()
            wall, processor = time.perf_counter() - wall, time.process_time() - processor
            print(f"{name:10}{question:24}{wall:6.2f} ({processor:.2f})", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder  # So that no training is kept from an earlier run.
        main()
