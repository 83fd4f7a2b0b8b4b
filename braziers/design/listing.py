"""Finding, adding and removing the entries of a design's lists by their names."""

from collections.abc import Sequence
from typing import TypeVar

from braziers.checks import place_named
from braziers.design.content import Named
from braziers.errors import DesignError, advice, quoted

Listed = TypeVar("Listed", bound=Named)


def place_of(name: object, entries: Sequence[Named], kind: str) -> int:
    names = [entry.name for entry in entries]
    if (place := place_named(str(name), names)) is not None:
        return place
    raise DesignError(f"{quoted(str(name))} is not {kind}. {advice(name, names)}")


def without(name: object, entries: Sequence[Listed], kind: str) -> list[Listed]:
    place = place_of(name, entries, kind)
    return [*entries[:place], *entries[place + 1 :]]


def including(new: Listed, entries: Sequence[Listed]) -> list[Listed]:
    """The new entry replaces the one of the same name, or else goes last."""
    place = place_named(new.name, (entry.name for entry in entries))
    return [*entries, new] if place is None else [*entries[:place], new, *entries[place + 1 :]]
