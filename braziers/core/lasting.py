"""What lasts: the triggers, modifiers and gains that text has started for a time."""

from braziers.core import text_events
from braziers.core.fight import Fight, emit
from braziers.core.program import NO_STATUS
from braziers.core.rule import rare_rule, rule
from braziers.limits import MAX_AMOUNT, MAX_COPIES, MAX_LASTING, MAX_TURNS

FOREVER = MAX_TURNS + 1
"""Any longer time is this one, so that its copies are one thing."""
NO_ROOM = -1


@rule
def entry_for(fight: Fight, which: int) -> int:
    """The entry that a copy which starts now belongs to, or NO_ROOM. It may be a new one."""
    lasting, text = fight.lasting, fight.content.program.lasting[which]
    first = fight.turn + text.delay
    last = min(first + text.turns - 1, FOREVER)
    for at in range(lasting.size):
        is_alike = lasting.which[at] == which and lasting.last_turn[at] == last
        if is_alike and max(lasting.first_turn[at], fight.turn) == first:
            return at
    at = lasting.size
    if at == MAX_LASTING:
        emit(fight, text_events.NoRoomToLast(which))
        return NO_ROOM
    lasting.which[at], lasting.copies[at] = which, 0
    lasting.first_turn[at], lasting.last_turn[at] = first, last
    lasting.size += 1
    return at


@rule
def add_copies(fight: Fight, entry: int, copies: int) -> None:
    lasting = fight.lasting
    is_gain = fight.content.program.lasting[lasting.which[entry]].status != NO_STATUS
    lasting.copies[entry] = min(
        lasting.copies[entry] + copies, MAX_AMOUNT if is_gain else MAX_COPIES
    )
    if lasting.copies[entry] == 0:
        drop(fight, entry)


@rule
def drop(fight: Fight, entry: int) -> None:
    lasting = fight.lasting
    lasting.size -= 1
    for at in range(entry, lasting.size):
        lasting.which[at], lasting.copies[at] = lasting.which[at + 1], lasting.copies[at + 1]
        lasting.first_turn[at] = lasting.first_turn[at + 1]
        lasting.last_turn[at] = lasting.last_turn[at + 1]


@rule
def is_in_force(fight: Fight, entry: int, which: int) -> bool:
    return fight.lasting.which[entry] == which and fight.lasting.first_turn[entry] <= fight.turn


@rare_rule
def copies_lasting(fight: Fight, which: int) -> int:
    copies = 0
    for entry in range(fight.lasting.size):
        if is_in_force(fight, entry, which):
            copies += fight.lasting.copies[entry]
    return min(copies, MAX_COPIES)


@rare_rule
def spend(fight: Fight, which: int) -> None:
    """It has had its effect. If it is for the next time only, all of its copies end."""
    if fight.content.program.lasting[which].is_spent_by_use:
        for entry in range(fight.lasting.size - 1, -1, -1):
            if is_in_force(fight, entry, which):
                drop(fight, entry)
