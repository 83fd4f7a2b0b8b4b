"""How often each bot wins the default designs, and how long the expert thinks.

python -m tests.benchmarks.strength [EXPERT_FIGHTS [BUDGET ...]]
"""

import os
import sys
import time

import braziers as bz
from braziers.rulesets import RULESETS
from tests.sim.test_bots import loses_to_random
from tests.support import random_design

DESIGNS = 200

SEED = 2024
"""No bot was tuned on this seed."""


def main(expert_fights=1000, *budgets):
    experts = [(bz.Bot("expert", budget=budget), expert_fights) for budget in budgets or [None]]
    trained = [("casual", 40_000), ("learner", 100_000)]
    for name in RULESETS:
        for bot, fights in [("random", 1_000_000), ("greedy", 200_000), *trained, *experts]:
            bz.simulate(name, bot=bot, fights=1, seed=SEED, progress=False)
            started = time.process_time()
            run = bz.simulate(name, bot=bot, fights=fights, seed=SEED, table=False, progress=False)
            a_move = (time.process_time() - started) / run.decisions
            print(f"{run}, {1000 * a_move:.3g} ms of one core a move")
        designs = [random_design(name, number) for number in range(DESIGNS)]
        upsets = sum(map(loses_to_random, designs))
        print(f"Random clearly beats greedy on {upsets} of {DESIGNS} random designs")
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
