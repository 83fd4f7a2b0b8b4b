"""Counts of what has happened this turn or this fight. A design keeps those that its text reads."""

from braziers.core.fight import Fight
from braziers.core.program import CARD_SHIFT, NO_CARD
from braziers.core.rule import rare_rule, rule
from braziers.limits import MAX_AMOUNT


@rule
def card_of(marks: int) -> int:
    """The card that has these marks, or NO_CARD."""
    return (marks >> CARD_SHIFT) - 1


@rare_rule
def count_up(fight: Fight, moment: int, marks: int, amount: int) -> None:
    program, counts = fight.content.program, fight.memory.counters
    for index in range(program.counter_count):
        counter = program.counters[index]
        is_of_card = counter.card == NO_CARD or counter.card == card_of(marks)
        if counter.moment == moment and is_of_card and counter.marks & ~marks == 0:
            counts[index] = min(counts[index] + amount, MAX_AMOUNT)


@rule
def restart_turn_counters(fight: Fight) -> None:
    for index in range(fight.content.program.counter_count):
        if fight.content.program.counters[index].is_of_turn:
            fight.memory.counters[index] = 0
