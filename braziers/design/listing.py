"""Finding, adding and removing the entries of a design's lists by their names."""

from collections.abc import Sequence
from typing import TypeVar

from braziers.checks import folded
from braziers.design.content import Named
from braziers.errors import DesignError, advice, quoted

Listed = TypeVar("Listed", bound=Named)


def place_of(name: object, entries: Sequence[Named], kind: str) -> int:
    names = [entry.name for entry in entries]
    for place, each in enumerate(names):
        if folded(each) == folded(str(name)):
            return place
    raise DesignError(f"{quoted(str(name))} is not {kind}. {advice(name, names)}")


def without(name: object, entries: Sequence[Listed], kind: str) -> list[Listed]:
    place = place_of(name, entries, kind)
    return [*entries[:place], *entries[place + 1 :]]


def including(new: Listed, entries: Sequence[Listed]) -> list[Listed]:
    """In the place of its namesake, or else last."""
    return list({folded(entry.name): entry for entry in (*entries, new)}.values())
