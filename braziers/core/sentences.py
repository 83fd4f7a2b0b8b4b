"""Running a sentence. Each function gives the slot that its card is in afterwards."""

from braziers.core import text_events
from braziers.core.card_effects import marks_after_move, move_this
from braziers.core.cards import is_akasha
from braziers.core.counters import count_up
from braziers.core.counts import amount_of, conditions_hold
from braziers.core.fight import Fight, emit
from braziers.core.instructions import do, is_stopped
from braziers.core.modifiers import instruction_of, with_changes
from braziers.core.program import NO_SENTENCE, Moment, Op, Span, Thing
from braziers.core.rule import has_bit, rare_rule, rule
from braziers.core.settings import PERCENT
from braziers.core.slots import forget_moves
from braziers.limits import MAX_AMOUNT, MAX_WAITING


@rule
def run_card(fight: Fight, card: int, slot: int, marks: int) -> tuple[int, int]:
    """A card takes effect. It also gives the pile that the card goes to, or PLACED if it stays."""
    text = fight.content.program.cards[card]
    now = run_plain(fight, text.sentences, slot, marks)
    fate = int(Thing.PLACED) if text.stays else int(Thing.DISCARD_PILE)
    if fight.content.has_advanced_text:
        count_up(fight, Moment.RESOLVED, marks, 1)
        fate = fate_by_effects(fight, fate)
    return now, int(Thing.EXHAUSTED) if text.exhausts or is_akasha(fight, card) else fate


@rare_rule
def fate_by_effects(fight: Fight, fate: int) -> int:
    """A card that has moved stays, even if it went there and back."""
    if fight.memory.leaves_to != 0:
        fate = fight.memory.leaves_to
    elif fight.memory.has_moved:
        fate = int(Thing.PLACED)
    fight.memory.leaves_to = 0
    forget_moves(fight)
    return fate


@rule
def run_plain(fight: Fight, sentences: Span, slot: int, marks: int) -> int:
    """The numbers and plain sentences of a card or an intent."""
    fight.memory.removed = 0
    for index in range(sentences.start, sentences.stop):
        if fight.content.program.sentences[index].moment == Moment.PLAIN:
            now = run(fight, index, slot, marks)
            if now != slot:
                slot, marks = now, marks_after_move(fight, marks, slot, now)
        if is_stopped(fight, marks):
            break
    fight.memory.unblocked = 0
    return slot


@rule
def run(fight: Fight, index: int, slot: int, marks: int) -> int:
    """The conditions are read once, for the sentence and its `Otherwise`."""
    sentence = fight.content.program.sentences[index]
    holds = conditions_hold(fight, sentence.conditions, slot, marks)
    if holds and sentence.waits:
        defer(fight, index)
    elif holds or sentence.has_otherwise:
        return perform(fight, index if holds else index + 1, slot, marks)
    return slot


@rule
def defer(fight: Fight, index: int) -> None:
    """Keep a `Next turn` sentence for later. If MAX_WAITING are waiting, it is dropped."""
    text = fight.text
    if text.waiting_count < MAX_WAITING:
        text.waiting[text.waiting_count] = index
        text.waiting_count += 1
        fight.running = index
        emit(fight, text_events.Deferred(index))
        fight.running = NO_SENTENCE


@rule
def perform(fight: Fight, index: int, slot: int, marks: int) -> int:
    """An effect whose amount is 0 does nothing."""
    program = fight.content.program
    sentence = program.sentences[index]
    fight.running = index
    if sentence.number > 0:
        fight.text.spent |= sentence.once
        fight.text.has_run = fight.text.checks_due = True
        emit(fight, text_events.Ran(index))
    for written in range(sentence.instructions.start, sentence.instructions.stop):
        at = written
        if program.instructions[written].riders:
            at, amount = with_riders(fight, index, written, slot, marks)
        else:
            amount = amount_of(fight, program.instructions[at], slot, marks)
        if program.instructions[at].op == Op.MOVE:
            now = move_this(fight, program.instructions[at].target.slot, slot, marks)
            slot, marks = now, marks_after_move(fight, marks, slot, now)
        elif amount > 0:
            do(fight, at, amount, slot, marks)
        if is_stopped(fight, marks):
            break
    fight.running = NO_SENTENCE
    return slot


@rare_rule
def with_riders(fight: Fight, index: int, at: int, slot: int, marks: int) -> tuple[int, int]:
    """The instruction that runs in this one's place, and its amount with what is added to it.

    Of the `instead` sentences whose conditions hold, the last counts.
    """
    program = fight.content.program
    riders = program.instructions[at].riders
    flat, percent, offset = 0, PERCENT, 0
    while riders >> offset:
        rider = program.sentences[index + offset]
        if has_bit(riders, offset) and conditions_hold(fight, rider.conditions, slot, marks):
            fight.text.has_run = fight.text.checks_due = True
            emit(fight, text_events.Ran(index + offset))
            added = instruction_of(fight, index + offset)
            if rider.moment == Moment.INSTEAD:
                at = rider.instructions.start
            elif added.op == Op.FLAT:
                flat += added.times * amount_of(fight, added, slot, marks)
            else:
                percent += added.times * amount_of(fight, added, slot, marks)
        offset += 1
    amount = amount_of(fight, program.instructions[at], slot, marks)
    return at, min(with_changes(amount, flat, percent), MAX_AMOUNT)
