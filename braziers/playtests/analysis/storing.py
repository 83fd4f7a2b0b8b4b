"""As much of a playtest as a journal entry has room for."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import polars as pl

from braziers.design import Design
from braziers.lab.fields import MAX_ROWS, MOST_DESIGNS
from braziers.lab.result import table_data
from braziers.limits import MAX_NOTE_LENGTH
from braziers.playtests.analysis.reading import Submissions

FEWER_ROWS = {"hesitations": 100, "undos": 500, "skipped": 100}
"""These tables can be long and hold nobody's own words, so fewer of their rows are kept."""
LEFT_OUT = ("difference",)
"""An entry has it among its estimates."""


def most_played(submissions: Submissions) -> tuple[Design, ...]:
    most = dict(Counter(fight.design for fight in submissions.fights).most_common(MOST_DESIGNS))
    return tuple(design for label, design in submissions.designs.items() if label in most)


def in_pieces(comments: pl.DataFrame) -> pl.DataFrame:
    """Notes that were joined can be longer than a cell may be, so they run on in further rows."""
    pieces = pl.col("text").str.extract_all(f"(?s).{{1,{MAX_NOTE_LENGTH}}}")
    return comments.with_columns(pieces).explode("text")


def stored(tables: Mapping[str, pl.DataFrame]) -> dict[str, Any]:
    tables = {**tables, "comments": in_pieces(tables["comments"])}
    return {
        name: table_data(table.head(FEWER_ROWS.get(name, MAX_ROWS)))
        for name, table in tables.items()
        if name not in LEFT_OUT
    }
