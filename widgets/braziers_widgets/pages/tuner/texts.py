"""What the tuner says of its text boxes. Spans count characters, as Python does."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Annotated

from braziers.checks import Model, among, tidy
from braziers.design import Design
from braziers.design.line_ends import with_full_stops
from braziers.design.texts import text_cautions
from braziers.limits import MAX_CARDS, MAX_NAME_LENGTH, STATUS_CAPACITY
from braziers.rulesets import RULESETS
from braziers.text.faults import Fix, TextError
from braziers.text.reading import parse
from braziers.text.tree import Home, Scope
from braziers.text.words import capitalised
from braziers_widgets.pages.common.widget import Data

MOST_FAULTS = 20
HOMES = {home.name.lower(): home for home in Home}


class Box(Model):
    place: str
    home: Annotated[str, among(HOMES, "a home of text")]
    text: str


def scope_of(ruleset: str, statuses: list[str], cards: list[str]) -> Scope:
    """From names that may be half typed."""

    def usable(names: list[str], most: int) -> tuple[str, ...]:
        return tuple(name for name in map(tidy, names[:most]) if 0 < len(name) <= MAX_NAME_LENGTH)

    vocabulary = RULESETS[ruleset].vocabulary
    return Scope(vocabulary, usable(statuses, STATUS_CAPACITY), usable(cards, MAX_CARDS))


def edit(fix: Fix) -> Data:
    return {"span": fix.span, "words": fix.words}


def faults(boxes: list[Box], scope: Scope) -> list[Data]:
    def found() -> Iterator[Data]:
        for box in boxes:
            home = HOMES[box.home]
            with suppress(TextError):
                if home is not Home.WHEN:
                    parse(with_full_stops(box.text, home, scope), home, scope)
                    continue
            try:
                parse(box.text, home, scope)
            except TextError as fault:
                fixes = {"fixes": list(map(edit, fault.fixes)), "undeclared": fault.undeclared}
                yield {
                    **dict(box),
                    "span": fault.span,
                    "message": capitalised(fault.problem),
                    **fixes,
                }

    return list(islice(found(), MOST_FAULTS))


def offers(box: Box, cursor: int, scope: Scope) -> list[Data]:
    from braziers.text.completion import completions  # It loads the parser.

    return list(map(edit, completions(box.text, cursor, HOMES[box.home], scope)))


def warnings_of(design: Design) -> list[Data]:
    return [
        {"name": each.name, "home": each.home.name.lower(), "text": each.source}
        | {"span": each.span, "message": capitalised(each.problem)}
        for each in text_cautions(design)
    ]
