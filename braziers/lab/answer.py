"""An answer as data: all that a chart, JSON and a journal read of it."""

from typing import Annotated, Any, NamedTuple, Self

import polars as pl
from pydantic import Field, WrapValidator, model_validator

from braziers.bots.bot import bot_in_words
from braziers.checks import Flag, Model, Name, Seed, between
from braziers.lab.fields import (
    MAX_ROWS,
    MOST_DESIGNS,
    MOST_PANELS,
    Cell,
    Few,
    Figure,
    Interval,
    Lengths,
    Real,
    Several,
    Text,
    Whole,
    one_line,
    plain_rows,
)
from braziers.limits import MAX_BUDGET, MAX_FIGHTS, MAX_TURNS
from braziers.schema.turn_table import Colour
from braziers.stats.estimate import Unit


class Finding(NamedTuple):
    """One thing that an answer concludes. A rerun says whether each still stands."""

    subject: str
    """What it is about, such as "card: Gale". No two findings of an answer have the same."""
    verdict: str
    """One of a few fixed terms, such as "dead", or the names that it picks out."""
    is_minor: bool = False
    """The sentence leaves it out. Among many such findings, some always change by chance."""


class StoredBot(Model):
    name: Text
    built_in: Flag
    forbid: Several[Text]
    budget: Annotated[int, between(0, MAX_BUDGET)] | None = None
    skill: Annotated[Real, Field(ge=0, le=1)] | None = None

    def __str__(self) -> str:
        return bot_in_words(self.model_dump())


class StoredEstimate(Model):
    name: Text
    unit: Unit
    value: Figure
    low: Figure | None
    high: Figure | None
    measure: Text = ""
    at: Several[tuple[Text, Cell]] = ()
    """See `Headline`."""


class StoredTable(Model):
    columns: Several[Text]
    rows: Annotated[
        tuple[tuple[Cell, ...], ...], Field(max_length=MAX_ROWS), WrapValidator(plain_rows)
    ]

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        if len(set(self.columns)) < len(self.columns):
            raise ValueError("two columns have the same name.")
        if set(map(len, self.rows)) - {len(self.columns)}:
            raise ValueError("each row must have one cell for each column.")
        return self

    def frame(self) -> pl.DataFrame:
        columns = enumerate(self.columns)
        return pl.DataFrame(
            {name: pl.Series([row[at] for row in self.rows], strict=False) for at, name in columns}
        )

    def dicts(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


class BandLine(Model):
    label: Text
    colour: Colour
    rows: Annotated[tuple[tuple[Whole, Real, Whole, Whole], ...], Field(max_length=MAX_TURNS + 1)]
    """Of the turn, the mean, and the 10th and 90th percentiles."""


class Band(Model):
    title: Text
    thresholds: Several[Whole]
    lines: Few[BandLine]


class Mean(Model):
    title: Text
    noun: Text
    estimates: tuple[Interval, Interval, Interval]
    """B minus A, then A, then B."""


class Player(Model):
    name: Text
    estimates: tuple[Interval, Interval, Interval]
    """As in `Mean`, of the win rate."""


class Panels(Model):
    """The figures that only a result's chart shows. Each kind of result has its own few."""

    final_hp: Several[tuple[Whole, Whole, Whole]] = ()
    means: Few[Mean] = ()
    flips: tuple[Whole, Whole] | None = None
    bands: Few[Band] = ()
    current: Few[Cell] = ()
    """The design's own value of each setting that was varied."""
    bots: Few[tuple[Text, Whole, Real, Real | None, Real | None]] = ()
    negligible: Real = 0
    players: Few[Player] = ()
    learning: Several[tuple[Whole, Real, Real, Real]] = ()
    tables: Annotated[dict[Name, StoredTable], Field(max_length=MOST_PANELS)] = Field(
        default_factory=dict
    )


class Answer(Model):
    kind: Text
    """The name of the question's function."""
    title: Text
    sentence: Text
    bot: StoredBot
    seed: Seed
    fights: Annotated[int, between(1, MAX_FIGHTS)]
    arguments: dict[str, Any]
    estimates: Annotated[tuple[StoredEstimate, ...], Field(max_length=MAX_ROWS)]
    findings: Annotated[tuple[tuple[Text, Text, Flag], ...], Field(max_length=MAX_ROWS)] = ()
    """Each is a `Finding`."""
    caveats: Several[tuple[Text, Text]] = ()
    """Each is a `Caveat`."""
    finished: Flag = True
    rough: Annotated[tuple[Text, ...], Field(max_length=MAX_ROWS)] = ()
    """The names of the estimates that are rough, because the question was stopped early."""
    table: StoredTable
    lengths: Annotated[tuple[Lengths, ...], Field(max_length=2)] = ()
    """For a run, or each side of a comparison: the fights won, lost and timed out on each turn."""
    panels: Panels = Field(default_factory=Panels)
    designs: Annotated[tuple[Any, ...], Field(min_length=1, max_length=MOST_DESIGNS)]

    def data(self) -> dict[str, Any]:
        data = self.model_dump()
        data["panels"] = self.panels.model_dump(exclude_defaults=True)
        for key in ("panels", "rough"):
            if not data[key]:
                del data[key]
        if self.finished:
            del data["finished"]
        if self.bot.skill is None:
            del data["bot"]["skill"]
        return data

    def searched(self) -> list[str]:
        one_line(self.arguments)  # Nothing else refuses a NaN there.
        comments = (str(cell) for row in self.rows_of("comments") for cell in row.values())
        return [str(self.bot), "" if self.finished else "unfinished", *comments]

    def rows_of(self, panel: str) -> list[dict[str, Any]]:
        """Those of one of the panels' tables, if it has that one."""
        return table.dicts() if (table := self.panels.tables.get(panel)) else []
