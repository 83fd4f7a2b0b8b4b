"""Running a sentence, and what each of its effects does. A card's numbers run here too (C2)."""

from braziers.core import events, text_events
from braziers.core.cards import add, draw, hand_is_full
from braziers.core.combat import capped_sum, gain_block, hit, lose_hp, modified, raised
from braziers.core.counts import all_hold, amount_of, placed_cards
from braziers.core.elements import BLANK, SLOTS
from braziers.core.fight import Fight, Phase, emit
from braziers.core.hooks import change_count, do_effect, scale
from braziers.core.intents import growth_on
from braziers.core.program import (
    NO_SENTENCE,
    SIDES,
    YOU,
    Count,
    Instruction,
    Mark,
    Moment,
    Op,
    Span,
    Thing,
)
from braziers.core.rule import rule
from braziers.limits import MAX_CARDS, MAX_WAITING


@rule
def run_plain(fight: Fight, sentences: Span, slot: int, marks: int) -> None:
    """The numbers and plain sentences of a card or an intent."""
    for index in range(sentences.start, sentences.stop):
        if fight.content.program.sentences[index].moment == Moment.PLAIN:
            run(fight, index, slot, marks)
        if is_stopped(fight, marks):
            return


@rule
def is_stopped(fight: Fight, marks: int) -> bool:
    """Text is never interrupted, but an intent stops when you reach 0 HP."""
    return (marks & Mark.INTENT_ACTS != 0) & (fight.player.hp == 0)


@rule
def run(fight: Fight, index: int, slot: int, marks: int) -> None:
    """The conditions are read once, for the sentence and its `Otherwise`."""
    sentence = fight.content.program.sentences[index]
    holds = all_hold(fight, sentence.conditions, slot, marks)
    if holds and sentence.waits:
        defer(fight, index)
    elif holds or sentence.has_otherwise:
        perform(fight, index if holds else index + 1, slot, marks)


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
def perform(fight: Fight, index: int, slot: int, marks: int) -> None:
    sentence = fight.content.program.sentences[index]
    fight.running = index
    if sentence.number > 0:
        fight.text.spent |= sentence.once
        fight.text.has_run = fight.text.checks_due = True
        emit(fight, text_events.Ran(index))
    for at in range(sentence.instructions.start, sentence.instructions.stop):
        do(fight, fight.content.program.instructions[at], slot, marks)
        if is_stopped(fight, marks):
            break
    fight.running = NO_SENTENCE


@rule
def do(fight: Fight, instruction: Instruction, slot: int, marks: int) -> None:
    """An effect whose amount is 0 does nothing."""
    op, target = instruction.op, instruction.target
    amount = amount_of(fight, instruction, slot, marks)
    if amount == 0:
        return
    if op == Op.DEAL:
        if marks & Mark.CARD_ACTS:
            amount = scale(fight, amount, slot, marks, False)
        growth = growth_on(fight, fight.turn) if marks & Mark.INTENT_ACTS else 0
        for _ in range(instruction.times):
            hit(fight, target.side, amount, growth, marks)
            if is_stopped(fight, marks):
                break
    elif op == Op.GAIN and target.thing == Thing.BLOCK:
        raise_block(fight, target.side, amount, slot, marks)
    elif op <= Op.PAY:
        change(fight, target, amount if op == Op.GAIN else -amount, op == Op.PAY)
    elif op == Op.DRAW:
        draw(fight, amount)
    elif op == Op.ADD:
        add_cards(fight, target.which, amount, target.thing)
    elif op >= Op.RULESET:
        do_effect(fight, op - Op.RULESET, target.which if target.which >= 0 else slot, marks)
    elif fight.phase == Phase.ROLLED and not fight.text.ending:
        change_die(fight, op, target.which)


@rule
def raise_block(fight: Fight, side: int, amount: int, slot: int, marks: int) -> None:
    if side == YOU and marks & Mark.CARD_ACTS:
        amount = scale(fight, amount, slot, marks, True)
    if amount == 0:
        return
    if fight.content.has_text:
        amount = modified(fight, Moment.BLOCK + side, amount, 0, 0)
    if side == YOU:
        gain_block(fight, amount)
    else:
        fight.enemy.block = raised(fight, fight.enemy.block, amount)
        emit(fight, events.EnemyGainedBlock(amount, fight.intent))


@rule
def change(fight: Fight, count: Count, by: int, is_price: bool) -> None:
    """Any other gain, and any loss. A gain of HP is a heal, up to the `which` of its count."""
    thing, side = count.thing, count.side
    fighter = fight.player if side == YOU else fight.enemy
    if thing >= Thing.RULESET:
        change_count(fight, thing - Thing.RULESET, by, is_price)
        return
    if thing == Thing.WEAK:
        before = fighter.weak
        total = fighter.weak = raised(fight, before, by) if by > 0 else capped_sum(before, by)
    elif thing == Thing.STATUS:
        place = SIDES * count.which + side
        before = fight.text.statuses[place]
        total = fight.text.statuses[place] = capped_sum(before, by)
    elif thing == Thing.BLOCK:
        before = fighter.block
        total = fighter.block = capped_sum(before, by)
    elif by < 0:
        lose_hp(fight, side, -by)
        emit(fight, text_events.LostHp(-by, side, is_price, fighter.hp))
        return
    else:
        before = total = fighter.hp
        if 0 < before < count.which:
            total = fighter.hp = min(before + by, count.which)
    if thing != Thing.WEAK or by < 0:
        emit(fight, text_events.Changed(total - before, thing, count.which, side, is_price, total))
    elif side == YOU:
        emit(fight, events.GotWeak(by, fight.intent, total))
    else:
        emit(fight, events.GaveWeak(by, total))


@rule
def add_cards(fight: Fight, card: int, copies: int, pile: int) -> None:
    """Past the hand's limit they go to the discard pile, and none is added to a full fight."""
    held = fight.hand.size + fight.draw_pile.size + fight.discard_pile.size + fight.exhausted.size
    for _ in range(min(copies, MAX_CARDS - held - placed_cards(fight, 0))):
        if pile == Thing.HAND and hand_is_full(fight):
            pile = Thing.DISCARD_PILE
        if pile == Thing.HAND:
            add(fight.hand, card)
        else:
            add(fight.draw_pile if pile == Thing.DRAW_PILE else fight.discard_pile, card)
        emit(fight, text_events.Added(card, pile))


@rule
def change_die(fight: Fight, op: int, face: int) -> None:
    """This is not a roll. The number die wraps from 4 to 1, and a blank stays blank."""
    if op == Op.SET_ELEMENT:
        fight.element = face
    elif op == Op.SET_NUMBER:
        fight.number = face
    elif fight.number != BLANK:
        fight.number = (fight.number + face) % SLOTS
    emit(fight, text_events.DieChanged(fight.number, fight.element))
