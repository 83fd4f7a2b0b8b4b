"""Values and tables as text: in percent and points, like a result's charts and its sentence."""

from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple

from braziers.stats.estimate import Unit, from_stored
from braziers.stats.wording import in_words, without_interval

POINTS = ("effect", "step", "worth", "casual", "synergy", "together", "apart", "luck", "play")
SHARES = ("share", "flipped", "casual_win_rate", "learner_win_rate")


class Cell(NamedTuple):
    text: str
    is_number: bool = False


def as_typed(value: object, between: str = " ") -> str:
    """A setting's value, as a designer would type it in a design file."""
    if isinstance(value, list | tuple):
        return between.join(map(as_typed, value))
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def unit_of(column: str, measure: object, shares: Set[str]) -> Unit:
    """A comparison has a row for each measure, and other tables a column."""
    if measure in shares:
        return "points" if column == "difference" else "share"
    if column in POINTS:
        return "points"
    return "share" if column in shares or column in SHARES else "number"


def cell(values: Sequence[Any], unit: Unit) -> Cell:
    """From a value, or from a value and the ends of its interval."""
    value, *ends = values
    if not is_number(value):
        return Cell("" if value is None else as_typed(value))
    if ends and all(end is None or is_number(end) for end in ends):
        return Cell(in_words(from_stored(*values), unit), True)
    return Cell(without_interval(value, unit), True)


def measure_in(row: Sequence[Any], spans: Mapping[str, slice]) -> object:
    """The measure that a row names, if any. A target may start with its player's name."""
    if "target" in spans:
        return str(row[spans["target"].start]).rpartition(".")[2]
    return row[0] if "measure" in spans else None


def table_cells(
    columns: Sequence[str], rows: Sequence[Sequence[Any]], shares: Set[str]
) -> dict[str, Any]:
    """An interval's ends join their value in one cell. `shares` names measures from 0 to 1."""
    spans, at = {}, 0
    while at < len(columns):
        ends = (("low", "high"), (f"{columns[at]}_low", f"{columns[at]}_high"))
        width = 3 if tuple(columns[at + 1 : at + 3]) in ends else 1
        spans[columns[at]] = slice(at, at + width)
        at += width
    cells = []
    for row in rows:
        measure = measure_in(row, spans)
        cells.append(
            [cell(row[span], unit_of(column, measure, shares)) for column, span in spans.items()]
        )
    headings = [
        Cell(name.replace("_", " "), any(row[at].is_number for row in cells))
        for at, name in enumerate(spans)
    ]
    return {"headings": headings, "rows": cells}
