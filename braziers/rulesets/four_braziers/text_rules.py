"""What the words in `vocabulary.py` read and do."""

from braziers.core.combat import capped_sum
from braziers.core.elements import NO_SLOT, SLOTS
from braziers.core.fight import NO_CARD, emit
from braziers.core.hooks import take_card
from braziers.core.program import YOU, Mark, Moment, Thing
from braziers.core.queue import announce
from braziers.core.rule import rule_of
from braziers.core.text_events import Changed
from braziers.rulesets.four_braziers import events
from braziers.rulesets.four_braziers.markers import charge, charged_braziers, douse, reserve
from braziers.rulesets.four_braziers.pairing import marks_of
from braziers.rulesets.four_braziers.state import State
from braziers.rulesets.four_braziers.verbs import arrive, has_loose_charge
from braziers.rulesets.four_braziers.vocabulary import Trigger, Word


@rule_of(State)
def move_card(fight: State, source: int, target: int, is_acting: bool) -> None:
    fight.slots[target].card = take_card(fight, source)
    arrive(fight, target)


@rule_of(State)
def reserved(fight: State, code: int) -> int:
    return reserve(fight) if code == Word.ENERGY else 0


@rule_of(State)
def read_count(fight: State, code: int, slot: int, marks: int) -> int:
    if code <= Word.IS_CHARGED and slot == NO_SLOT:
        return 0
    if code <= Word.SWIFT:
        if fight.slots[slot].card == NO_CARD:
            return 0
        return (marks | marks_of(fight, slot)) & Mark.RULESET << code != 0
    if code == Word.IS_CHARGED:
        return fight.slots[slot].charged
    if code == Word.ENERGY:
        return fight.energy
    if code >= Word.IS_DOUSED:
        return count_marked(fight, code, slot)
    if code == Word.ESCALATION:
        return fight.escalation
    return fight.standing_block if code == Word.STANDING_BLOCK else charged_braziers(fight)


@rule_of(State)
def count_marked(fight: State, code: int, slot: int) -> int:
    """The doused or held braziers, or whether this one is."""
    marked = 0
    for each in range(SLOTS):
        brazier = fight.slots[each]
        if code == Word.DOUSED_BRAZIERS or (code == Word.IS_DOUSED and each == slot):
            marked += brazier.doused | brazier.douse_next
        elif code == Word.HELD_BRAZIERS or (code == Word.IS_HELD and each == slot):
            marked += brazier.held
    return marked


@rule_of(State)
def change_count(fight: State, code: int, change: int, is_price: bool) -> None:
    if code == Word.ENERGY:
        change_energy(fight, change, is_price)
        return
    before = fight.escalation if code == Word.ESCALATION else fight.standing_block
    total = capped_sum(before, change)
    if code == Word.ESCALATION:
        fight.escalation = total
    else:
        fight.standing_block = total
    emit(fight, Changed(total - before, Thing.RULESET + code, 0, YOU, is_price, total))


@rule_of(State)
def change_energy(fight: State, change: int, is_price: bool) -> None:
    """After `end` it is summed for the next turn. While placing, a loss leaves the roll's cost."""
    if fight.text.ending:
        fight.energy_due += change
        emit(fight, events.EnergyDue(change))
        return
    before = fight.energy
    fight.energy = max(capped_sum(before, change), reserve(fight))
    change = fight.energy - before
    if change > 0:
        emit(fight, events.EnergyGained(change, 0, 0))
    elif is_price:
        emit(fight, events.EnergySpent(-change, fight.energy))
    else:
        emit(fight, Changed(change, Thing.RULESET + Word.ENERGY, 0, YOU, False, fight.energy))


@rule_of(State)
def do_effect(fight: State, code: int, slot: int, marks: int) -> None:
    if code == Word.CHARGE:
        charge(fight, slot)
    elif code == Word.DOUSE:
        douse(fight, slot)
    else:
        for each in range(SLOTS):
            brazier = fight.slots[each]
            loses_charge = code == Word.REMOVE_CHARGES or (code == Word.UNCHARGE and each == slot)
            if loses_charge and has_loose_charge(fight, each):
                brazier.charged = False
                fight.memory.removed += 1
                emit(fight, events.ChargeRemoved(each))
            elif code == Word.CLEAR_DOUSES and brazier.doused | brazier.douse_next:
                brazier.doused = brazier.douse_next = False
                fight.memory.removed += 1
                emit(fight, events.DouseLifted(each))
                announce(fight, Moment.RULESET + Trigger.CLEARED, 0)
