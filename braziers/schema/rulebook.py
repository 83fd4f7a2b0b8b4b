"""How a ruleset says its rules to a player, in words and on a printed board."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple


class RuleLine(NamedTuple):
    term: str
    """What the line is about, or nothing."""
    text: str


class Section(NamedTuple):
    heading: str
    lines: tuple[RuleLine, ...]
    numbered: bool = False


class Track(NamedTuple):
    """A number that a player keeps with a token."""

    name: str
    start: int = 0
    most: int | None = None
    """None if nothing caps it."""
    symbol: str = ""
    note: str = ""
    marks: tuple[int, ...] = ()
    """The numbers at which something happens."""


class Slot(NamedTuple):
    """A place for a card on the printed board."""

    title: str
    symbol: str
    lines: tuple[RuleLine, ...]
    markers: tuple[str, ...]
    """What a token beneath it can stand for."""
    note: RuleLine = RuleLine("", "")
    feeds: int | None = None
    """The next slot on the wheel, if there is one."""


@dataclass(frozen=True, kw_only=True)
class InPlay:
    """What a design's cards, enemy and text bring into its fights."""

    akasha: bool
    weak: bool
    loose_statuses: bool
    """Some status is not fixed."""
    numbers: frozenset[int]
    """What the number die can come to show, by a roll or by text."""
    elements: frozenset[int]
    """The same, for the element die."""
    words: frozenset[int]
    """The codes of the ruleset's own counts, effects and conditions that text uses."""
    gains: frozenset[int]
    """The codes of those counts that text raises."""
    triggers: frozenset[int]
    stays: bool


@dataclass(frozen=True, kw_only=True)
class Rulebook:
    """A ruleset's part of the rules of one design."""

    turn_start: str = ""
    """What follows the turn's draw."""
    steps: tuple[RuleLine, ...]
    """The steps of a turn, between its start and the enemy's action."""
    sections: tuple[Section, ...]
    defences: tuple[str, ...]
    """What reduces a hit on you, in order."""
    text: tuple[RuleLine, ...]
    """What its own words in card text mean."""
    fixed: str = ""
    """What it means that a status is fixed, if anything."""
    elements: Mapping[str, RuleLine]
    """What each element's own place on the board does, by the element's name."""
    slots: tuple[Slot, ...]
    tracks: tuple[Track, ...]


def say(*sentences: object) -> str:
    """Join the sentences. Anything else is dropped, so `condition and "..."` is optional."""
    return " ".join(each for each in sentences if isinstance(each, str) and each)


def line(term: str, *sentences: object) -> RuleLine:
    return RuleLine(term, say(*sentences))


def lines(*given: object) -> tuple[RuleLine, ...]:
    """Keep the lines that have text. Anything else is dropped, as in `say`."""
    return tuple(each for each in given if isinstance(each, RuleLine) and each.text)


def listed(words: Iterable[object], last: str = "and") -> str:
    """Join words as in "a, b and c". Anything else is dropped, as in `say`."""
    said = [each for each in words if isinstance(each, str) and each]
    if len(said) < 2:
        return "".join(said)
    return f"{', '.join(said[:-1])} {last} {said[-1]}"
