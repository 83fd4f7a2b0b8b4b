"""What the words in `vocabulary.py` read and do."""

from braziers.core.combat import capped_sum
from braziers.core.elements import SLOTS, Element
from braziers.core.fight import emit
from braziers.core.hooks import card_in, change_count, do_effect, read_count
from braziers.core.program import YOU, Mark, Thing
from braziers.core.rule import rule
from braziers.core.text_events import Changed
from braziers.rulesets.wells.firing import clear, clog
from braziers.rulesets.wells.laws import count_clogs, drain, pay, pour_into
from braziers.rulesets.wells.state import WELLS, State, Status
from braziers.rulesets.wells.vocabulary import Word


@card_in.register
@rule
def card_in_slot(fight: State, slot: int) -> int:
    return fight.slots[slot].card


@read_count.register
@rule
def read_word(fight: State, code: int, slot: int, marks: int) -> int:
    if code < WELLS:
        return fight.wells[code]
    if code == Word.BLUNT:
        return fight.blunt
    if code == Word.CLOGS:
        return count_clogs(fight)
    return fight.slots[slot].status == (Status.PRIMED if code == Word.IS_PRIMED else Status.CLOGGED)


@change_count.register
@rule
def change_word(fight: State, code: int, change: int, is_price: bool) -> None:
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


@do_effect.register
@rule
def do_word(fight: State, code: int, slot: int, marks: int) -> None:
    if code == Word.CLOG:
        status, firing = fight.slots[slot].status, Mark.CARD_ACTS | Mark.SLOT << slot
        if (status == Status.PLACED or status == Status.PRIMED) and marks & firing != firing:
            clog(fight, slot)
    else:
        for each in range(SLOTS):
            if fight.slots[each].status == Status.CLOGGED:
                clear(fight, each)
