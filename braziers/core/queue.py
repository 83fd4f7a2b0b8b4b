"""Events wait in a queue for the triggers that hear them, and `pauses.py` answers them."""

from braziers.core import text_events
from braziers.core.fight import Fight, emit
from braziers.core.rule import has_bit, rule
from braziers.limits import QUEUE_CAPACITY

MOMENT_BITS = 8
MOMENT_MASK = 2**MOMENT_BITS - 1


@rule
def announce(fight: Fight, moment: int, marks: int) -> None:
    """An event that nothing in the design could hear never joins the queue."""
    if not has_bit(fight.content.program.listening, moment):
        return
    queue = fight.queue
    if queue.size == QUEUE_CAPACITY:
        meet_limit(fight)
    else:
        queue.events[(queue.front + queue.size) % QUEUE_CAPACITY] = marks << MOMENT_BITS | moment
        queue.size += 1


@rule
def meet_limit(fight: Fight) -> None:
    """An event goes unanswered. The log says so once a turn."""
    if not fight.text.limit_met:
        fight.text.limit_met = True
        emit(fight, text_events.LimitMet(fight.turn))
