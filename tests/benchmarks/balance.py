"""How long `balance` takes, and whether the designs that it finds hold on fresh seeds.

python -m tests.benchmarks.balance [WORD...]

Only the cases whose names have every word are run. Nothing has been learnt beforehand.
"""

import os
import sys
import tempfile
import time

import braziers as bz
from braziers.lab.search.targets import targets_of
from braziers.sim.options import cores

FRESH_SEEDS = range(90, 95)
"""No search has these, and each has trainings of its own."""
BRAZIERS, WELLS = bz.load("braziers"), bz.load("wells")
HP = {"enemy_hp": (60, 120)}
BOTH = {"win_rate": 0.6, "turns": (8, 9)}
THREE = HP | {"enemy_growth": (0, 8), "Ember Lash.damage": (4, 8)}
SIX = THREE | {"player_hp": (35, 65), "rupture_recoil": (0, 8), "Pyre Tongue.damage": (4, 10)}
THREE_OF_WELLS = HP | {"enemy_growth": (0, 8), "Noon Gale.damage": (10, 22)}
SIX_OF_WELLS = THREE_OF_WELLS | {
    "player_hp": (35, 65),
    "blunt_amount": (2, 8),
    "Forge Breath.damage": (10, 22),
}
NETTLE = "Deal 2 damage twice. If this is PURE, apply 3 Poison."
WIDE = {"enemy_hp": (30, 200)}
CASES = {
    "braziers, one number": (BRAZIERS, HP, {"win_rate": 0.6}),
    "braziers, for casual": (BRAZIERS, HP, {"casual.win_rate": 0.5}),
    "braziers, three numbers": (BRAZIERS, THREE, BOTH),
    "braziers, six numbers": (BRAZIERS, SIX, BOTH),
    "braziers, a new card": (
        BRAZIERS.with_new_card("Nettle", "jal", copies=2, does=NETTLE),
        WIDE,
        {"win_rate": 0.75},
    ),
    "braziers, expansion": (
        BRAZIERS.with_part("Burning Ghat", "Stone Dvarapala"),
        WIDE,
        {"win_rate": 0.6},
    ),
    "wells, one number": (WELLS, HP, {"win_rate": 0.6}),
    "wells, for casual": (WELLS, HP, {"casual.win_rate": 0.4}),
    "wells, three numbers": (WELLS, THREE_OF_WELLS, BOTH),
    "wells, six numbers": (WELLS, SIX_OF_WELLS, BOTH),
    "wells, expansion": (WELLS.with_part("Furnace", "Vritra"), WIDE, {"win_rate": 0.6}),
}


def meets(design, want, seed):
    def holds(target):
        run = bz.simulate(design, bot=target.bot, seed=seed, table=False, progress=False)
        return target.low <= target.measure.of(run).value <= target.high

    return all(map(holds, targets_of(design, bz.Bot(), want)))


def main(words):
    print(f"Seconds on {cores()} cores, and in brackets the processor time.")
    held = []
    for seed, (name, (design, vary, want)) in enumerate(CASES.items(), start=1):
        if not all(word in name for word in words):
            continue
        bz.simulate(design, bot=bz.Bot(budget=0), fights=1, progress=False)
        wall, processor = time.perf_counter(), time.process_time()
        result = bz.balance(design, vary=vary, want=want, seed=seed, progress=False)
        wall, processor = time.perf_counter() - wall, time.process_time() - processor
        print(f"{name}: {wall:.0f} ({processor:.0f}). {result.sentence}")
        for offer in result.offers:
            held.append([meets(offer.design, want, fresh) for fresh in FRESH_SEEDS])
            print(f"  {offer.words}: on target under {sum(held[-1])} of {len(FRESH_SEEDS)} seeds")
    print(
        f"{len(held)} designs were found. They met their targets in {sum(map(sum, held))} of "
        f"{sum(map(len, held))} fresh runs, and {sum(map(all, held))} of them in every one."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        main(sys.argv[1:])
