"""Pauses, at which the queue of events is answered and the fight can end (C8, C9)."""

from braziers.core.combat import check_lethal, check_shunya
from braziers.core.counts import hears
from braziers.core.fight import Fight, is_over
from braziers.core.program import NO_STATUS, SIDES, Moment
from braziers.core.queue import MOMENT_BITS, MOMENT_MASK, announce, meet_limit
from braziers.core.rule import rule
from braziers.core.sentences import run
from braziers.limits import MAX_ANSWERED, QUEUE_CAPACITY


@rule
def pause(fight: Fight) -> None:
    """It leaves the queue empty, even if the fight ends."""
    queue, over = fight.queue, check_lethal(fight)
    while queue.size > 0:
        event = queue.events[queue.front]
        queue.front, queue.size = (queue.front + 1) % QUEUE_CAPACITY, queue.size - 1
        over = over or answer(fight, event & MOMENT_MASK, event >> MOMENT_BITS)
    if not over:
        check_shunya(fight)


@rule
def reach(fight: Fight, moment: int, marks: int) -> None:
    """An event and then a pause, where only a design with text has one."""
    if fight.content.has_text and not is_over(fight):
        announce(fight, moment, marks)
        pause(fight)


@rule
def is_new(fight: Fight, status: int) -> bool:
    """A status that its bearer did not have when `end` was played."""
    if status == NO_STATUS:
        return False
    return fight.text.borne_at_end[status % SIDES] >> status // SIDES & 1 == 0


@rule
def answer(fight: Fight, moment: int, marks: int) -> bool:
    """Offer an event to each trigger that is live when its turn comes. True if the fight ends."""
    program, text, is_heard = fight.content.program, fight.text, False
    for index in range(program.first_listener[moment], program.first_listener[moment + 1]):
        listener = program.listeners[index]
        if not hears(fight, listener, marks):
            continue
        if moment == Moment.ENEMY_ACTED and is_new(fight, listener.status):
            continue
        if not is_heard:
            if text.answered == MAX_ANSWERED:
                meet_limit(fight)
                return False
            text.answered += 1
            is_heard = True
        run(fight, listener.sentence, listener.slot, 0)
        if check_lethal(fight):
            return True
    return False
