"""What live modifiers do to damage, Block, prices and gains."""

from braziers.core import text_events
from braziers.core.counts import amount_of, conditions_hold, copies_hearing
from braziers.core.fight import Fight, emit
from braziers.core.lasting import spend
from braziers.core.program import NO_LASTING, NO_SENTENCE, Instruction, Listener, Moment, Op, Thing
from braziers.core.rule import has_bit, rare_rule, rule
from braziers.core.settings import PERCENT
from braziers.limits import MAX_AMOUNT


@rule
def copies_in_force(fight: Fight, listener: Listener, marks: int) -> int:
    copies = copies_hearing(fight, listener, listener.slot, marks)
    conditions = fight.content.program.sentences[listener.sentence].conditions
    return copies if copies and conditions_hold(fight, conditions, listener.slot, 0) else 0


@rule
def instruction_of(fight: Fight, sentence: int) -> Instruction:
    """The first of a sentence. A modifier has no other."""
    program = fight.content.program
    return program.instructions[program.sentences[sentence].instructions.start]


@rule
def change_by(fight: Fight, listener: Listener, copies: int) -> int:
    instruction = instruction_of(fight, listener.sentence)
    amount = amount_of(fight, instruction, listener.slot, 0)
    return instruction.times * min(copies * amount, MAX_AMOUNT)


@rule
def apply_modifier(fight: Fight, listener: Listener, change: int, moment: int) -> None:
    running, fight.running = fight.running, listener.sentence
    fight.text.has_run = True
    emit(fight, text_events.Modified(change, instruction_of(fight, listener.sentence).op, moment))
    fight.running = running
    if listener.lasting != NO_LASTING:
        spend(fight, listener.lasting)


@rule
def with_changes(amount: int, flat: int, percent: int) -> int:
    """The flat changes are added, and then the percentages are applied once."""
    return max(0, amount + flat) * max(0, percent) // PERCENT


@rule
def modified(fight: Fight, moment: int, amount: int, growth: int, marks: int) -> int:
    """A hit or a gain of Block, with its growth and its modifiers."""
    program = fight.content.program
    flat, percent = 0, PERCENT
    for index in range(program.first_listener[moment], program.first_listener[moment + 1]):
        listener = program.listeners[index]
        copies = copies_in_force(fight, listener, marks)
        if copies:
            change = change_by(fight, listener, copies)
            if instruction_of(fight, listener.sentence).op == Op.FLAT:
                flat += change
            else:
                percent += change
            apply_modifier(fight, listener, change, moment)
    total = with_changes(amount + growth, flat, percent)
    if fight.text.has_run:
        total = min(total, MAX_AMOUNT)
    emit(fight, text_events.Totalled(total, amount, growth, flat, max(0, percent), moment))
    return total


@rare_rule
def modified_price(fight: Fight, moment: int, price: int, marks: int) -> int:
    """It changes nothing, since refusals ask it. Paying calls `apply_to_price`."""
    program = fight.content.program
    flat, percent = 0, PERCENT
    for index in range(program.first_listener[moment], program.first_listener[moment + 1]):
        listener = program.listeners[index]
        change = change_by(fight, listener, copies_in_force(fight, listener, marks))
        if instruction_of(fight, listener.sentence).op == Op.FLAT:
            flat += change
        else:
            percent += change
    return min(with_changes(price, flat, percent), MAX_AMOUNT)


@rare_rule
def apply_to_price(fight: Fight, moment: int, marks: int) -> None:
    program = fight.content.program
    for index in range(program.first_listener[moment], program.first_listener[moment + 1]):
        listener = program.listeners[index]
        copies = copies_in_force(fight, listener, marks)
        if copies:
            apply_modifier(fight, listener, change_by(fight, listener, copies), moment)


@rare_rule
def within_caps(fight: Fight, side: int, damage: int) -> int:
    """What is left of a hit that has passed every defence."""
    program, moment, running = fight.content.program, Moment.CAP + side, fight.running
    for index in range(program.first_listener[moment], program.first_listener[moment + 1]):
        listener = program.listeners[index]
        cap = instruction_of(fight, listener.sentence)
        most = cap.base
        if cap.op == Op.A_TURN:
            most = max(0, most - fight.memory.damage_taken[side])
        if damage > most and copies_in_force(fight, listener, 0):
            fight.running = listener.sentence
            emit(fight, text_events.Ran(listener.sentence))
            emit(fight, text_events.Capped(damage - most))
            damage = most
    fight.running = running
    fight.memory.damage_taken[side] = min(fight.memory.damage_taken[side] + damage, MAX_AMOUNT)
    return damage


@rare_rule
def bar_on(fight: Fight, thing: int, side: int, status: int) -> int:
    """The sentence that says that a fighter cannot gain this now, or NO_SENTENCE."""
    program = fight.content.program
    for index in range(program.first_listener[Moment.BAR], program.first_listener[Moment.BAR + 1]):
        listener = program.listeners[index]
        barred = instruction_of(fight, listener.sentence).target
        is_same = barred.thing == thing and (thing != Thing.STATUS or barred.which == status)
        if is_same and barred.side == side and copies_in_force(fight, listener, 0):
            return listener.sentence
    return NO_SENTENCE


@rule
def can_gain(fight: Fight, thing: int, side: int, status: int) -> bool:
    if not has_bit(fight.content.program.listening, Moment.BAR):
        return True
    return bar_on(fight, thing, side, status) == NO_SENTENCE


@rule
def is_gain_stopped(fight: Fight, thing: int, side: int, status: int) -> bool:
    """Ask this as a gain is about to be made. If it is stopped, the log says by what."""
    if can_gain(fight, thing, side, status):
        return False
    report_bar(fight, thing, side, status)
    return True


@rare_rule
def report_bar(fight: Fight, thing: int, side: int, status: int) -> None:
    running, fight.running = fight.running, bar_on(fight, thing, side, status)
    emit(fight, text_events.Ran(fight.running))
    emit(fight, text_events.Barred(thing, status, side))
    fight.running = running
