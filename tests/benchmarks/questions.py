"""How long each question takes with its defaults, once the kernels are compiled.

python -m tests.benchmarks.questions
"""

import time

import braziers as bz
from braziers.rulesets import RULESETS
from braziers.sim.threads import cores

OPTIONS = {"seed": 1, "progress": False}


def questions(design):
    harder = design.replace(enemy={"hp": 80})
    return {
        "simulate": lambda: bz.simulate(design, **OPTIONS),
        "compare": lambda: bz.compare(design, harder, **OPTIONS),
        "sweep of 9 values": lambda: bz.sweep(design, enemy_hp=range(50, 91, 5), **OPTIONS),
        "tune": lambda: bz.tune(design, "enemy_hp", win_rate=0.6, **OPTIONS),
        "report, with its page": lambda: bz.report(design, **OPTIONS).to_html(),
    }


def main():
    print(f"Seconds on {cores()} cores, and in brackets the processor time.")
    for name in RULESETS:
        bz.report(name, fights=1, **OPTIONS).to_html()
        for question, ask in questions(bz.load(name)).items():
            wall, processor = time.perf_counter(), time.process_time()
            ask()
            wall, processor = time.perf_counter() - wall, time.process_time() - processor
            print(f"{name:10}{question:24}{wall:6.2f} ({processor:.2f})")


if __name__ == "__main__":
    main()
