"""The slots that text names, and what it can count in them."""

from braziers.core.elements import NO_SLOT, SLOTS
from braziers.core.fight import Fight
from braziers.core.hooks import card_in, marks_at, neighbour, swap_card_states
from braziers.core.program import NO_CARD, Near
from braziers.core.rule import has_bit, rare_rule, rule

EVERY_SLOT = (1 << SLOTS) - 1


@rule
def slot_bit(slot: int) -> int:
    return 0 if slot == NO_SLOT else 1 << slot


@rule
def slots_named(fight: Fight, named: int, own: int) -> int:
    """A bit for each slot that the words name, from the card's `own`. No words name them all."""
    if named == NO_SLOT:
        return EVERY_SLOT
    if named < SLOTS:
        return slot_bit(named)
    if named >= Near.OPPOSITE:
        return slots_further_off(fight, named, own)
    if named == Near.THIS or own == NO_SLOT:
        return slot_bit(own)
    after = 0 if named == Near.PREVIOUS else slot_bit(neighbour(fight, own, 1))
    before = 0 if named == Near.NEXT else slot_bit(neighbour(fight, own, -1))
    return before | after


@rare_rule
def slots_further_off(fight: Fight, named: int, own: int) -> int:
    if named == Near.OTHERS:
        return EVERY_SLOT & ~slot_bit(own)
    if named == Near.OPPOSITE:
        return 0 if own == NO_SLOT else slot_bit(neighbour(fight, own, SLOTS // 2))
    for slot in range(SLOTS):
        if card_in(fight, slot) != NO_CARD:
            return slot_bit(slot)
    return 0


@rule
def placed_cards(fight: Fight, slots: int, marks: int) -> int:
    """How many cards in these slots have all of these marks."""
    placed = 0
    for slot in range(SLOTS):
        card = card_in(fight, slot)
        if has_bit(slots, slot) and card != NO_CARD:
            placed += marks_at(fight, card, slot) & marks == marks
    return placed


@rule
def empty_slots(fight: Fight, slots: int) -> int:
    empty = 0
    for slot in range(SLOTS):
        empty += has_bit(slots, slot) and card_in(fight, slot) == NO_CARD
    return empty


@rule
def swap_memories(fight: Fight, first: int, second: int) -> None:
    """A card that changes slots keeps its option, and how long it has waited."""
    swap_card_states(fight, first, second)
    if fight.content.has_advanced_text:
        options, waited = fight.memory.options, fight.memory.waited
        options[first], options[second] = options[second], options[first]
        waited[first], waited[second] = waited[second], waited[first]


@rule
def slot_now(fight: Fight, slot: int) -> int:
    """Where the card is that was in this slot as the event began to be answered."""
    if slot == NO_SLOT or not fight.content.has_advanced_text:
        return slot
    return slot + fight.memory.moved_by[slot]


@rule
def follow_move(fight: Fight, source: int, target: int) -> None:
    """So that a card hears an event once, wherever it goes. The empty slot moves the other way."""
    fight.memory.has_moved = True
    for slot in range(SLOTS):
        if slot_now(fight, slot) == source:
            fight.memory.moved_by[slot] = target - slot
        elif slot_now(fight, slot) == target:
            fight.memory.moved_by[slot] = source - slot


@rule
def forget_moves(fight: Fight) -> None:
    if fight.memory.has_moved:
        fight.memory.has_moved = False
        for slot in range(SLOTS):
            fight.memory.moved_by[slot] = 0
