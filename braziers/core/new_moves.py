"""The moves that text adds: `use NAME`, `use NAME with CARD` and `pick CARD`."""

from braziers.core import text_events
from braziers.core.cards import add, exhaust, has_marks, hear_discard, remove
from braziers.core.counts import conditions_hold
from braziers.core.dice import Roll
from braziers.core.elements import NO_SLOT
from braziers.core.fight import Fight, Phase, emit
from braziers.core.hooks import refuse_text_reroll
from braziers.core.modifiers import instruction_of
from braziers.core.moves import ALLOWED, Action, Reasons, Refusal, Verb, is_in_hand
from braziers.core.pauses import pause
from braziers.core.picks import make_pick, refuse_picking
from braziers.core.prices import can_pay, lack_in_words
from braziers.core.program import NO_CARD, NO_COUNTER, Op
from braziers.core.rule import rare_rule, rule
from braziers.core.sentences import perform
from braziers.core.words import Names
from braziers.limits import MAX_USES


class Unusable(Reasons):
    SPENT = "it can be used once a {period}, and has been."
    USED_UP = f"it can be used {MAX_USES} times a turn, and has been."
    UNMET = "its condition does not hold."
    CANNOT_AFFORD = "{lack}"
    NEEDS_CARD = 'it takes a card from your hand. Write "use {name} with CARD".'
    TAKES_NO_CARD = "it takes no card."
    WRONG_KIND = "that card is not of the kind that it takes."


@rule
def refuse_text_move(fight: Fight, verb: int, action: Action) -> int:
    if verb == Verb.PICK:
        return refuse_picking(fight, action.first)
    return refuse_using(fight, action.first, NO_CARD if verb == Verb.USE else action.second)


@rule
def play_text_move(fight: Fight, verb: int, action: Action, roll: Roll) -> None:
    if verb == Verb.PICK:
        make_pick(fight, action.first)
    else:
        use(fight, action.first, NO_CARD if verb == Verb.USE else action.second, roll)
    pause(fight)


@rule
def refuse_now(fight: Fight, index: int) -> int:
    """A reason against a new move, whatever it costs."""
    move = fight.content.program.moves[index]
    sentence = fight.content.program.sentences[move.sentence]
    if fight.text.spent & sentence.once:
        return Unusable.SPENT
    if move.changes_dice and fight.phase == Phase.PLACE:
        return Refusal.NOT_ROLLED
    return refuse_by_its_text(fight, index) if fight.content.has_advanced_text else ALLOWED


@rare_rule
def refuse_by_its_text(fight: Fight, index: int) -> int:
    move = fight.content.program.moves[index]
    sentence = fight.content.program.sentences[move.sentence]
    if move.uses != NO_COUNTER and fight.memory.counters[move.uses] >= MAX_USES:
        return Unusable.USED_UP
    if not conditions_hold(fight, sentence.conditions, NO_SLOT, 0):
        return Unusable.UNMET
    reason: int = (move.rerolled and refuse_text_reroll(fight)) or ALLOWED
    return reason


@rule
def refuse_using(fight: Fight, index: int, card: int) -> int:
    move = fight.content.program.moves[index]
    reason = refuse_now(fight, index)
    if reason != ALLOWED:
        return reason
    if card == NO_CARD:
        if move.takes_card:
            return Unusable.NEEDS_CARD
        price = instruction_of(fight, move.sentence)
        is_paid = price.op != Op.PAY or can_pay(fight, price.target, price.base)
        return ALLOWED if is_paid else Unusable.CANNOT_AFFORD
    if not move.takes_card:
        return Unusable.TAKES_NO_CARD
    if not is_in_hand(fight, card):
        return Refusal.NOT_IN_HAND
    return ALLOWED if has_marks(fight, card, move.marks) else Unusable.WRONG_KIND


@rule
def use(fight: Fight, index: int, card: int, roll: Roll) -> None:
    """The cost is paid before the effects are read."""
    move = fight.content.program.moves[index]
    emit(fight, text_events.Used(index, card, move.exhausts))
    if move.uses != NO_COUNTER:
        fight.memory.counters[move.uses] += 1
    if move.rerolled:
        fight.memory.rolled_number, fight.memory.rolled_element = roll.number, roll.element
    if card != NO_CARD:
        remove(fight.hand, card)
        if move.exhausts:
            exhaust(fight, card)
        else:
            add(fight.discard_pile, card)
            hear_discard(fight, card)
    perform(fight, move.sentence, NO_SLOT, 0)


def why_unusable(fight: Fight, index: int, reason: int, names: Names) -> str:
    program = fight.content.program
    sentence = program.moves[index].sentence
    period = "turn" if program.sentences[sentence].once & program.renewed else "fight"
    price, lack = instruction_of(fight, sentence), ""
    if reason == Unusable.CANNOT_AFFORD:
        lack = lack_in_words(fight, price.target, price.base, names)
    return Unusable(reason).sentence.format(name=names.moves[index], period=period, lack=lack)
