"""The effects of text that add cards, or take them out of the hand or a slot."""

from braziers.core import text_events
from braziers.core.cards import exhaust, has_marks, put, remove, send, send_from_hand, shuffle_in
from braziers.core.counters import card_of
from braziers.core.elements import NO_SLOT, SLOTS
from braziers.core.fight import Fight, emit
from braziers.core.hooks import card_in, marks_at, move_card, take_card
from braziers.core.program import NO_CARD, UNSEEN, Count, Mark, Thing
from braziers.core.rule import has_bit, rare_rule
from braziers.core.slots import EVERY_SLOT, follow_move, placed_cards, slots_named, swap_memories
from braziers.limits import MAX_CARDS


@rare_rule
def add_cards(fight: Fight, card: int, copies: int, pile: int, is_shuffled: bool) -> None:
    """None is added to a full fight."""
    held = fight.hand.size + fight.draw_pile.size + fight.discard_pile.size + fight.exhausted.size
    for _ in range(min(copies, MAX_CARDS - held - placed_cards(fight, EVERY_SLOT, 0))):
        if is_shuffled:
            shuffle_in(fight, card)
        else:
            pile = put(fight, card, pile)
        emit(fight, text_events.Added(card, pile, int(is_shuffled)))


@rare_rule
def empty_hand(fight: Fight, pile: int, marks: int) -> None:
    kept = 0
    while kept < fight.hand.size:
        if has_marks(fight, fight.hand.cards[kept], marks):
            send_from_hand(fight, fight.hand.cards[kept], pile)
            fight.memory.removed += 1
        else:
            kept += 1


@rare_rule
def exhaust_ethereal(fight: Fight) -> None:
    kept = 0
    while kept < fight.hand.size:
        card = fight.hand.cards[kept]
        if card != UNSEEN and fight.content.program.cards[card].is_ethereal:
            remove(fight.hand, card)
            exhaust(fight, card)
        else:
            kept += 1


@rare_rule
def empty_slots_named(fight: Fight, target: Count, own: int, marks: int) -> None:
    """A card that is resolving is not touched."""
    slots = slots_named(fight, target.slot, own)
    for slot in range(SLOTS):
        is_resolving = slot == own and marks & Mark.CARD_ACTS != 0
        if has_bit(slots, slot) and card_in(fight, slot) != NO_CARD and not is_resolving:
            send(fight, take_card(fight, slot), target.thing)
            fight.memory.removed += 1


@rare_rule
def leave(fight: Fight, pile: int, own: int, marks: int) -> None:
    """A waiting card goes at once. A resolving one goes afterwards, and exhaustion comes first."""
    if marks & Mark.CARD_ACTS == 0:
        if own != NO_SLOT and card_in(fight, own) != NO_CARD:
            send(fight, take_card(fight, own), pile)
    elif fight.memory.leaves_to != Thing.EXHAUSTED:
        fight.memory.leaves_to = pile


@rare_rule
def move_this(fight: Fight, named: int, own: int, marks: int) -> int:
    """Only to an empty slot. It gives the slot that the card is then in."""
    if own == NO_SLOT or card_in(fight, own) == NO_CARD:
        return own
    slots = slots_named(fight, named, own)
    for target in range(SLOTS):
        if has_bit(slots, target) and card_in(fight, target) == NO_CARD:
            emit(fight, text_events.Moved(card_in(fight, own), own, target))
            swap_memories(fight, own, target)
            follow_move(fight, own, target)
            move_card(fight, own, target, marks & Mark.CARD_ACTS != 0)
            return target
    return own


@rare_rule
def marks_after_move(fight: Fight, marks: int, source: int, target: int) -> int:
    """The rest of a resolving card's text reads its new slot. What the dice made it still holds."""
    if marks & Mark.CARD_ACTS == 0:
        return marks
    card = card_of(marks)
    return marks & ~marks_at(fight, card, source) | marks_at(fight, card, target)
