"""Cards in slots: placing, locking, priming, firing and clogging (W1, W8 to W11)."""

from braziers.core.cards import add, card_marks, is_akasha, retire
from braziers.core.combat import gain_block
from braziers.core.elements import BLANK, NO_SLOT, SLOTS
from braziers.core.fight import NO_CARD, emit, is_over
from braziers.core.hooks import marks_at
from braziers.core.pauses import pause
from braziers.core.program import Mark, Moment, Thing
from braziers.core.queue import announce
from braziers.core.rule import rule_of
from braziers.core.sentences import run_card
from braziers.core.slots import swap_memories
from braziers.rulesets.wells import events
from braziers.rulesets.wells.laws import gust, has_rung, open_null_well
from braziers.rulesets.wells.settings import PrimeFires
from braziers.rulesets.wells.state import Cause, Rung, State, Status
from braziers.rulesets.wells.vocabulary import Keyword, Trigger

NO_LOCK = -1
LADDER_SLOT = SLOTS - 1


@rule_of(State)
def put_card(fight: State, card: int, slot: int) -> None:
    fight.slots[slot].card, fight.slots[slot].status = card, Status.PLACED
    block = fight.rules.ladder_block if has_rung(fight, Rung.BLOCK) else 0
    emit(fight, events.Placed(card, slot, block))
    if block > 0:
        gain_block(fight, block)


@rule_of(State)
def take_card(fight: State, slot: int) -> int:
    card = fight.slots[slot].card
    fight.slots[slot].card, fight.slots[slot].status = NO_CARD, Status.EMPTY
    return card


@rule_of(State)
def shift(fight: State, source: int, target: int) -> None:
    """The card keeps its status, and this is no placement."""
    fight.slots[target].status = fight.slots[source].status
    fight.slots[target].card = take_card(fight, source)


@rule_of(State)
def slide_to(fight: State, source: int, target: int) -> None:
    shift(fight, source, target)
    swap_memories(fight, source, target)
    emit(fight, events.Slid(fight.slots[target].card, source, target))
    announce(fight, Moment.RULESET + Trigger.SLID, Mark.SLOT << target)


@rule_of(State)
def clear_clog(fight: State, slot: int) -> None:
    card = take_card(fight, slot)
    add(fight.discard_pile, card)
    emit(fight, events.Cleared(card, slot))
    announce(fight, Moment.RULESET + Trigger.CLEARED, card_marks(fight, card))


@rule_of(State)
def well_of(fight: State, slot: int) -> int:
    return fight.content.cards[fight.slots[slot].card].element


@rule_of(State)
def lock_on(fight: State, slot: int) -> int:
    """What locks the card in the picked slot, or NO_LOCK if the number alone matches."""
    return lock_under(fight, fight.slots[slot].card, slot, fight.element)


@rule_of(State)
def lock_under(fight: State, card: int, slot: int, element: int) -> int:
    if is_akasha(fight, card):
        return Cause.AKASHA
    if element == fight.content.cards[card].element:
        return Cause.ELEMENT
    return Cause.LADDER if slot == LADDER_SLOT and has_rung(fight, Rung.FIRE) else NO_LOCK


@rule_of(State)
def prime_shortfall(fight: State, slot: int) -> int:
    return max(0, fight.rules.prime_threshold - fight.wells[well_of(fight, slot)])


@rule_of(State)
def fire_by(fight: State, slot: int, cause: int) -> None:
    """While a card fires it is still in its slot, and is no clog."""
    card = fight.slots[slot].card
    marks = marks_at(fight, card, slot)
    if fight.slots[slot].status == Status.CLOGGED:
        fight.slots[slot].status = Status.PLACED
    emit(fight, events.Fired(card, slot, cause))
    slot, fate = run_card(fight, card, slot, marks | Mark.CARD_ACTS)
    if fate == Thing.PLACED:
        fight.slots[slot].status = Status.PLACED
    else:
        retire(fight, take_card(fight, slot), fate)
    if is_akasha(fight, card):
        open_null_well(fight)
    announce(fight, Moment.RESOLVED, marks)
    pause(fight)


@rule_of(State)
def take_effect(fight: State, slot: int) -> None:
    fire_by(fight, slot, Cause.ELEMENT)


@rule_of(State)
def lowest_primed(fight: State) -> int:
    for slot in range(SLOTS):
        if fight.slots[slot].status == Status.PRIMED:
            return slot
    return NO_SLOT


@rule_of(State)
def check_primes(fight: State) -> None:
    """A card that loses its prime is a clog from that moment, and can still be picked."""
    while not is_over(fight):
        slot = lowest_primed(fight)
        if slot == NO_SLOT:
            return
        if prime_shortfall(fight, slot) == 0:
            fire_by(fight, slot, Cause.PRIME)
            continue
        card, well = fight.slots[slot].card, well_of(fight, slot)
        emit(fight, events.PrimeLost(card, well, fight.wells[well], fight.rules.prime_threshold))
        clog(fight, slot)


@rule_of(State)
def pick_slot(fight: State) -> None:
    slot = fight.number
    if slot == BLANK or fight.slots[slot].card == NO_CARD:
        emit(fight, events.Missed(slot))
    elif lock_on(fight, slot) != NO_LOCK:
        fire_by(fight, slot, lock_on(fight, slot))
    else:
        fight.slots[slot].status = Status.PRIMED
        card, well = fight.slots[slot].card, well_of(fight, slot)
        emit(fight, events.Primed(card, slot, well, fight.rules.prime_threshold))


@rule_of(State)
def clog(fight: State, slot: int) -> None:
    if card_marks(fight, fight.slots[slot].card) & Mark.RULESET << Keyword.NEVER_CLOGS:
        fight.slots[slot].status = Status.PLACED
        return
    fight.slots[slot].status = Status.CLOGGED
    emit(fight, events.Clogged(fight.slots[slot].card, slot))
    announce(fight, Moment.RULESET + Trigger.CLOGGED, Mark.SLOT << slot)


@rule_of(State)
def end_turn(fight: State) -> None:
    """How a turn's end begins: last turn's primes, and then the card that the number picks."""
    if fight.rules.prime_fires == PrimeFires.TURN_END:
        check_primes(fight)
    if not is_over(fight):
        pick_slot(fight)


@rule_of(State)
def before_enemy(fight: State) -> None:
    for slot in range(SLOTS):
        if fight.slots[slot].status == Status.PLACED:
            clog(fight, slot)
    gust(fight)


@rule_of(State)
def after_waiting(fight: State) -> None:
    if fight.rules.prime_fires == PrimeFires.TURN_START:
        check_primes(fight)
