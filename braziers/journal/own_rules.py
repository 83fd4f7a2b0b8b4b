"""What an entry keeps of a designer's own ruleset. Its source is only ever shown, and never run."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import unified_diff
from itertools import chain, tee
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, StrictBool, StrictStr, model_validator

from braziers.checks import folded_keys
from braziers.design import Design, from_data, to_data
from braziers.design.design import under_latest_rules
from braziers.design.files.data import DIGEST
from braziers.errors import JournalError
from braziers.frame.registry import LOADED, LoadedName
from braziers.frame.stand_in import StandIn, stand_in
from braziers.lab.fields import Cell, Several, text
from braziers.limits import MAX_FILE_BYTES
from braziers.models import Model, Name, among
from braziers.rulesets import RULESETS, digest_of_rules, why_unavailable
from braziers.schema.ruleset import Definition
from braziers.stats.wording import listed

WHERE_IT_IS = "The entry keeps their source, to read first: in Python, it is in own_rules."
MOST_NAMED = 12
LONGEST_COMPARED = 5_000
"""In lines. A diff can take time that grows with the square of that, or worse."""

Word = Annotated[StrictStr, Field(pattern=r"^[^\W_]\w*$", max_length=200)]
Line = Annotated[str, BeforeValidator(lambda line: text(line, MAX_FILE_BYTES))]


class RecordedRules(NamedTuple):
    """A designer's ruleset, as it was when an entry was recorded."""

    name: str
    digest: str
    source: str
    summary: str
    """In words, how it differs from its base and from the last entry of its name."""
    diff: str
    """A unified diff from that entry's source. It is empty if there is none, or no change."""


class StoredRules(Model):
    name: Annotated[StrictStr, Field(max_length=200)]
    title: Name
    digest: Word
    built_in: Annotated[str, among(RULESETS, "a built-in ruleset")] | None = None
    defaults: dict[Word, Cell | Several[Cell]]
    resources: Several[tuple[Word, StrictBool]]
    """As `stand_in` takes them."""
    origin: Line = ""
    """What it changes in the ruleset that it is a variant of."""
    earlier_digest: Word | None = None
    """That of the edit which `diff` starts from."""
    diff: tuple[Line, ...] = ()
    source: tuple[Line, ...]

    @model_validator(mode="after")
    def _could_be_a_designers(self) -> Self:
        if self.name in RULESETS:
            raise ValueError(f'"{self.name}" is a built-in ruleset.')
        for key in self.defaults:
            if key != key.lower() or key.startswith("model_"):
                raise ValueError(f'"{key}" cannot be a setting.')
        return self

    def stand_in(self) -> StandIn:
        base = RULESETS.get(self.built_in or "")
        return stand_in(base, self.name, self.title, self.digest, self.defaults, self.resources)

    @property
    def summary(self) -> str:
        since = ""
        if self.earlier_digest not in (None, self.digest):
            since = f"The rules of {self.title} differ from those recorded before."
        elif self.diff:
            since = f"The source of {self.title} was edited, but it plays as recorded before."
        return f"{since} {self.origin}".strip()

    def public(self) -> RecordedRules:
        source, diff = ("".join(f"{line}\n" for line in it) for it in (self.source, self.diff))
        return RecordedRules(self.name, self.digest, source, self.summary, diff)

    def refusal(self) -> str:
        """Why it cannot be played now, and after a blank line any diff. Empty if it can."""
        reason, loaded = why_unavailable(self.name, self.digest), LOADED.get(self.name)
        if not reason:
            return ""
        reason += f" {WHERE_IT_IS}"
        if not (loaded and loaded.own):
            return reason
        changes = diff_of(self.source, lines_of(loaded.own.source), "as recorded", "as loaded")
        return "\n".join([reason, "", *changes]).strip()


def lines_of(source: str) -> list[str]:
    return source.rstrip("\n").split("\n")


def diff_of(old: Sequence[str], new: Sequence[str], was: str, now: str) -> list[str]:
    old, new = old[:LONGEST_COMPARED], new[:LONGEST_COMPARED]
    return list(unified_diff(old, new, was, now, n=2, lineterm=""))


def origin_of(ruleset: Definition[Any]) -> str:
    """A variant's source holds only what it changes, so the names in its class say how."""
    parent: Any = ruleset.state.__base__
    if not ((base := parent.definition) and ruleset.own):
        return ""
    last_class = re.split(r"^class ", ruleset.own.source, flags=re.MULTILINE)[-1]
    written = re.findall(r"^\s+(?:def )?(\w+) ?[(=:]", last_class, re.MULTILINE)
    known = {*vars(ruleset.state), *ruleset.own.defaults, *(it.name for it in ruleset.own.kept)}
    names = [name for name in dict.fromkeys(written) if name in known]
    old = [name for name in names if hasattr(parent, name) or name in base.declared()]
    new = [name for name in names if name not in old and not name.startswith("refuse_")]
    ways = (("changes", old), ("adds", new))
    said = "; and it ".join(f"{verb} {listed(each, MOST_NAMED)}" for verb, each in ways if each)
    return f"{ruleset.title} is a variant of {base.title}{f'. It {said}' if said else ''}."


def to_store(names: Iterable[str], earlier: Iterable[StoredRules]) -> list[dict[str, Any]]:
    """For each designer's ruleset among these names. `earlier` has the newest first."""
    own = [name for name in dict.fromkeys(names) if isinstance(name, LoadedName)]
    stored = []
    for ruleset in (name.definition for name in own):
        assert ruleset.own
        name, source = str(ruleset.name), lines_of(ruleset.own.source)
        earlier, searched = tee(earlier)
        last = next((each for each in searched if each.name == name), None)
        kept = ruleset.own.kept
        rules = StoredRules(
            name=name,
            title=ruleset.title,
            digest=ruleset.own.digest,
            built_in=ruleset.own.built_in,
            defaults=dict(ruleset.own.defaults),
            resources=tuple((each.name, bool(each.per)) for each in kept if each.is_resource),
            origin=origin_of(ruleset),
            earlier_digest=last.digest if last else None,
            diff=tuple(diff_of(last.source, source, "before", "this entry") if last else ()),
            source=tuple(source),
        )
        earlier = chain([rules], earlier)
        stored.append(rules.model_dump())
    return stored


def with_its_rules(design: Design) -> Design:
    """An entry's design, ready to play. If its rules have been edited, it moves to those."""
    if not isinstance(design.ruleset, StandIn):
        return design
    name = str(design.ruleset)
    if not (reason := why_unavailable(name, digest_of_rules(design.ruleset))):
        return from_data(to_data(design) | {"ruleset": name})
    if name not in LOADED:
        raise JournalError(f"{reason} {WHERE_IT_IS}")
    return under_latest_rules(design)


def with_stand_ins(designs: Iterable[Any], kept: Sequence[StoredRules]) -> Iterator[Any]:
    """Stored designs, as they can be read whatever is loaded."""
    for design in designs:
        keys = folded_keys(design) if isinstance(design, dict) else {}
        named = keys.get("ruleset"), keys.get(DIGEST)
        rules = next((each for each in kept if (each.name, each.digest) == named), None)
        yield keys | {"ruleset": rules.stand_in()} if rules else design
