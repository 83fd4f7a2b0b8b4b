"""Moves as the rules see them, and the refusals all rulesets share."""

from enum import IntEnum
from itertools import count
from typing import Any, NamedTuple, Self

from braziers.core.cards import hand_is_full, holds, piles_are_empty
from braziers.core.fight import NO_CARD, Fight, Phase
from braziers.core.rule import rule
from braziers.limits import MAX_OWN_MOVES


class Verb(IntEnum):
    """The verbs of every ruleset. A ruleset's own follow on from these."""

    PLACE = 0
    ROLL = 1
    END = 2
    USE = 3
    USE_WITH = 4
    PICK = 5


class Action(NamedTuple):
    """A move in integers: one of the ruleset's verbs, and its cards, slots or elements."""

    verb: int
    first: int = 0
    second: int = 0
    option: int = 0
    """For placing a card that has a `Choose one`, from 1."""


ALLOWED = 0
CODES = count(ALLOWED + 1)


class Reasons(IntEnum):
    """Reasons to refuse a move. Each is written as the end of a sentence, and is given a code."""

    sentence: str

    def __new__(cls, sentence: Any) -> Self:
        code = next(CODES)
        reason = int.__new__(cls, code)
        reason._value_, reason.sentence = code, sentence
        return reason


class Refusal(Reasons):
    OVER = "the fight is over."
    ALREADY_ROLLED = "you have already rolled this turn. Reroll, or end the turn."
    NOT_ROLLED = "you have not rolled yet this turn."
    PLACING_CLOSED = "no card is placed after the roll."
    NOT_IN_HAND = "that card is not in your hand."
    OCCUPIED = "there is already a card there."
    HAND_FULL = "your hand is at its limit."
    NO_CARDS_LEFT = "the draw pile and the discard pile are both empty."
    PICK_FIRST = "you owe a pick. Make it first."
    NO_PICK_OWED = "no pick is due."
    NO_CANDIDATE = "that card is not one that you can pick."
    ROLLED = "that is done before the roll."
    TOO_MANY = f"a turn has room for {MAX_OWN_MOVES} such moves."
    BY_A_RULE = "a rule forbids it now."


@rule
def is_of_text(verb: int) -> bool:
    return Verb.USE <= verb <= Verb.PICK


@rule
def is_in_hand(fight: Fight, card: int) -> bool:
    """Compiled code asks only about cards that it took from the hand, so it skips this search."""
    return holds(fight.hand, card)


@rule
def refuse_placing(fight: Fight, card: int, occupant: int) -> int:
    if fight.phase != Phase.PLACE:
        return Refusal.PLACING_CLOSED
    if occupant != NO_CARD:
        return Refusal.OCCUPIED
    return ALLOWED if is_in_hand(fight, card) else Refusal.NOT_IN_HAND


@rule
def refuse_drawing(fight: Fight) -> int:
    """A paid draw must draw at least one card."""
    if hand_is_full(fight):
        return Refusal.HAND_FULL
    return Refusal.NO_CARDS_LEFT if piles_are_empty(fight) else ALLOWED


@rule
def refuse_rolling(fight: Fight) -> int:
    return ALLOWED if fight.phase == Phase.PLACE else Refusal.ALREADY_ROLLED


@rule
def refuse_before_roll(fight: Fight) -> int:
    return ALLOWED if fight.phase == Phase.ROLLED else Refusal.NOT_ROLLED
