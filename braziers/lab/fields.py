"""The checked types that a stored answer and a journal's entry are made of, and their limits."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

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
)

from braziers.checks import encodable, folded, name, number_between
from braziers.errors import quoted
from braziers.limits import MAX_FIGHTS, MAX_TURNS
from braziers.models import between

MAX_STATEMENT = 5_000
MAX_NOTES = 100_000
MAX_TAGS = 30
MAX_ROWS = 5_000
MAX_COLUMNS = 100
MOST_DESIGNS = 40
MOST_PANELS = 10
"""Panels of one kind, and lines in one panel. With no limit, a file could take minutes to draw."""
LARGEST = 10**30


def text(value: object, limit: int = MAX_STATEMENT) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{quoted(value)} is not text.")
    if len(value) > limit:
        raise ValueError(f"the limit is {limit:,} characters, and this has {len(value):,}.")
    return encodable(value).replace("\r\n", "\n").replace("\r", "\n")


def note_lines(value: object) -> tuple[str, ...]:
    """Notes are stored as a list of lines, so that a change to one line shows as that."""
    if isinstance(value, list | tuple) and all(isinstance(line, str) for line in value):
        value = "\n".join(value)
    notes = text(value, MAX_NOTES)
    return tuple(notes.split("\n")) if notes else ()


def tag_list(value: object) -> tuple[str, ...]:
    """A comma always separates two tags, and a tag given twice counts once."""
    is_list = isinstance(value, Iterable) and not isinstance(value, str | bytes | dict)
    given: Any = value if is_list else [value]
    tags: dict[str, str] = {}
    for each in given:
        for word in text(each).split(","):
            if word.strip():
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
    if type(value) is float and abs(value) < 1e18:  # A quick path for nearly every figure.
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


def one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)
