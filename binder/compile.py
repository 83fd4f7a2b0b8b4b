"""Compile every kernel into the image, so that nobody waits for one on Binder."""

import braziers as bz
from braziers.rulesets import RULESETS
from braziers.sim.advice import prepare


def first_move(view: object, moves: list[str]) -> str:
    return moves[0]


for ruleset in RULESETS:
    prepare(ruleset)
    for bot in ("random", "greedy", "expert", first_move):
        bz.simulate(ruleset, bot=bot, fights=1, progress=False)
