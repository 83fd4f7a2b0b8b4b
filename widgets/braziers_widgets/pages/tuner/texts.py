"""Errors, warnings and completions for the tuner's text boxes. Spans count code points."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from pydantic import Field

from braziers.checks import tidy
from braziers.design import Design
from braziers.design.content import each_once, tag_list
from braziers.design.line_ends import with_full_stops
from braziers.design.texts import scope_for, text_cautions
from braziers.design.variables import TEXTS
from braziers.limits import MAX_CARDS, MAX_NAME_LENGTH, MAX_TAGS, STATUS_CAPACITY
from braziers.models import Model, among
from braziers.rulesets import ruleset_named
from braziers.text.faults import Fix, TextError
from braziers.text.reading import parse
from braziers.text.tree import Home, Scope, Span
from braziers.text.words import capitalised
from braziers_widgets.pages.common.widget import Data

from .entries import numbers_in

MOST_FAULTS = 20
HOMES = {home.name.lower(): home for home in Home}


class Box(Model):
    place: str
    home: Annotated[str, among(HOMES, "a home of text")]
    text: str
    name: str = ""
    numbers: dict[str, int] = Field(default_factory=dict)
    """These two are of the entry that has the text."""

    def in_scope(self, scope: Scope) -> tuple[Home, Scope]:
        """A status whose name is still unusable can speak of its stacks all the same."""
        home, name = HOMES[self.home], tidy(self.name)
        return home, scope.for_text(name if name in scope.statuses else "this status", home)


def scope_of(ruleset: str, statuses: list[str], cards: list[str], tags: list[str]) -> Scope:
    """The names that text may use. They may be half typed, so unusable ones are left out.

    `tags` has what is typed in each card's box.
    """

    def usable(names: list[str], most: int) -> tuple[str, ...]:
        return tuple(name for name in map(tidy, names[:most]) if 0 < len(name) <= MAX_NAME_LENGTH)

    def tags_in(typed: str) -> tuple[str, ...]:
        try:
            return tag_list(typed)
        except ValueError:
            return ()

    known = each_once(tag for typed in tags[:MAX_CARDS] for tag in tags_in(typed))
    names = usable(statuses, STATUS_CAPACITY), usable(cards, MAX_CARDS), known[:MAX_TAGS]
    return Scope(ruleset_named(ruleset).vocabulary, *names)


class Punctuated:
    """A text as a design reads it, with the full stops that its lines leave out."""

    def __init__(self, typed: str, home: Home, scope: Scope) -> None:
        self.text = typed if home is Home.WHEN else with_full_stops(typed, home, scope)
        self.added: list[int] = []
        """The place in `text` of each full stop that was not typed."""
        for place, character in enumerate(self.text):
            if not typed.startswith(character, place - len(self.added)):
                self.added.append(place)

    def as_typed(self, span: Span) -> tuple[int, ...]:
        return tuple(end - bisect_left(self.added, end) for end in span)

    def edit(self, fix: Fix) -> Data:
        return {"span": self.as_typed(fix.span), "words": fix.words}


def faults(boxes: list[Box], scope: Scope) -> list[Data]:
    def found() -> Iterator[Data]:
        for box in boxes:
            home, own_scope = box.in_scope(scope)
            read = Punctuated(box.text, home, own_scope)
            try:
                parse(read.text, home, own_scope, numbers_in(box.numbers))
            except TextError as fault:
                yield {
                    **dict(box),
                    "span": read.as_typed(fault.span),
                    "message": capitalised(fault.question or fault.problem),
                    "fixes": list(map(read.edit, fault.fixes)),
                    "undeclared": fault.undeclared,
                    "isAsk": bool(fault.question),
                }

    return list(islice(found(), MOST_FAULTS))


def offers(box: Box, cursor: int, scope: Scope) -> list[Data]:
    from braziers.text.completion import completions  # It loads the parser.

    home, scope = box.in_scope(scope)
    read = Punctuated(box.text[:cursor], home, scope)
    text = read.text + box.text[cursor:]
    return list(map(read.edit, completions(text, len(read.text), home, scope)))


def typed_in(controls: Data) -> set[str]:
    enemy = controls["enemy"]
    entries = [*controls["cards"], *enemy.get("intents", ()), *enemy.get("traits", ())]
    entries += [*controls.get("statuses", ()), *controls.get("house_rules", ())]
    return {entry.get(key, "").strip() for entry in entries for key in TEXTS}


def warnings_of(design: Design, controls: Data) -> list[Data]:
    """The design's warnings, with spans in each text as it was typed, less surrounding space."""
    scope = scope_for(design.ruleset, design.statuses, design.cards)
    warnings = []
    for caution in text_cautions(design):
        for typed in sorted(typed_in(controls)):
            read = Punctuated(typed, caution.home, scope.for_text(caution.name, caution.home))
            if read.text == caution.source:
                warnings.append(
                    {
                        "name": caution.name,
                        "home": caution.home.name.lower(),
                        "text": typed,
                        "span": read.as_typed(caution.span),
                        "message": capitalised(caution.problem),
                    }
                )
    return warnings
