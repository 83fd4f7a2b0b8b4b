"""As much of a playtest as a journal entry has room for."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import polars as pl

from braziers.design import Design
from braziers.lab.result import table_data
from braziers.limits import MAX_NOTE_LENGTH
from braziers.playtests.analysis.reading import Pile

MOST_DESIGNS = 40
MOST_ROWS = 5_000
BRIEFLY = {"hesitations": 100, "undos": 500, "skipped": 100}
"""The rows that are kept of the tables that can be long, and that nobody wrote."""
LEFT_OUT = ("difference",)
"""An entry has it among its estimates."""


def most_played(pile: Pile) -> tuple[Design, ...]:
    most = dict(Counter(fight.design for fight in pile.fights).most_common(MOST_DESIGNS))
    return tuple(design for label, design in pile.designs.items() if label in most)


def in_pieces(comments: pl.DataFrame) -> pl.DataFrame:
    """Notes that were joined can be longer than a cell may be, so they run on in further rows."""
    pieces = pl.col("text").str.extract_all(f"(?s).{{1,{MAX_NOTE_LENGTH}}}")
    return comments.with_columns(pieces).explode("text")


def stored(tables: Mapping[str, pl.DataFrame]) -> dict[str, Any]:
    tables = {**tables, "comments": in_pieces(tables["comments"])}
    return {
        name: table_data(table.head(BRIEFLY.get(name, MOST_ROWS)))
        for name, table in tables.items()
        if name not in LEFT_OUT
    }
