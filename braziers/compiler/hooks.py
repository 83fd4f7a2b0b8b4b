"""What kernels call without knowing the ruleset. `generated.py` gives each its meaning."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from braziers.compiler.workspace import MoveList
from braziers.core.dice import Roll
from braziers.core.fight import Fight
from braziers.core.moves import Action


@dataclass(frozen=True)
class Hook:
    name: str


def hook(name: str) -> Any:
    return Hook(name)


begin: Callable[[Fight, int], None] = hook("begin")
refusal: Callable[[Fight, Action], int] = hook("refusal")
play: Callable[[Fight, Action, Roll], None] = hook("play")
score: Callable[[Fight, Action], float] = hook("score")
list_legal: Callable[[Fight, MoveList], None] = hook("list_legal")
rolls_dice: Callable[[int], bool] = hook("rolls_dice")
is_forbidden: Callable[[Fight, Action, int], bool] = hook("is_forbidden")
read_gauges: Callable[[Fight, int], None] = hook("read_gauges")

COLUMNS: int = hook("COLUMNS")
COUNTERS: int = hook("COUNTERS")
MEASURES: int = hook("MEASURES")
MILESTONES: int = hook("MILESTONES")
