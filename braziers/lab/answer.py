"""An answer as data: all that a chart, JSON and a journal read of it."""

from typing import Annotated, Any, NamedTuple, Self

import polars as pl
from pydantic import Field, StrictBool, TypeAdapter, WrapValidator, model_validator

from braziers.bots.bot import bot_in_words
from braziers.design import Design, from_data
from braziers.errors import BraziersError
from braziers.lab.fields import (
    MAX_ROWS,
    MOST_DESIGNS,
    MOST_PANELS,
    Cell,
    Few,
    Figure,
    Interval,
    Lengths,
    PlainText,
    Real,
    Several,
    Text,
    Whole,
    plain_rows,
)
from braziers.limits import MAX_BUDGET, MAX_FIGHTS, MAX_TURNS
from braziers.models import Flag, Model, Name, Seed, between, checked
from braziers.schema.turn_table import Colour
from braziers.stats.estimate import Estimate, Unit, from_stored


class Finding(NamedTuple):
    """One thing that an answer concludes. A rerun says whether each still stands."""

    subject: str
    """What it is about, such as "card: Gale". No two findings of an answer have the same."""
    verdict: str
    """One of a few fixed terms, such as "dead", or the names that it picks out."""
    is_minor: bool = False
    """The sentence leaves it out. Among many such findings, some always change by chance."""


Findings = Annotated[
    tuple[tuple[PlainText, PlainText, StrictBool], ...], Field(max_length=MAX_ROWS)
]
FINDINGS: TypeAdapter[Findings] = TypeAdapter(Findings)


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

    @property
    def estimate(self) -> Estimate:
        return from_stored(self.value, self.low, self.high)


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
    """Each has the turn, the mean, and the 10th and 90th percentiles."""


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
    """Of the win rate, in the order of `Mean.estimates`."""


class Panels(Model):
    """The figures that only a result's chart shows. A new question needs only `tables`."""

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
    findings: Findings = ()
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
        """As a file has it, without the optional keys that hold nothing."""
        data = self.model_dump(exclude_defaults=True)
        data["bot"] = self.bot.model_dump(exclude={"skill"} if self.bot.skill is None else None)
        designs = data.pop("designs")  # They are long, so they stay last.
        return data | {"lengths": self.lengths, "designs": designs}

    def read_designs(self) -> list[Design]:
        return [from_data(each) for each in self.designs]

    def bots(self) -> dict[str, StoredBot]:
        """By keyword, the bots that the question was given. See `Question.bot_b`."""
        bots = {"bot": self.bot}
        if "bot_b" in self.arguments:
            bots["bot_b"] = checked(StoredBot, self.arguments["bot_b"], BraziersError, "bot_b")
        return bots

    def estimates_by_name(self) -> dict[str, Estimate]:
        return {each.name: each.estimate for each in self.estimates}

    def verdict_on(self, subject: str) -> str | None:
        return next((verdict for name, verdict, _ in self.findings if name == subject), None)

    def rows_of(self, panel: str) -> list[dict[str, Any]]:
        """The rows of one of the panels' tables, or none if it lacks that table."""
        return table.dicts() if (table := self.panels.tables.get(panel)) else []
