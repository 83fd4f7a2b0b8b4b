"""What text reads: counts, amounts and conditions, and which of its sentences are live."""

from braziers.core.elements import BLANK, SLOTS
from braziers.core.fight import Fight
from braziers.core.hooks import card_in, read_count
from braziers.core.program import (
    NO_CARD,
    NO_STATUS,
    SIDES,
    YOU,
    Count,
    Instruction,
    Listener,
    Mark,
    Span,
    Thing,
)
from braziers.core.rule import rule
from braziers.limits import MAX_AMOUNT


@rule
def card_marks(fight: Fight, card: int, slot: int) -> int:
    return Mark.ELEMENT << fight.content.cards[card].element | Mark.SLOT << slot


@rule
def dice_marks(fight: Fight) -> int:
    number = Mark.BLANK if fight.number == BLANK else Mark.SLOT << fight.number
    element = Mark.BLANK if fight.element == BLANK else Mark.ELEMENT << fight.element
    return number | element


@rule
def placed_cards(fight: Fight, marks: int) -> int:
    """How many cards in slots have all of these marks."""
    placed = 0
    for slot in range(SLOTS):
        card = card_in(fight, slot)
        if card != NO_CARD and card_marks(fight, card, slot) & marks == marks:
            placed += 1
    return placed


@rule
def read(fight: Fight, count: Count, slot: int, marks: int) -> int:
    """A count's value now. `slot` and `marks` are those of the card whose text reads it."""
    thing, which = count.thing, count.which
    fighter = fight.player if count.side == YOU else fight.enemy
    if thing == Thing.STATUS:
        return fight.text.statuses[SIDES * which + count.side]
    if thing >= Thing.RULESET:
        return read_count(fight, thing - Thing.RULESET, which if which >= 0 else slot, marks)
    if thing == Thing.BLOCK:
        return fighter.block
    if thing == Thing.WEAK:
        return fighter.weak
    if thing == Thing.HP:
        return fighter.hp
    if thing == Thing.MISSING_HP:
        return max(0, which - fighter.hp)
    if thing == Thing.HAND:
        return fight.hand.size
    if thing == Thing.DRAW_PILE:
        return fight.draw_pile.size
    if thing == Thing.DISCARD_PILE:
        return fight.discard_pile.size
    if thing == Thing.EXHAUSTED:
        return fight.exhausted.size
    if thing == Thing.PLACED:
        return placed_cards(fight, which)
    if thing == Thing.TURNS:
        return fight.turn
    if thing == Thing.ATTACK_INTENDED:
        return fight.content.program.intents[fight.intent].attacks
    if thing == Thing.THIS_SLOT:
        return slot
    if fight.rolls == 0:
        return 0
    if thing == Thing.DICE_SHOW:
        return dice_marks(fight) & which != 0
    if thing == Thing.PIPS:
        return 0 if fight.number == BLANK else fight.number + 1
    return fight.rolls - 1


@rule
def amount_of(fight: Fight, instruction: Instruction, slot: int, marks: int) -> int:
    if instruction.each == 0:
        return instruction.base
    counted = read(fight, instruction.per, slot, marks) // instruction.every
    return min(instruction.base + instruction.each * counted, MAX_AMOUNT)


@rule
def all_hold(fight: Fight, conditions: Span, slot: int, marks: int) -> bool:
    for index in range(conditions.start, conditions.stop):
        condition = fight.content.program.conditions[index]
        if not condition.least <= read(fight, condition.count, slot, marks) <= condition.most:
            return False
    return True


@rule
def hears(fight: Fight, listener: Listener, marks: int) -> bool:
    """Whether a trigger or a modifier is live, and is for an event with these marks."""
    if listener.status != NO_STATUS and fight.text.statuses[listener.status] == 0:
        return False
    if listener.card != NO_CARD and card_in(fight, listener.slot) != listener.card:
        return False
    spent = fight.content.program.sentences[listener.sentence].once & fight.text.spent
    return spent == 0 and listener.marks & ~marks == 0
