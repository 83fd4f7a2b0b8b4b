"""Putting one design's enemy or card into another, with the statuses and cards that it names."""

from collections.abc import Iterable
from typing import Literal

from braziers.design.content import Card, Enemy, Status
from braziers.design.design import Design, with_parts
from braziers.design.expansion import Part, parts_with
from braziers.text.statuses import BUILT_IN


def own_statuses(statuses: Iterable[Status]) -> list[Status]:
    """Without the built-in ones that keep their text, which any design has."""
    return [
        each for each in statuses if each.name not in BUILT_IN or each != Status(name=each.name)
    ]


def as_part(entry: Card | Enemy, ruleset: str, beside: Iterable[Card | Status]) -> Part:
    kind: Literal["card", "enemy"] = "card" if isinstance(entry, Card) else "enemy"
    return Part(kind, entry.name, ruleset, "", (entry,), tuple(beside))


def borrowing(design: Design, part: Part) -> Design:
    """As `with_part`, but with no warnings.

    A stored design declares the built-in statuses that it uses. Those are taken off first, so that
    a design and its stored copy give the same result.
    """
    plain = with_parts(design, statuses=own_statuses(design.statuses))
    if plain != design:  # Taking them off changed their order, which matters.
        plain = with_parts(design, statuses=design.all_statuses)
    return with_parts(plain, **parts_with(plain, part))


def against(deck: Design, other: Design) -> Design:
    """The first design, with the second's enemy in place of its own."""
    beside: list[Card | Status] = [*other.cards, *own_statuses(other.statuses)]
    return borrowing(deck, as_part(other.enemy, other.ruleset, beside))
