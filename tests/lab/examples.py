"""A small example of each question. They share their designs and seed, and so their trainings.

The questions come from the registry. A new one needs a line here only if it must be given more
than a design.
"""

from contextlib import suppress
from functools import cache, partial

import braziers as bz
from braziers.lab.registry import question_type
from braziers.playtests.analysis.samples import bots_fights
from tests.lab.support import QUIET, one_shot

TINY = one_shot(name="<i>Mine</i>", turn_limit=2)
LONGER = TINY.replace(turn_limit=3)
WELLS = bz.load("wells").replace(name=TINY.name, turn_limit=2, enemy_hp=10)
FIGHTS = 60


def question_types():
    for name in bz.__all__:
        with suppress(ValueError):
            yield question_type(name)


TYPES = {each.name: each for each in question_types()}
EXAMPLES = {name: partial(getattr(bz, name), TINY) for name in TYPES} | {
    "compare": partial(bz.compare, TINY, LONGER, feel=True),
    "sweep": partial(bz.sweep, TINY, turn_limit=[1, 2, 3]),
    "skill_curve": partial(bz.skill_curve, TINY, skills=[0, 1]),
    "tune": partial(bz.tune, TINY, "turn_limit", win_rate=0.4, between=(1, 3)),
    "balance": partial(bz.balance, TINY, vary={"turn_limit": (1, 3)}, want={"turns": 1}),
    "matchups": partial(bz.matchups, [TINY, LONGER], TINY),
    "card_values": partial(bz.card_values, TINY, ["Dart", {"name": "Dud", "element": "jal"}]),
    "report": partial(bz.report, TINY, expert_fights=0),
    "playtest": lambda **o: bz.playtest(bots_fights([TINY], bz.Bot("greedy"), "Me", 2, 0), **o),
    # These take other paths than the first example of their question.
    "two rulesets": partial(bz.compare, WELLS, TINY, bot_b="random"),
    "dice": partial(bz.sweep, WELLS, number_die=[[1, 2], [1, "blank"]], measure="turns"),
    "heatmap": partial(bz.sweep, TINY, turn_limit=[1, 2], enemy_hp=[10, 15]),
}
REPEATABLE = [name for name in EXAMPLES if name not in TYPES or not TYPES[name].why_no_rerun]


@cache
def answer(example):
    return EXAMPLES[example](fights=FIGHTS, **QUIET)
