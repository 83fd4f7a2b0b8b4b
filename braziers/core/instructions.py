"""What each effect of text does. A card's numbers run here too (C2)."""

from braziers.core import events, text_events
from braziers.core.card_effects import add_cards, empty_hand, empty_slots_named, leave
from braziers.core.cards import draw
from braziers.core.combat import capped_sum, gain_block, hit, lose_hp, raised
from braziers.core.counts import read
from braziers.core.dice import Roll, announce_roll, roll_some
from braziers.core.elements import BLANK, NO_SLOT, SLOTS
from braziers.core.fight import Fight, Phase, emit
from braziers.core.hooks import change_count, do_effect, scale
from braziers.core.intents import growth_on
from braziers.core.lasting import NO_ROOM, add_copies, entry_for
from braziers.core.modifiers import is_gain_stopped, modified
from braziers.core.picks import owe
from braziers.core.program import ENEMY, SIDES, YOU, Count, Instruction, Mark, Moment, Op, Thing
from braziers.core.rule import has_bit, rare_rule, rule
from braziers.core.settings import PERCENT
from braziers.core.slots import slots_named


@rule
def is_stopped(fight: Fight, marks: int) -> bool:
    """Text is never interrupted, but an intent stops when you reach 0 HP."""
    return (marks & Mark.INTENT_ACTS != 0) & (fight.player.hp == 0)


@rule
def do(fight: Fight, at: int, amount: int, slot: int, marks: int) -> None:
    """The instruction at an index, with an amount that is above 0."""
    instruction = fight.content.program.instructions[at]
    op, target = instruction.op, instruction.target
    if op == Op.DEAL:
        deal_damage(fight, instruction, amount, slot, marks)
    elif op == Op.GAIN and target.thing == Thing.BLOCK:
        raise_block(fight, target.side, amount, slot, marks)
    elif op <= Op.PAY:
        change(fight, target, amount if op == Op.GAIN else -amount, op == Op.PAY)
    elif op == Op.DRAW:
        draw(fight, amount)
    else:
        do_rarer(fight, at, amount, slot, marks)


@rare_rule
def do_rarer(fight: Fight, at: int, amount: int, slot: int, marks: int) -> None:
    instruction = fight.content.program.instructions[at]
    op, target = instruction.op, instruction.target
    if op >= Op.RULESET:
        do_rulesets(fight, op - Op.RULESET, target.slot, slot, marks)
    elif op == Op.ADD or op == Op.SHUFFLE_IN:
        add_cards(fight, target.which, amount, target.thing, op == Op.SHUFFLE_IN)
    elif op == Op.DOUBLE or op == Op.HALVE:
        change(fight, target, amount if op == Op.DOUBLE else amount // 2 - amount, False)
    elif op == Op.LAST or op == Op.GAIN_FOR_A_TIME:
        start_lasting(fight, instruction, amount)
    elif op == Op.PICK:
        owe(fight, at, amount)
    elif op == Op.EMPTY_HAND:
        empty_hand(fight, target.thing, target.which)
    elif op == Op.EMPTY_SLOT:
        empty_slots_named(fight, target, slot, marks)
    elif op == Op.LEAVE:
        leave(fight, target.thing, slot, marks)
    elif fight.phase == Phase.ROLLED and not fight.text.ending:
        if op == Op.REROLL:
            reroll_dice(fight, target.which)
        else:
            change_die(fight, op, target.which)


@rule
def boosted(fight: Fight, amount: int, is_block: bool) -> int:
    """With what the rule that fires a card adds to it."""
    percent, bonus = PERCENT + fight.memory.extra_percent, fight.memory.bonus
    if percent == PERCENT and bonus == 0:
        return amount
    total = capped_sum(0, amount * percent // PERCENT + bonus)
    emit(fight, events.Boosted(total, is_block, amount, percent, bonus))
    return total


@rule
def deal_damage(fight: Fight, instruction: Instruction, amount: int, slot: int, marks: int) -> None:
    dealer = instruction.target.side
    if marks & Mark.CARD_ACTS:
        amount = boosted(fight, scale(fight, amount, slot, marks, False), False)
    growth = growth_on(fight, fight.turn) if marks & Mark.INTENT_ACTS else 0
    before = fight.player.hp + fight.enemy.hp
    for _ in range(instruction.times):
        hit(fight, dealer, amount, growth, marks)
        if is_stopped(fight, marks):
            break
    if fight.content.has_advanced_text and marks != 0:
        fight.memory.unblocked += before - fight.player.hp - fight.enemy.hp


@rule
def raise_block(fight: Fight, side: int, amount: int, slot: int, marks: int) -> None:
    if side == YOU and marks & Mark.CARD_ACTS:
        amount = boosted(fight, scale(fight, amount, slot, marks, True), True)
    if amount == 0:
        return
    if fight.content.has_text:
        amount = modified(fight, Moment.BLOCK + side, amount, 0, 0)
    if side == YOU:
        gain_block(fight, amount)
    elif not is_gain_stopped(fight, Thing.BLOCK, ENEMY, 0):
        fight.enemy.block = raised(fight, fight.enemy.block, amount)
        emit(fight, events.EnemyGainedBlock(amount, fight.intent))


@rule
def change(fight: Fight, count: Count, by: int, is_price: bool) -> None:
    """Any other gain, and any loss. A gain of HP is a heal, up to the `which` of its count."""
    if by < 0 and fight.content.has_advanced_text:
        note_removal(fight, count, -by)
    change_thing(fight, count.thing, count.side, count.which, by, is_price)


@rule
def change_thing(fight: Fight, thing: int, side: int, which: int, by: int, is_price: bool) -> None:
    fighter = fight.player if side == YOU else fight.enemy
    if by > 0 and is_gain_stopped(fight, thing, side, which):
        return
    if thing >= Thing.RULESET:
        change_count(fight, thing - Thing.RULESET, by, is_price)
        return
    if thing == Thing.WEAK:
        before = fighter.weak
        total = fighter.weak = raised(fight, before, by) if by > 0 else capped_sum(before, by)
    elif thing == Thing.STATUS:
        place = SIDES * which + side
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
        if 0 < before < which:
            total = fighter.hp = min(before + by, which)
    if thing != Thing.WEAK or by < 0:
        emit(fight, text_events.Changed(total - before, thing, which, side, is_price, total))
    elif side == YOU:
        emit(fight, events.GotWeak(by, fight.intent, total))
    else:
        emit(fight, events.GaveWeak(by, total))


@rare_rule
def note_removal(fight: Fight, count: Count, most: int) -> None:
    fight.memory.removed += min(most, read(fight, count, NO_SLOT, 0))


@rare_rule
def start_lasting(fight: Fight, instruction: Instruction, amount: int) -> None:
    """With no room for it, nothing starts, and nothing is gained."""
    entry = entry_for(fight, instruction.lasting)
    if entry == NO_ROOM:
        return
    if instruction.op == Op.LAST:
        add_copies(fight, entry, 1)
        emit(fight, text_events.Started(fight.running))
    else:
        place = fight.content.program.lasting[instruction.lasting].status
        before = fight.text.statuses[place]
        change(fight, instruction.target, amount, False)
        add_copies(fight, entry, fight.text.statuses[place] - before)


@rule
def do_rulesets(fight: Fight, code: int, named: int, own: int, marks: int) -> None:
    """Once for each slot that its words name, or just once if they name none."""
    slots = slots_named(fight, named, own)
    for slot in range(1 if named == NO_SLOT else SLOTS):
        if has_bit(slots, slot):
            do_effect(fight, code, own if named == NO_SLOT else slot, marks)


@rare_rule
def reroll_dice(fight: Fight, dice: int) -> None:
    roll_some(fight, Roll(fight.memory.rolled_number, fight.memory.rolled_element), dice)
    announce_roll(fight)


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
