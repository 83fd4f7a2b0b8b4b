"""What text reads: counts, amounts and conditions, and which of its sentences are live."""

from braziers.core.cards import cards_in
from braziers.core.counters import card_of
from braziers.core.elements import BLANK, ELEMENT_DIE, NO_SLOT, NUMBER_DIE, SLOTS
from braziers.core.fight import Fight
from braziers.core.hooks import card_in, read_count
from braziers.core.lasting import copies_lasting
from braziers.core.program import (
    NO_STATUS,
    SIDES,
    YOU,
    Count,
    Instruction,
    Listener,
    Mark,
    Moment,
    Span,
    Thing,
    Zone,
)
from braziers.core.rule import has_bit, rare_rule, rule
from braziers.core.slots import empty_slots, placed_cards, slots_named
from braziers.limits import MAX_AMOUNT

BLANK_NUMBER = Mark.BLANK | Mark.BLANK_DIE << NUMBER_DIE
BLANK_ELEMENT = Mark.BLANK | Mark.BLANK_DIE << ELEMENT_DIE


@rule
def dice_marks(fight: Fight) -> int:
    number = BLANK_NUMBER if fight.number == BLANK else Mark.SLOT << fight.number
    element = BLANK_ELEMENT if fight.element == BLANK else Mark.ELEMENT << fight.element
    return number | element


@rule
def read(fight: Fight, count: Count, slot: int, marks: int) -> int:
    """A count's value now. `slot` and `marks` are those of the card whose text reads it."""
    thing, which = count.thing, count.which
    fighter = fight.player if count.side == YOU else fight.enemy
    if thing == Thing.STATUS:
        return fight.text.statuses[SIDES * which + count.side]
    if thing == Thing.BLOCK:
        return fighter.block
    if thing == Thing.WEAK:
        return fighter.weak
    if thing == Thing.HP:
        return fighter.hp
    if thing == Thing.MISSING_HP:
        return max(0, which - fighter.hp)
    if thing >= Thing.RULESET and count.slot == NO_SLOT:
        return read_count(fight, thing - Thing.RULESET, slot, marks)
    return read_table(fight, count, slot, marks)


@rule
def read_table(fight: Fight, count: Count, slot: int, marks: int) -> int:
    """A count that belongs to neither fighter."""
    thing, which = count.thing, count.which
    if thing == Thing.HAND:
        return cards_in(fight, fight.hand, which)
    if thing == Thing.DRAW_PILE:
        return fight.draw_pile.size
    if thing == Thing.DISCARD_PILE:
        return cards_in(fight, fight.discard_pile, which)
    if thing == Thing.EXHAUSTED:
        return cards_in(fight, fight.exhausted, which)
    if thing == Thing.TURNS:
        return fight.turn
    if thing == Thing.ATTACK_INTENDED:
        return fight.content.program.intents[fight.intent].attacks and not will_skip(fight)
    if thing == Thing.COUNTER:
        return fight.memory.counters[which]
    if thing == Thing.UNBLOCKED:
        return fight.memory.unblocked
    if thing == Thing.REMOVED:
        return fight.memory.removed
    if Thing.PIPS <= thing <= Thing.DICE_SHOW:
        return read_dice(fight, thing, which)
    return read_slots(fight, count, slot, marks)


@rule
def read_dice(fight: Fight, thing: int, faces: int) -> int:
    if fight.rolls == 0:
        return 0
    if thing == Thing.DICE_SHOW:
        return dice_marks(fight) & faces != 0
    if thing == Thing.PIPS:
        return 0 if fight.number == BLANK else fight.number + 1
    return fight.rolls - 1


@rare_rule
def read_slots(fight: Fight, count: Count, own: int, marks: int) -> int:
    thing, slots = count.thing, slots_named(fight, count.slot, own)
    if thing == Thing.PLACED:
        return placed_cards(fight, slots, count.which)
    if thing == Thing.EMPTY_SLOTS:
        return empty_slots(fight, slots)
    if thing == Thing.THIS_SLOT:
        return own
    total = 0
    for slot in range(SLOTS):
        if not has_bit(slots, slot):
            continue
        if thing >= Thing.RULESET:
            total += read_count(fight, thing - Thing.RULESET, slot, marks)
        elif thing == Thing.WAITED:
            total += fight.memory.waited[slot]
        else:
            total += fight.memory.options[slot]
    return total


@rare_rule
def will_skip(fight: Fight) -> bool:
    """Whether the enemy's next action is to be skipped."""
    program = fight.content.program
    for index in range(
        program.first_listener[Moment.SKIP], program.first_listener[Moment.SKIP + 1]
    ):
        if copies_lasting(fight, program.listeners[index].lasting) > 0:
            return True
    return False


@rule
def amount_of(fight: Fight, instruction: Instruction, slot: int, marks: int) -> int:
    if instruction.each == 0:
        return instruction.base
    counted = read(fight, instruction.per, slot, marks) // instruction.every
    return min(instruction.base + instruction.each * counted, MAX_AMOUNT)


@rule
def conditions_hold(fight: Fight, conditions: Span, slot: int, marks: int) -> bool:
    """All of them, or any one if they are joined by "or"."""
    holds = True
    for index in range(conditions.start, conditions.stop):
        condition = fight.content.program.conditions[index]
        value = read(fight, condition.count, slot, marks)
        is_within = condition.least <= value <= condition.most
        if condition.multiple_of > 1 and value % condition.multiple_of != 0:
            is_within = False
        holds = is_within != bool(condition.is_negated)
        if holds == bool(condition.is_enough):
            break
    return holds


@rule
def copies_hearing(fight: Fight, listener: Listener, slot: int, marks: int) -> int:
    """How many copies of a trigger or a modifier are live, and for an event with these marks.

    `slot` is where the listener's card is now.
    """
    if listener.status != NO_STATUS and fight.text.statuses[listener.status] == 0:
        return 0
    if slot != NO_SLOT and card_in(fight, slot) != listener.card:
        return 0
    spent = fight.content.program.sentences[listener.sentence].once & fight.text.spent
    if spent != 0 or listener.marks & ~marks != 0:
        return 0
    if (listener.of_slot == NO_SLOT) & (listener.zone == Zone.ANY):
        return 1
    return copies_in_zone(fight, listener, marks)


@rare_rule
def copies_in_zone(fight: Fight, listener: Listener, marks: int) -> int:
    """A card that an event has moved still hears it as it would have where it began."""
    named = listener.of_slot
    if named != NO_SLOT and marks & slots_named(fight, named, listener.slot) == 0:
        return 0
    if listener.zone == Zone.ANY:
        return 1
    if listener.zone == Zone.LASTING:
        return copies_lasting(fight, listener.lasting)
    if listener.zone == Zone.ITSELF:
        return card_of(marks) == listener.card
    copies = 0
    for index in range(fight.hand.size):
        copies += fight.hand.cards[index] == listener.card
    return copies
