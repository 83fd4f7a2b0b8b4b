"""What charts that are drawn once share: their data, their colours and their theme."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, TypeAlias

import altair as alt

from braziers.render.charts.offline import offline
from braziers.render.charts.theme import INK as INK
from braziers.render.charts.theme import PADDING as PADDING
from braziers.render.charts.theme import THEME
from braziers.render.palette import PALETTE
from braziers.schema.turn_table import Colour

Data: TypeAlias = Mapping[str, Any]
Rows: TypeAlias = Sequence[Data]


def rows_of(table: Data) -> list[dict[str, Any]]:
    """A stored table's rows, by column."""
    return [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]]


def chart_on(rows: Rows, title: str, subtitle: str = "") -> alt.Chart:
    heading = alt.Title(title, subtitle=subtitle or alt.Undefined)
    return alt.Chart(alt.InlineData([dict(row) for row in rows]), title=heading)


def colours(field: str, by_label: Mapping[str, Colour]) -> alt.Color:
    """Colour by a field, from the palette. A single colour needs no legend."""
    shades = [PALETTE[colour].light for colour in by_label.values()]
    legend = alt.Legend(title=None) if len(by_label) > 1 else None
    return alt.Color(
        f"{field}:N", scale=alt.Scale(domain=list(by_label), range=shades), legend=legend
    )


def themed(chart: Any) -> Any:
    """The finished chart, as it is drawn in an answer and as a user is handed it."""
    return offline(chart.configure(**deepcopy(THEME)))
