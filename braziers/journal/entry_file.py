"""What an entry's file may hold, and how it is laid out."""

from functools import partial
from typing import Annotated, Any, Literal, Self

import polars as pl
from pydantic import BeforeValidator, Field, WrapValidator, model_validator

from braziers.bots.bot import bot_in_words
from braziers.checks import Flag, Model, Name, Seed, between, one_of
from braziers.journal.fields import (
    MAX_COLUMNS,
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
    Time,
    Whole,
    note_lines,
    one_line,
    plain_rows,
    tag_list,
)
from braziers.journal.items import AnyItem, Item
from braziers.lab.result import KINDS
from braziers.limits import MAX_BUDGET, MAX_FIGHTS, MAX_NUMBER, MAX_TURNS
from braziers.schema.turn_table import Colour
from braziers.stats.estimate import Unit

FORMAT = "braziers-journal-entry"
VERSION = 5
"""Version 2 added `keyed`, 3 `panels`, and 4 `item` and more kinds.

Version 5 added `versions`, `finished` and `rough`.
"""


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


class Line(Model):
    label: Text
    colour: Colour
    rows: Annotated[tuple[tuple[Whole, Real, Whole, Whole], ...], Field(max_length=MAX_TURNS + 1)]
    """Of the turn, the mean, and the 10th and 90th percentiles."""


class Band(Model):
    title: Text
    thresholds: Several[Whole]
    lines: Few[Line]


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


class StoredResult(Model):
    kind: Annotated[str, BeforeValidator(partial(one_of, words=KINDS, kind="a kind of result"))]
    title: Text
    sentence: Text
    bot: StoredBot
    seed: Seed
    fights: Annotated[int, between(1, MAX_FIGHTS)]
    arguments: dict[str, Any]
    estimates: Annotated[tuple[StoredEstimate, ...], Field(max_length=MAX_ROWS)]
    finished: Flag = True
    rough: Annotated[tuple[Text, ...], Field(max_length=MAX_ROWS)] = ()
    """The names of the estimates that are rough, because the question was stopped early."""
    table: StoredTable
    lengths: Annotated[tuple[Lengths, ...], Field(max_length=2)] = ()
    """For a run, or each side of a comparison: the fights won, lost and timed out on each turn."""
    panels: Panels = Field(default_factory=Panels)
    designs: Annotated[tuple[Any, ...], Field(min_length=1, max_length=MOST_DESIGNS)]

    @model_validator(mode="after")
    def _has_its_designs(self) -> Self:
        expected = 2 if self.kind == "compare" else 1
        if self.kind not in ("matchups", "playtest") and len(self.designs) != expected:
            raise ValueError("a comparison has two designs, and any other result has one.")
        return self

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


class Words(Model):
    """What the designer wrote: the only part of an entry that can be edited."""

    hypothesis: Text = ""
    verdict: Text = ""
    tags: Annotated[tuple[str, ...], BeforeValidator(tag_list)] = ()
    notes: Annotated[tuple[str, ...], BeforeValidator(note_lines)] = ()


class Keyed(Model):
    key: Name
    given: Words
    """What `record` was last given, which tells a change in the cell from one made elsewhere."""


class Stored(Words):
    format: Literal["braziers-journal-entry"]
    version: Annotated[int, between(1, VERSION)]
    recorded: Time
    package_version: Text
    rules_versions: dict[str, Annotated[int, between(1, MAX_NUMBER)]]
    versions: Annotated[dict[Name, Name], Field(max_length=MAX_COLUMNS)] = Field(
        default_factory=dict
    )
    """Of all else that decided what it holds: see `versions.py`."""
    keyed: Keyed | None = None
    result: StoredResult | None = None
    item: AnyItem | None = None

    @model_validator(mode="after")
    def _holds_one_thing(self) -> Self:
        if (self.result is None) == (self.item is None):
            raise ValueError('an entry has either a "result" or an "item".')
        return self

    @property
    def held(self) -> StoredResult | Item:
        held = self.result or self.item
        assert held
        return held

    def data(self) -> dict[str, Any]:
        """As its file has it."""
        data = self.model_dump(exclude={"result", "item", *([] if self.keyed else ["keyed"])})
        data["result" if self.result else "item"] = self.held.data()
        return {"format": self.format, "version": self.version} | data


def laid_out(value: object, indent: str = "") -> str:
    """JSON with a line for each setting, card, row and line of notes, so that it diffs well."""
    inner = f"{indent} "
    if isinstance(value, dict) and value:
        lines = [f"{one_line(key)}: {laid_out(each, inner)}" for key, each in value.items()]
        ends = "{}"
    elif isinstance(value, list | tuple) and value and not isinstance(value[0], int | float):
        lines = [laid_out(each, inner) if is_design(each) else one_line(each) for each in value]
        ends = "[]"
    else:
        return one_line(value)
    body = ",\n".join(f"{inner}{line}" for line in lines)
    return f"{ends[0]}\n{body}\n{indent}{ends[1]}"


def is_design(value: object) -> bool:
    return isinstance(value, dict) and "ruleset" in value
