"""`find`: from a run's table to the fights behind it."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, overload

import polars as pl

from braziers.core.words import counted
from braziers.errors import BraziersError, advice, quoted
from braziers.lab.questions.compare.result import Comparison
from braziers.memory import SMALL_TABLE_BYTES, spare_bytes
from braziers.play.game import Game
from braziers.render.html import html
from braziers.sim.run import Run

Opened = TypeVar("Opened")
Condition = str | pl.Expr

WON, LOST = (pl.col("outcome") == outcome for outcome in ("won", "lost"))

NamedConditions = dict[str, tuple[pl.Expr, list[pl.Expr]]]
"""By name: which rows to keep, and what to sort them by."""

OF_A_RUN: NamedConditions = {
    "won": (WON, []),
    "lost": (LOST, []),
    "timeout": (pl.col("outcome") == "timeout", []),
    "closest loss": (LOST, [pl.col("enemy_hp")]),
    "closest win": (WON, [pl.col("player_hp")]),
    "longest": (pl.lit(True), [-pl.col("turns")]),
    "shortest": (pl.lit(True), [pl.col("turns")]),
}
OF_A_COMPARISON: NamedConditions = {
    "gained": (pl.col("outcome_b") == "won", []),
    "lost": (pl.col("outcome_a") == "won", []),
}


class Found(Sequence[Opened]):
    """Some fights of a run, in order. Each is rebuilt when you ask for it; `table` lists them."""

    def __init__(self, table: pl.DataFrame, rebuild: Callable[[int], Opened]) -> None:
        self.table, self._rebuild = table, rebuild

    def __len__(self) -> int:
        return len(self.table)

    @overload
    def __getitem__(self, index: int) -> Opened: ...
    @overload
    def __getitem__(self, index: slice) -> "Found[Opened]": ...
    def __getitem__(self, index: int | slice) -> "Opened | Found[Opened]":
        if isinstance(index, slice):
            return Found(self.table[index], self._rebuild)
        if not -len(self) <= index < len(self):
            raise IndexError(f"There is no match {index}: {counted(len(self), 'fight')} matched.")
        return self._rebuild(self.table["fight"][index])

    def __repr__(self) -> str:
        if not len(self):
            return "<0 fights>"
        first = ", ".join(map(str, self.table["fight"].head(5)))
        more = ", ..." if len(self) > 5 else ""
        return f"<{counted(len(self), 'fight')}: {first}{more}>"

    def _repr_html_(self) -> str:
        return html(
            "found", count=counted(len(self), "fight"), table=self.table.head(5)._repr_html_()
        )


@overload
def find(
    source: Run, *conditions: Condition, by: Condition | None = None, descending: bool = False
) -> Found[Game]: ...
@overload
def find(
    source: Comparison,
    *conditions: Condition,
    by: Condition | None = None,
    descending: bool = False,
) -> Found[tuple[Game, Game]]: ...
def find(
    source: Run | Comparison,
    *conditions: Condition,
    by: Condition | None = None,
    descending: bool = False,
) -> Found[Any]:
    """The fights of a run that meet every condition, as games that `play` opens.

    A condition is a polars expression on `run.table`, or one of "won", "lost", "timeout", "closest
    loss", "closest win", "longest" and "shortest"; the last four also sort. `by` sorts by a column
    or an expression. Of a comparison it searches `flipped`, knows "gained" and "lost", and gives
    each fight as a pair of games.
    """
    rebuild: Callable[[int], Any]
    if isinstance(source, Comparison):
        table, named, rebuild = source.flipped, OF_A_COMPARISON, source.games
    elif isinstance(source, Run):
        table, named, rebuild = source.table, OF_A_RUN, source.game
    else:
        raise BraziersError(f"{quoted(source)} is not a run or a comparison.")
    order = [] if by is None else [pl.col(by) if isinstance(by, str) else by]
    filters = []
    for condition in conditions:
        kept, sorting = resolved(condition, named)
        filters.append(kept)
        order += sorting
    for expression in (*filters, *order):
        check_columns(expression, table.columns)
    size = table.estimated_size()  # Filtering and sorting take up to three times as much again.
    if size > SMALL_TABLE_BYTES and 3 * size > spare_bytes():
        raise BraziersError(
            f"Searching {len(table):,} fights needs more memory than is free here. Simulate fewer."
        )
    downward = [descending] + [False] * len(order)  # Only the first key may be reversed.
    try:
        for kept in filters:
            table = table.filter(kept)
        rows = table.sort([*order, "fight"], descending=downward, nulls_last=True)
    except pl.exceptions.PolarsError as fault:
        raise BraziersError(f"Can't search the fights: {str(fault).splitlines()[0]}") from None
    return Found(rows, rebuild)


def resolved(condition: Condition, named: NamedConditions) -> tuple[pl.Expr, list[pl.Expr]]:
    if not isinstance(condition, str):
        return condition, []
    name = " ".join(condition.lower().replace("_", " ").split())
    if name not in named:
        raise BraziersError(f"{quoted(condition)} is not a condition. {advice(name, named)}")
    return named[name]


def check_columns(expression: object, columns: list[str]) -> None:
    if not isinstance(expression, pl.Expr):
        raise BraziersError(
            f'A condition is a name or a polars expression, such as pl.col("turns") > 9, '
            f"not a {type(expression).__name__}."
        )
    for name in expression.meta.root_names():
        if name not in columns:
            raise BraziersError(f"{quoted(name)} is not a column. {advice(name, columns)}")
