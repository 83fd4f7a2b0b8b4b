"""The parts of a statement: its clauses, and the adverbs that say when they hold."""

from enum import Enum
from typing import Any, NamedTuple

from braziers.text import tree
from braziers.text.conditions import MIXED, Conditions
from braziers.text.faults import TextError
from braziers.text.modifiers import OwnChange
from braziers.text.tree import (
    Common,
    Duration,
    Effect,
    Lasts,
    Moment,
    Once,
    Passive,
    Sentence,
    Span,
    Status,
)

NEXT_TURN = Duration(1, from_next_turn=True)
ENDLESS = Duration(None)
TURN_STARTS = tree.At(Moment.TURN_STARTS)
COUNTED_IN_TURNS = (Common.WEAK, Status("Vulnerable"))


class Says(Enum):
    """What an adverb says. Each value is how an error names it."""

    TRIGGER = "trigger"
    IF = '"if"'
    WHILE = '"while"'
    DURATION = "duration"
    TRIGGER_LASTS = "duration of its trigger"
    NEXT_TURN = '"next turn"'
    EACH_TURN = '"each turn"'
    ONCE = '"once"'
    ONCE_IMPLIED = '"the first time"'
    LIVE = '"while this"'
    MAY = '"you may"'
    OTHERWISE = '"otherwise"'
    INSTEAD = '"instead"'


class Adverb(NamedTuple):
    says: Says
    value: Any
    span: Span


class Clause(NamedTuple):
    does: tuple[Any, ...]
    """Effects, modifiers or a keyword. There are several if they share a verb."""
    span: Span
    duration: Duration | None = None
    is_apart: bool = False
    """It comes after "then", so what ends the sentence is not about the clauses before it."""
    is_instead: bool = False


class Statement(NamedTuple):
    leads: tuple[Adverb, ...]
    clauses: tuple[Clause, ...]
    trails: tuple[Adverb, ...]
    span: Span


class Otherwise(NamedTuple):
    """It becomes a part of the sentence before it."""

    effects: tuple[Effect, ...]
    span: Span


class IfDone(NamedTuple):
    """An "If you do", which makes a price of the effect before it."""

    effects: tuple[Effect, ...]
    span: Span


class Limit(NamedTuple):
    """A "Once a turn" that is a sentence of its own, and is about the one before it."""

    once: Once
    span: Span


Sentences = list[Sentence | Otherwise]


def is_modifier(does: object) -> bool:
    return isinstance(does, Passive | OwnChange)


def passive_of(does: Any) -> Any:
    return does.modifier if isinstance(does, OwnChange) else does


def can_last(does: object) -> bool:
    if isinstance(does, tree.Gain):
        return isinstance(does.thing, Status) or does.thing is Common.WEAK
    is_once_only = isinstance(does, Lasts) and getattr(does.passive, "next_only", False)
    return is_modifier(does) or is_once_only


def joined(some: Conditions, others: Conditions, span: Span) -> Conditions:
    if some and others and any(isinstance(each, tree.AnyOf) for each in some + others):
        raise TextError(MIXED, span)
    return some + others
