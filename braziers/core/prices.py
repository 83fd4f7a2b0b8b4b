"""What it takes to place a card, and what text does to the prices of rerolls and draws."""

from braziers.core import text_events
from braziers.core.cards import card_marks, cards_in, has_marks, remove
from braziers.core.counters import count_up
from braziers.core.counts import read
from braziers.core.elements import NO_SLOT
from braziers.core.fight import Fight, emit, is_over
from braziers.core.hooks import marks_at, reserved
from braziers.core.instructions import change
from braziers.core.modifiers import apply_to_price, modified_price
from braziers.core.moves import ALLOWED, Action, Reasons
from braziers.core.picks import owe
from braziers.core.program import NO_SENTENCE, Count, Moment, Op, Thing
from braziers.core.rule import rare_rule, rule
from braziers.core.words import Names, counted
from braziers.limits import MAX_CHEAP_REROLLS

NOTHING_LACKING = -1


class Unplaceable(Reasons):
    UNPLAYABLE = "that card is Unplayable."
    NEEDS_OPTION = 'that card has a choice. Add "option 1", up to "option {options}".'
    NO_OPTIONS = "that card has no options."
    CANNOT_PAY = "{lack}"


@rule
def reroll_price(fight: Fight, listed: int) -> int:
    return modified_reroll_price(fight, listed) if fight.content.has_advanced_text else listed


@rare_rule
def modified_reroll_price(fight: Fight, listed: int) -> int:
    price = modified_price(fight, Moment.REROLL_PRICE, listed, 0)
    return price if fight.rolls <= MAX_CHEAP_REROLLS else max(price, listed)


@rule
def draw_price(fight: Fight, listed: int) -> int:
    if not fight.content.has_advanced_text:
        return listed
    return modified_price(fight, Moment.DRAW_PRICE, listed, 0)


@rule
def apply_price_modifiers(fight: Fight, is_reroll: bool, is_draw: bool) -> None:
    """A move's price has been read, and is about to be paid."""
    if fight.content.has_advanced_text and (is_reroll or is_draw):
        apply_to_price(fight, Moment.REROLL_PRICE if is_reroll else Moment.DRAW_PRICE, 0)


@rule
def must_leave(fight: Fight, paid: Count) -> int:
    """How much a price must leave: 1 HP, or whatever the ruleset reserves."""
    if paid.thing >= Thing.RULESET:
        return reserved(fight, paid.thing - Thing.RULESET)
    return 1 if paid.thing == Thing.HP else 0


@rule
def can_pay(fight: Fight, paid: Count, price: int) -> bool:
    return read(fight, paid, NO_SLOT, 0) - must_leave(fight, paid) >= price


def lack_in_words(fight: Fight, paid: Count, price: int, names: Names) -> str:
    kept, held = must_leave(fight, paid), read(fight, paid, NO_SLOT, 0)
    leaving = f" and must leave {kept}" if kept else ""
    return f"it costs {price} {names.thing(paid.thing, paid.which)}{leaving}, and you have {held}."


@rule
def card_price(fight: Fight, card: int, slot: int, at: int) -> int:
    """Of one part of a card's cost. Modifiers change the first thing that it pays."""
    program = fight.content.program
    part, cost = program.instructions[at], program.sentences[program.cards[card].cost]
    if at > cost.instructions.start or part.op != Op.PAY:
        return part.base
    marks = card_marks(fight, card) if slot == NO_SLOT else marks_at(fight, card, slot)
    return modified_price(fight, Moment.CARD_PRICE, part.base, marks)


@rule
def part_lacking(fight: Fight, card: int, slot: int) -> int:
    """The first instruction of a card's cost that cannot be met, or NOTHING_LACKING."""
    program = fight.content.program
    if program.cards[card].cost == NO_SENTENCE:
        return NOTHING_LACKING
    parts = program.sentences[program.cards[card].cost].instructions
    for at in range(parts.start, parts.stop):
        part = program.instructions[at]
        if part.op == Op.PAY:
            is_met = can_pay(fight, part.target, card_price(fight, card, slot, at))
        else:
            itself = has_marks(fight, card, part.target.which)
            is_met = cards_in(fight, fight.hand, part.target.which) - itself >= part.base
        if not is_met:
            return at
    return NOTHING_LACKING


@rule
def options_of(fight: Fight, card: int) -> int:
    options = fight.content.program.cards[card].options
    return options.stop - options.start


@rule
def refuse_card(fight: Fight, action: Action) -> int:
    """What a card's own text has against a placing that the ruleset allows."""
    if fight.content.has_advanced_text:
        return refuse_by_text(fight, action)
    return ALLOWED if action.option == 0 else Unplaceable.NO_OPTIONS


@rare_rule
def refuse_by_text(fight: Fight, action: Action) -> int:
    card, options = action.first, options_of(fight, action.first)
    if fight.content.program.cards[card].is_unplayable:
        return Unplaceable.UNPLAYABLE
    if not min(1, options) <= action.option <= options:
        return Unplaceable.NEEDS_OPTION if options else Unplaceable.NO_OPTIONS
    is_paid = part_lacking(fight, card, action.second) == NOTHING_LACKING
    return ALLOWED if is_paid else Unplaceable.CANNOT_PAY


def why_unplaceable(fight: Fight, action: Action, reason: int, names: Names) -> str:
    card, slot, lack = action.first, action.second, ""
    if reason == Unplaceable.CANNOT_PAY:
        at = part_lacking(fight, card, slot)
        part = fight.content.program.instructions[at]
        if part.op == Op.PAY:
            lack = lack_in_words(fight, part.target, card_price(fight, card, slot, at), names)
        else:
            others = counted(part.base, f"other {names.kind(part.target.which)}")
            lack = f"it takes {others} from your hand."
    return Unplaceable(reason).sentence.format(options=options_of(fight, card), lack=lack)


@rule
def begin_placing(fight: Fight, action: Action) -> None:
    """The card is paid for, and leaves your hand."""
    if fight.content.has_advanced_text:
        pay_for(fight, action.first, action.second)
        remember_placing(fight, action)
    remove(fight.hand, action.first)


@rare_rule
def remember_placing(fight: Fight, action: Action) -> None:
    card, slot = action.first, action.second
    fight.memory.options[slot], fight.memory.waited[slot] = action.option, 0
    count_up(fight, Moment.PLACED, marks_at(fight, card, slot), 1)
    if action.option:
        emit(fight, text_events.Chose(action.option))


@rare_rule
def pay_for(fight: Fight, card: int, slot: int) -> None:
    program = fight.content.program
    cost = program.cards[card].cost
    if cost == NO_SENTENCE:
        return
    fight.running = cost
    emit(fight, text_events.Ran(cost))
    parts = program.sentences[cost].instructions
    for at in range(parts.start, parts.stop):
        if program.instructions[at].op == Op.PAY:
            price = card_price(fight, card, slot, at)
            if at == parts.start:
                apply_to_price(fight, Moment.CARD_PRICE, marks_at(fight, card, slot))
            if price > 0:
                change(fight, program.instructions[at].target, -price, True)
    fight.running = NO_SENTENCE


@rule
def end_placing(fight: Fight, card: int) -> None:
    if fight.content.has_advanced_text and fight.content.program.cards[card].cost != NO_SENTENCE:
        owe_cards_for(fight, card)


@rare_rule
def owe_cards_for(fight: Fight, card: int) -> None:
    """The cards that its cost takes are a pick, which is owed after the placing's events."""
    program = fight.content.program
    last = program.sentences[program.cards[card].cost].instructions.stop - 1
    part = program.instructions[last]
    if part.op == Op.PICK and part.base > 0 and not is_over(fight):
        fight.running = program.cards[card].cost
        owe(fight, last, part.base)
        fight.running = NO_SENTENCE
