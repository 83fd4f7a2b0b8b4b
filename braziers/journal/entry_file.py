"""What an entry's file may hold, and how it is laid out."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from braziers.journal.held import Held
from braziers.journal.items import AnyItem
from braziers.journal.own_rules import StoredRules, with_stand_ins
from braziers.journal.recorded_result import RecordedResult
from braziers.lab.answer import Answer
from braziers.lab.fields import (
    MAX_COLUMNS,
    MOST_DESIGNS,
    Text,
    Time,
    note_lines,
    one_line,
    tag_list,
)
from braziers.lab.registry import of_a_known_question
from braziers.limits import MAX_NUMBER
from braziers.models import Model, Name, between

FORMAT = "braziers-journal-entry"
VERSION = 5
"""See `upgrades.py` for the older ones."""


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


class EntryFile(Words):
    format: Literal["braziers-journal-entry"]
    version: Annotated[int, between(1, VERSION)]
    recorded: Time
    package_version: Text
    rules_versions: dict[str, Annotated[int, between(1, MAX_NUMBER)]]
    versions: Annotated[dict[Name, Name], Field(max_length=MAX_COLUMNS)] = Field(
        default_factory=dict
    )
    """The version of each other part that decided what it holds. See `versions.py`."""
    keyed: Keyed | None = None
    result: Annotated[Answer, AfterValidator(of_a_known_question)] | None = None
    item: AnyItem | None = None
    own_rules: Annotated[tuple[StoredRules, ...], Field(max_length=MOST_DESIGNS)] = ()

    @model_validator(mode="after")
    def _holds_one_thing(self) -> Self:
        if (self.result is None) == (self.item is None):
            raise ValueError('an entry has either a "result" or an "item".')
        return self

    @property
    def playable(self) -> Held:
        """Its designs can be read only if their rules are loaded, and are as they were."""
        held = RecordedResult(self.result) if self.result else self.item
        assert held
        return held

    @property
    def held(self) -> Held:
        """It can always be read. Its designs of a designer's rules cannot be played."""
        if not self.own_rules:
            return self.playable
        readable = {"designs": tuple(with_stand_ins(self.playable.designs, self.own_rules))}
        if self.result:
            return RecordedResult(self.result.model_copy(update=readable))
        assert self.item
        return self.item.model_copy(update=readable)

    def refusal(self) -> str:
        """Why its designer's rules cannot be played now. Empty if they can."""
        return next(filter(None, (each.refusal() for each in self.own_rules)), "")

    def data(self) -> dict[str, Any]:
        """As its file has it."""
        data = self.model_dump(exclude={"result", "item", "own_rules"}, exclude_none=True)
        data["result" if self.result else "item"] = self.playable.data()
        if self.own_rules:
            data["own_rules"] = [each.model_dump(exclude_defaults=True) for each in self.own_rules]
        return {"format": self.format, "version": self.version} | data


def laid_out(value: object, indent: str = "") -> str:
    """JSON with a line for each setting, card, row and line of notes, so that it diffs well."""
    inner = f"{indent} "
    if isinstance(value, dict) and value:
        lines = [f"{one_line(key)}: {laid_out(each, inner)}" for key, each in value.items()]
        ends = "{}"
    elif isinstance(value, list | tuple) and value and not isinstance(value[0], int | float):
        lines = [laid_out(each, inner) if is_long(each) else one_line(each) for each in value]
        ends = "[]"
    else:
        return one_line(value)
    body = ",\n".join(f"{inner}{line}" for line in lines)
    return f"{ends[0]}\n{body}\n{indent}{ends[1]}"


def is_long(value: object) -> bool:
    """Whether it is a design, or a ruleset."""
    return isinstance(value, dict) and not value.keys().isdisjoint(("ruleset", "digest"))
