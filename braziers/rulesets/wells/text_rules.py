"""What the words in `vocabulary.py` read and do."""

from braziers.core.combat import capped_sum
from braziers.core.elements import NO_SLOT, SLOTS, Element
from braziers.core.fight import emit
from braziers.core.program import YOU, Mark, Thing
from braziers.core.rule import rule_of
from braziers.core.text_events import Changed
from braziers.rulesets.wells.firing import clear_clog, clog, shift
from braziers.rulesets.wells.laws import count_clogs, drain, pay, pour_into
from braziers.rulesets.wells.state import WELLS, State, Status
from braziers.rulesets.wells.vocabulary import Word


@rule_of(State)
def move_card(fight: State, source: int, target: int, is_acting: bool) -> None:
    """As in a slide, but a card that is firing loses its prime."""
    shift(fight, source, target)
    if is_acting:
        fight.slots[target].status = Status.PLACED


@rule_of(State)
def read_count(fight: State, code: int, slot: int, marks: int) -> int:
    if code < WELLS:
        return fight.wells[code]
    if code == Word.BLUNT:
        return fight.blunt
    if code == Word.CLOGS:
        return count_clogs(fight)
    if code == Word.JAL_IS_FULL:
        return fight.wells[Element.JAL] >= fight.rules.jal_cap
    if code == Word.IS_DETONATING:
        return fight.memory.is_in_event
    if code == Word.DETONATED:
        return fight.memory.event_size
    if code >= Word.PRIMED_CARDS:
        return count_over_all(fight, code)
    if slot == NO_SLOT:
        return 0
    status = fight.slots[slot].status
    if code == Word.IS_LOCKED:
        return marks & Mark.CARD_ACTS != 0 and status != Status.PRIMED
    return status == (Status.PRIMED if code == Word.IS_PRIMED else Status.CLOGGED)


@rule_of(State)
def count_over_all(fight: State, code: int) -> int:
    total = 0
    if code == Word.PRIMED_CARDS:
        for slot in range(SLOTS):
            total += fight.slots[slot].status == Status.PRIMED
        return total
    for well in range(WELLS):
        if code == Word.ALL_CHARGE:
            total += fight.wells[well]
        else:
            total += (fight.wells[well] == 0) == (code == Word.EMPTY_WELLS)
    return total


@rule_of(State)
def change_count(fight: State, code: int, change: int, is_price: bool) -> None:
    """No clog chokes a gain. What Jal cannot hold spills, as far as Prithvi can rise."""
    if code == Word.BLUNT:
        before = fight.blunt
        fight.blunt = capped_sum(before, change)
        emit(
            fight,
            Changed(fight.blunt - before, Thing.RULESET + code, 0, YOU, is_price, fight.blunt),
        )
    elif is_price:
        pay(fight, code, -change)
    elif change < 0:
        lost = min(-change, fight.wells[code])
        drain(fight, code, lost)
        emit(fight, Changed(-lost, Thing.RULESET + code, 0, YOU, False, fight.wells[code]))
    else:
        level = fight.wells[code]
        if code == Element.JAL:
            level = fight.wells[Element.PRITHVI] - max(0, fight.rules.jal_cap - level)
        gained = capped_sum(level, change) - level if level >= 0 else change
        pour_into(fight, code, gained, gained)


@rule_of(State)
def clog_unless_firing(fight: State, slot: int, marks: int) -> None:
    status, firing = fight.slots[slot].status, Mark.CARD_ACTS | Mark.SLOT << slot
    if (status == Status.PLACED or status == Status.PRIMED) and marks & firing != firing:
        clog(fight, slot)


@rule_of(State)
def do_effect(fight: State, code: int, slot: int, marks: int) -> None:
    if code == Word.CLOG:
        clog_unless_firing(fight, slot, marks)
    elif code == Word.CLOG_PRIMED:
        for each in range(SLOTS):
            if fight.slots[each].status == Status.PRIMED:
                clog_unless_firing(fight, each, marks)
    elif code == Word.FILL_JAL:
        room = max(0, fight.rules.jal_cap - fight.wells[Element.JAL])
        pour_into(fight, Element.JAL, room, room)
    else:
        for each in range(SLOTS):
            if fight.slots[each].status == Status.CLOGGED:
                clear_clog(fight, each)
                fight.memory.removed += 1
