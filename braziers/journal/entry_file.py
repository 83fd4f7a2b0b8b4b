"""What an entry's file may hold, and how it is laid out."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import partial
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StrictBool,
    StrictFloat,
    StrictInt,
    StrictStr,
    TypeAdapter,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from braziers.bots.bot import bot_in_words
from braziers.checks import Flag, Model, Name, Seed, between, folded, name, number_between, one_of
from braziers.errors import quoted
from braziers.lab.result import KINDS
from braziers.limits import MAX_BUDGET, MAX_FIGHTS, MAX_NUMBER, MAX_TURNS
from braziers.schema.turn_table import Colour
from braziers.stats.estimate import Unit

FORMAT = "braziers-journal-entry"
VERSION = 4
"""Version 2 added `keyed`, 3 the result's `panels`, and 4 the learner's options and panels."""

MAX_STATEMENT = 5_000
MAX_NOTES = 100_000
MAX_TAGS = 30
MAX_ROWS = 5_000
MAX_COLUMNS = 100
MOST_DESIGNS = 40
MOST_PANELS = 10
"""Of one kind, and lines in one. A full file of them would take over a minute to draw."""
LARGEST = 10**30


def text(value: object, limit: int = MAX_STATEMENT) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{quoted(value)} is not text.")
    if len(value) > limit:
        raise ValueError(f"the limit is {limit:,} characters, and this has {len(value):,}.")
    return value.replace("\r\n", "\n").replace("\r", "\n")


def note_lines(value: object) -> tuple[str, ...]:
    """Notes are stored as a list of lines, so that a change to one line shows as that."""
    if isinstance(value, list | tuple) and all(isinstance(line, str) for line in value):
        value = "\n".join(value)
    notes = text(value, MAX_NOTES)
    return tuple(notes.split("\n")) if notes else ()


def tag_list(value: object) -> tuple[str, ...]:
    """Commas part tags wherever they stand, and a tag given twice counts once."""
    is_list = isinstance(value, Iterable) and not isinstance(value, str | bytes | dict)
    given: Any = value if is_list else [value]
    tags: dict[str, str] = {}
    for word in (word for each in given for word in text(each).split(",") if word.strip()):
        tags.setdefault(folded(word), name(word))
    if len(tags) > MAX_TAGS:
        raise ValueError(f"the limit is {MAX_TAGS} tags, and this has {len(tags):,}.")
    return tuple(tags.values())


def time_in_utc(value: str) -> str:
    try:
        moment = datetime.fromisoformat(value)
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC).isoformat()
    except (ValueError, OverflowError):
        raise ValueError(f"{quoted(value)} is not a time such as 2026-03-01T14:30:00Z.") from None


def cell(value: object) -> object:
    if isinstance(value, str):
        return text(value)
    return value if value is None or type(value) is bool else figure(value)


def figure(value: Any) -> Any:
    if type(value) is float and abs(value) < 1e18:  # Nearly all, and a journal holds many.
        return value
    return number_between(value, -LARGEST, LARGEST)


def plain_rows(rows: object, check_each: ValidatorFunctionWrapHandler) -> object:
    """Most of a journal is cells, and nearly all pass a check that calls no Python."""
    try:
        return PLAIN_ROWS.validate_python(rows)
    except ValidationError:
        return check_each(rows)


Whole = Annotated[StrictInt, Field(ge=-(2**62), le=2**62)]
Real = Annotated[StrictFloat, Field(ge=-1e18, le=1e18)]
PlainText = Annotated[StrictStr, Field(max_length=MAX_STATEMENT, pattern="^[^\r]*$")]
PlainCell = Whole | Real | PlainText | StrictBool | None
PLAIN_ROWS: TypeAdapter[object] = TypeAdapter(
    Annotated[tuple[tuple[PlainCell, ...], ...], Field(max_length=MAX_ROWS)]
)
Text = Annotated[str, BeforeValidator(text)]
Time = Annotated[StrictStr, AfterValidator(time_in_utc)]
Figure = Annotated[float, BeforeValidator(figure)]
Cell = Annotated[Any, BeforeValidator(cell)]
Count = Annotated[int, between(0, MAX_FIGHTS)]
Lengths = Annotated[tuple[tuple[Count, Count, Count], ...], Field(max_length=MAX_TURNS)]
Interval = tuple[Real, Real | None, Real | None]
Item = TypeVar("Item")
Several = Annotated[tuple[Item, ...], Field(max_length=MAX_COLUMNS)]
Few = Annotated[tuple[Item, ...], Field(max_length=MOST_PANELS)]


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
    bots: Few[tuple[Text, Whole, Real, Real, Real]] = ()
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
    table: StoredTable
    lengths: Annotated[tuple[Lengths, ...], Field(max_length=2)] = ()
    """For a run, or each side of a comparison: the fights won, lost and timed out on each turn."""
    panels: Panels = Panels()
    designs: Annotated[tuple[Any, ...], Field(min_length=1, max_length=MOST_DESIGNS)]

    @model_validator(mode="after")
    def _has_its_designs(self) -> Self:
        expected = 2 if self.kind == "compare" else 1
        if self.kind not in ("matchups", "playtest") and len(self.designs) != expected:
            raise ValueError("a comparison has two designs, and any other result has one.")
        return self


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
    keyed: Keyed | None = None
    result: StoredResult

    def data(self) -> dict[str, Any]:
        """As its file has it, with no key that an earlier version lacks unless it is used."""
        data = self.model_dump(exclude=None if self.keyed else {"keyed"})
        data["result"]["panels"] = self.result.panels.model_dump(exclude_defaults=True)
        if not data["result"]["panels"]:
            del data["result"]["panels"]
        if self.result.bot.skill is None:
            del data["result"]["bot"]["skill"]
        return {"format": self.format, "version": self.version} | data


def one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)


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
