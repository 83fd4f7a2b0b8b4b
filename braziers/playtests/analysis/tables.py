"""What the tables of a playtest share."""

from collections.abc import Iterable, Mapping, Sequence
from math import isfinite
from typing import Any

import polars as pl

from braziers.playtests.analysis.fights import PlayedFight
from braziers.stats.estimate import Estimate

PLACE = {"fight": int, "move": int, "turn": int, "player": str, "design": str, "attempt": int}
"""The columns that say where something happened. `result.game` takes them, to give the position."""


def place(fight: PlayedFight, move: int) -> tuple[int, int, int, str, str, int]:
    turn = fight.made[move].turn if move < len(fight.made) else fight.turns
    return fight.number, move, turn, fight.player, fight.design, fight.attempt


def estimated(*names: str) -> dict[str, type]:
    """The three columns of each of these estimates."""
    return {f"{name}{end}": float for name in names for end in ("", "_low", "_high")}


def cells(*estimates: Estimate | None) -> list[float | None]:
    """Three for each estimate. An interval that was left out has empty ends."""
    row: list[float | None] = []
    for estimate in estimates:
        row += [each if isfinite(each) else None for each in estimate] if estimate else [None] * 3
    return row


def frame(columns: Mapping[str, Any], rows: Iterable[Sequence[Any]]) -> pl.DataFrame:
    return pl.DataFrame(list(rows), dict(columns), orient="row")
