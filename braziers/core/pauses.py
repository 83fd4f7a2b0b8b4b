"""Pauses, at which queued events are answered, the fight can end (C9) and Shunya can arrive (C8).

The base rules pause after a card or a detonation. Text adds pauses at other moments.
"""

from braziers.core.combat import check_lethal, check_shunya
from braziers.core.counts import copies_hearing
from braziers.core.fight import Fight, is_over
from braziers.core.program import NO_STATUS, SIDES, Moment
from braziers.core.queue import MOMENT_BITS, MOMENT_MASK, announce, meet_limit
from braziers.core.rule import has_bit, rule
from braziers.core.sentences import run
from braziers.core.slots import forget_moves, slot_now
from braziers.limits import MAX_ANSWERED, QUEUE_CAPACITY


@rule
def pause(fight: Fight) -> None:
    fight.text.checks_due = True
    pause_for_text(fight)


@rule
def pause_for_text(fight: Fight) -> None:
    """Empty the queue, even if the fight ends. C9 and C8 are checked only if they are due."""
    queue, text = fight.queue, fight.text
    if text.checks_due:
        check_lethal(fight)
    while True:
        if queue.size == 0 and text.checks_due and not is_over(fight):
            check_shunya(fight)
        if queue.size == 0:
            break
        event = queue.events[queue.front]
        queue.front = (queue.front + 1) % QUEUE_CAPACITY
        queue.size -= 1
        if not is_over(fight):
            answer(fight, event & MOMENT_MASK, event >> MOMENT_BITS)
            forget_moves(fight)
    text.checks_due = False


@rule
def pause_if_heard(fight: Fight) -> None:
    """For a moment at which the base rules have no pause."""
    if fight.queue.size > 0:
        pause_for_text(fight)


@rule
def reach(fight: Fight, moment: int, marks: int) -> None:
    """The fight has reached a moment that triggers can hear: announce it, and answer it at once."""
    if fight.content.has_text and not is_over(fight):
        announce(fight, moment, marks)
        pause_for_text(fight)


@rule
def is_new(fight: Fight, status: int) -> bool:
    """A status that its bearer did not have when `end` was played."""
    if status == NO_STATUS:
        return False
    return not has_bit(fight.text.statuses_at_end[status % SIDES], status // SIDES)


@rule
def answer(fight: Fight, moment: int, marks: int) -> None:
    """Offer an event to each trigger that is live when its turn comes, until the fight ends."""
    program, text, is_heard = fight.content.program, fight.text, False
    for index in range(program.first_listener[moment], program.first_listener[moment + 1]):
        listener = program.listeners[index]
        slot = slot_now(fight, listener.slot)
        copies = copies_hearing(fight, listener, slot, marks)
        if copies == 0:
            continue
        if moment == Moment.ENEMY_ACTED and is_new(fight, listener.status):
            continue
        if not is_heard:
            if text.answered == MAX_ANSWERED:
                meet_limit(fight)
                return
            text.answered += 1
            is_heard = True
        for _ in range(copies):
            run(fight, listener.sentence, slot, 0)
            if text.checks_due and check_lethal(fight):
                return
