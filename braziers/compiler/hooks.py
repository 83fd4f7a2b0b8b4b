"""What kernels call without knowing the ruleset. `generated.py` gives each its meaning."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from braziers.compiler.kernel_types import MoveList
from braziers.core.dice import Roll
from braziers.core.fight import Fight
from braziers.core.moves import Action
from braziers.core.rule import Function


@dataclass(frozen=True)
class Hook:
    name: str


def separate(function: Function) -> Function:
    """Promise that no record that a function is given overlaps another of its arguments.

    Compiled code then need not read one again after writing to another.
    """
    vars(function)["has_separate_records"] = True
    return function


def hook(name: str) -> Any:
    return Hook(name)


begin: Callable[[Fight, int], None] = hook("begin")
refusal: Callable[[Fight, Action], int] = hook("refusal")
play: Callable[[Fight, Action, Roll], None] = hook("play")
score: Callable[[Fight, Action], float] = hook("score")
list_legal: Callable[[Fight, MoveList], None] = hook("list_legal")
rolls_dice: Callable[[int], bool] = hook("rolls_dice")
dice_of_new_move: Callable[[Fight, Action], int] = hook("dice_of_new_move")
is_forbidden: Callable[[Fight, Action, int], bool] = hook("is_forbidden")
read_gauges: Callable[[Fight, int], None] = hook("read_gauges")

COLUMNS: int = hook("COLUMNS")
COUNTERS: int = hook("COUNTERS")
MEASURES: int = hook("MEASURES")
MILESTONES: int = hook("MILESTONES")
