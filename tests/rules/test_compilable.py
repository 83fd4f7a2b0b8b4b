"""The rules stay in numba's subset: compiled as they are, they play the same fights."""

import sys
from dataclasses import fields, is_dataclass
from enum import IntEnum
from types import FunctionType, ModuleType
from typing import Annotated, get_args, get_origin

import numba
import numpy as np
from numba.extending import overload

import braziers as bz
from braziers.core.dice import next_roll
from braziers.core.fight import emit
from braziers.core.moves import Action
from braziers.core.rule import RULES, Capacity
from braziers.play.game import timeline_of
from braziers.rulesets import RULESETS
from tests.support import random_design, random_moves


def state_fields(cls):
    return [field for field in fields(cls) if field.name != "listener"]


def layout(hint):
    if get_origin(hint) is Annotated:
        inner, mark = get_args(hint)
        if isinstance(mark, Capacity):
            return np.dtype((layout(get_args(inner)[0]), (mark.size,)))
        return layout(inner)
    if is_dataclass(hint):
        return np.dtype([(field.name, layout(field.type)) for field in state_fields(hint)])
    return np.dtype(np.int64)


def fill(target, key, value):
    if is_dataclass(value):
        for field in state_fields(value):
            fill(target[key], field.name, getattr(value, field.name))
    elif isinstance(value, (list, tuple)):
        for index, entry in enumerate(value):
            fill(target[key], index, entry)
    else:
        target[key] = value


def as_record(fight):
    records = np.zeros(1, layout(type(fight)))
    fill(records, 0, fight)
    return records


def with_plain_enums(function):
    """The same code, seeing each enum as a namespace of integers."""
    scope = dict(vars(sys.modules[function.__module__]))
    for name, value in scope.items():
        if isinstance(value, type) and issubclass(value, IntEnum):
            scope[name] = ModuleType(name)
            vars(scope[name]).update({member.name: int(member) for member in value})
    return FunctionType(function.__code__, scope, function.__name__)


def register(function, implementation):
    overload(function, strict=False, jit_options={"boundscheck": True})(lambda *_: implementation)


register(emit, lambda fight, event: None)
for function in RULES:
    register(function, with_plain_enums(function))


def test_compiled_rules_reach_the_same_final_states(ruleset):
    begin, refusal, play = (
        getattr(RULESETS[ruleset], name) for name in ("begin", "refusal", "play")
    )

    @numba.njit
    def replay(records, seed, actions):
        fight, refused = records[0], 0
        begin(fight, seed)
        for row in actions:
            action = Action(row[0], row[1], row[2])
            refused += refusal(fight, action)
            play(fight, action, next_roll(fight))
        return refused

    for seed in range(100):
        game = bz.Game(random_design(ruleset, seed), seed=2**63 - 1 - seed)
        timeline = timeline_of(game)
        actions = np.array(
            [timeline.referee.notation.read(move) for move in random_moves(game, seed)]
        )
        records = as_record(timeline.referee.unopened())
        assert replay(records, game.seed, actions) == 0
        assert records.tobytes() == as_record(timeline.steps[-1].fight).tobytes()
