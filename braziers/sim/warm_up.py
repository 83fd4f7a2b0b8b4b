"""Compile the kernels into the cache, those needed soonest first: python -m braziers.sim.warm_up"""

from braziers.bots.bot import BUILT_IN
from braziers.bots.users.python import follow_script
from braziers.compiler.caching import can_keep
from braziers.compiler.kernels import Source, kernels_for
from braziers.rulesets import RULESETS
from braziers.sim.fight_loop import play_fights

STAGES: list[list[Source]] = [
    [play_fights, BUILT_IN["learner"]],
    [*BUILT_IN.values(), follow_script],
]


def warm_up() -> None:
    for kernels in STAGES:
        for ruleset in RULESETS:
            for kernel in kernels:
                kernels_for(ruleset).get(kernel)


if __name__ == "__main__" and can_keep():
    warm_up()
