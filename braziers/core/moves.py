"""Moves as the rules see them, and the refusals all rulesets share."""

from enum import IntEnum
from typing import NamedTuple

from braziers.core.cards import hand_is_full, holds, piles_are_empty
from braziers.core.fight import NO_CARD, Fight, Phase
from braziers.core.rule import rule


class Action(NamedTuple):
    """A move in integers: one of the ruleset's verbs, and its cards, slots or elements."""

    verb: int
    first: int = 0
    second: int = 0


ALLOWED = 0


class Refusal(IntEnum):
    """Reasons to refuse a move. A ruleset numbers its own from OWN_REASONS."""

    OVER = 1
    ALREADY_ROLLED = 2
    NOT_ROLLED = 3
    PLACING_CLOSED = 4
    NOT_IN_HAND = 5
    OCCUPIED = 6
    HAND_FULL = 7
    NO_CARDS_LEFT = 8


OWN_REASONS = 100

REFUSALS: dict[int, str] = {
    Refusal.OVER: "the fight is over.",
    Refusal.ALREADY_ROLLED: "you have already rolled this turn. Reroll, or end the turn.",
    Refusal.NOT_ROLLED: "you have not rolled yet this turn.",
    Refusal.PLACING_CLOSED: "no card is placed after the roll.",
    Refusal.NOT_IN_HAND: "that card is not in your hand.",
    Refusal.OCCUPIED: "there is already a card there.",
    Refusal.HAND_FULL: "your hand is at its limit.",
    Refusal.NO_CARDS_LEFT: "the draw pile and the discard pile are both empty.",
}


@rule
def refuse_placing(fight: Fight, card: int, occupant: int) -> int:
    if fight.phase != Phase.PLACE:
        return Refusal.PLACING_CLOSED
    if occupant != NO_CARD:
        return Refusal.OCCUPIED
    return ALLOWED if holds(fight.hand, card) else Refusal.NOT_IN_HAND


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
