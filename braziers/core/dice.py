"""The two dice (C4)."""

from typing import NamedTuple

from braziers.core import events
from braziers.core.counts import dice_marks
from braziers.core.elements import BLANK, ELEMENT_DIE, NUMBER_DIE
from braziers.core.fight import Fight, Phase, emit
from braziers.core.hooks import as_dice_land
from braziers.core.program import Mark, Moment
from braziers.core.queue import announce
from braziers.core.rule import has_bit, rule
from braziers.core.streams import Stream, below, random_words


class Roll(NamedTuple):
    number: int
    """The slot it names, or BLANK."""
    element: int


NO_ROLL = Roll(BLANK, BLANK)
"""Handed to a move that rolls nothing."""


@rule
def next_roll(fight: Fight) -> Roll:
    """The seeded roll. It depends on the turn and the rolls made in it, and on no other move."""
    first, second = random_words(fight.dice_key, Stream.DICE, fight.turn, fight.rolls)
    numbers, elements = fight.rules.number_die, fight.rules.element_die
    return Roll(
        numbers.faces[below(first, numbers.sides)], elements.faces[below(second, elements.sides)]
    )


@rule
def show(fight: Fight, roll: Roll) -> None:
    fight.number, fight.element = roll.number, roll.element
    fight.rolls += 1
    fight.phase = Phase.ROLLED
    emit(fight, events.Rolled(roll.number, roll.element, fight.rolls))
    as_dice_land(fight)


@rule
def roll_some(fight: Fight, roll: Roll, dice: int) -> None:
    """`dice` has a bit for each die that is rolled. The other keeps its face."""
    number = roll.number if has_bit(dice, NUMBER_DIE) else fight.number
    element = roll.element if has_bit(dice, ELEMENT_DIE) else fight.element
    show(fight, Roll(number, element))


@rule
def announce_roll(fight: Fight) -> None:
    """A reroll is also a roll, and is one event."""
    marks = dice_marks(fight)
    if fight.rolls > 1:
        marks |= Mark.REROLL
    announce(fight, Moment.ROLLED, marks)
