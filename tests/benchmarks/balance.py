"""How long `balance` takes with three numbers and with six, with nothing learnt beforehand.

python -m tests.benchmarks.balance [RULESET] [NUMBERS]
"""

import os
import sys
import tempfile
import time

import braziers as bz
from braziers.sim.threads import cores

WANT = {"win_rate": 0.6, "turns": (8, 9)}
ENEMY = {"enemy_hp": (60, 120), "enemy_growth": (0, 8)}
VARY = {
    "braziers": ENEMY
    | {"Ember Lash.damage": (4, 8), "player_hp": (35, 65)}
    | {"rupture_recoil": (0, 8), "Pyre Tongue.damage": (4, 10)},
    "wells": ENEMY
    | {"Noon Gale.damage": (10, 22), "player_hp": (35, 65)}
    | {"blunt_amount": (2, 8), "Forge Breath.damage": (10, 22)},
}
SECONDS = {("braziers", 3): 60, ("braziers", 6): 180, ("wells", 3): 180, ("wells", 6): 540}
"""The targets, on two cores."""


def main(chosen):
    print(f"Seconds on {cores()} cores, and in brackets the processor time.")
    for (name, numbers), most in SECONDS.items():
        if not {name, str(numbers)} >= set(chosen):
            continue
        bz.simulate(name, bot=bz.Bot("learner", budget=0), fights=1, progress=False)
        vary = dict([*VARY[name].items()][:numbers])
        wall, processor = time.perf_counter(), time.process_time()
        # A seed of its own, so that no case finds another's trainings.
        result = bz.balance(name, vary=vary, want=WANT, seed=10 * numbers, progress=False)
        wall, processor = time.perf_counter() - wall, time.process_time() - processor
        checked = len(result.table) // len(WANT)
        print(
            f"{name}, {numbers} numbers: {wall:.0f} ({processor:.0f}), against a target of {most}. "
            f"{len(result.screen)} designs screened and {checked} checked.\n  {result.sentence}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        main(sys.argv[1:])
