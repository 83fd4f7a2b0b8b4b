"""A data frame, kept as rows of JSON and the type of each column."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Annotated, Any, Literal

import polars as pl
from pydantic import Field

from braziers.core.words import counted
from braziers.errors import quoted
from braziers.journal.held import Data
from braziers.journal.items.column_types import cells_data, column_from, type_data
from braziers.journal.items.item import Item
from braziers.journal.items.pandas_frames import Layout, from_pandas, layout_of, to_pandas
from braziers.lab.fields import MAX_COLUMNS, MAX_ROWS, Several, Text
from braziers.render.cells import Cell, is_number
from braziers.render.table import Table

MOST_SHOWN = 100
"""The rows shown in a cell, the widget or a spreadsheet. An exported page has them all."""
IN_TITLE = 4


class Frame(Item):
    kind: Literal["table"]
    columns: Several[Text]
    types: Several[Any]
    rows: Annotated[tuple[list[Any], ...], Field(max_length=MAX_ROWS)]
    pandas: Layout | None = None

    @staticmethod
    def data_of(thing: Any) -> Data | None:
        is_pandas = isinstance(thing, getattr(sys.modules.get("pandas"), "DataFrame", ()))
        frame = pl.DataFrame(list(thing)) if isinstance(thing, Table) else thing
        if not (is_pandas or isinstance(frame, pl.DataFrame)):
            return None
        limits = {"rows": MAX_ROWS, "columns": MAX_COLUMNS}
        for size, (noun, limit) in zip(frame.shape, limits.items(), strict=True):
            if size > limit:
                raise ValueError(
                    f"the limit is {limit:,} {noun}, and this table has {size:,}. "
                    "Record a summary, or a part of it."
                )
        columns = list(columns_of(thing) if is_pandas else frame)
        names = [column.name for column in columns]
        listed = ", ".join(name[:40] for name in names[:IN_TITLE]) or "nothing"
        return {
            "kind": "table",
            "title": f"A table of {listed}{' and more' if names[IN_TITLE:] else ''}",
            "sentence": f"{counted(len(frame), 'row')} and {counted(len(names), 'column')}.",
            "columns": names,
            "types": [type_data(column.dtype) for column in columns],
            "rows": list(map(list, zip(*map(kept_whole, columns), strict=True))),
            "pandas": layout_of(thing) if is_pandas else None,
        }

    def table(self) -> pl.DataFrame:
        if {len(self.types), *map(len, self.rows)} != {len(self.columns)}:
            raise ValueError("a table has one type, and one cell in each row, for each column")
        if len(set(self.columns)) < len(self.columns):
            raise ValueError("two columns have the same name")
        columns = []
        for at, name in enumerate(self.columns):
            with faults_of(name):
                columns.append(column_from(name, self.types[at], [row[at] for row in self.rows]))
        return pl.DataFrame(columns)

    def content(self) -> Any:
        """A pandas frame comes back as a polars one where pandas is not installed."""
        if self.pandas:
            with suppress(ImportError):
                return to_pandas(self.table(), self.pandas)
        return self.table()

    def why_no_rerun(self) -> str:
        return "a table asks no question. Record the result that it came from."

    def searched(self) -> list[str]:
        self.table()  # It raises if the cells do not suit their types.
        texts = (cell for row in self.rows for cell in row if isinstance(cell, str))
        return [*self.columns, *dict.fromkeys(texts)]

    def shown(self, whole: bool) -> Data:
        rows = self.rows if whole else self.rows[:MOST_SHOWN]
        sentence = self.sentence
        if len(rows) < len(self.rows):
            sentence += f" These are the first {MOST_SHOWN}."
        return {"frame": plain_cells(self.columns, rows), "sentence": sentence}

    def in_words(self) -> str:
        table = plain_cells(self.columns, self.rows[:MOST_SHOWN])
        lines = [table["headings"], *table["rows"]]
        return "\n".join(" | ".join(cell.text for cell in line) for line in lines)

    def identity(self) -> object:
        return self.columns, self.types, self.rows


def cell_text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(cell_text, value))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {cell_text(each)}" for key, each in value.items())
    if isinstance(value, float):
        return f"{value:.1f}" if 1e5 <= abs(value) < 1e15 else f"{value:.5g}"
    return "" if value is None else str(value)


def plain_cells(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> Data:
    """Nothing is known of a designer's columns, so no figure is given a unit."""
    cells = [[Cell(cell_text(value), is_number(value)) for value in row] for row in rows]
    numeric = [any(row[at].is_number for row in cells) for at in range(len(columns))]
    return {"headings": list(map(Cell, columns, numeric)), "rows": cells}


@contextmanager
def faults_of(column: str) -> Iterator[None]:
    """Polars has many errors for cells that do not suit their type, and sometimes panics."""
    try:
        yield
    except (Exception, pl.exceptions.PanicException):
        raise ValueError(
            f"the column {quoted(column)} cannot be kept as it is. Make it text, numbers or dates"
        ) from None


def columns_of(frame: Any) -> Iterator[pl.Series]:
    for name, values in from_pandas(frame):
        with faults_of(name):
            yield values()


def kept_whole(column: pl.Series) -> list[Any]:
    """Its cells, once it is known that they read back as they were."""
    with faults_of(column.name):
        cells = cells_data(column)
        if not column_from(column.name, type_data(column.dtype), cells).equals(column):
            raise ValueError
        return cells
