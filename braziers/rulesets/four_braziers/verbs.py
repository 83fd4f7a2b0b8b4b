"""What each brazier does after its card has resolved (B11 to B15)."""

from braziers.core.combat import capped_sum
from braziers.core.elements import NO_SLOT, SLOTS, Element
from braziers.core.fight import NO_CARD, Phase, emit
from braziers.core.modifiers import can_gain, is_gain_stopped
from braziers.core.program import ENEMY, SIDES, YOU, Mark, Moment, Thing
from braziers.core.queue import announce
from braziers.core.rule import has_bit, rule_of
from braziers.core.slots import swap_memories
from braziers.rulesets.four_braziers import events
from braziers.rulesets.four_braziers.markers import enter
from braziers.rulesets.four_braziers.pairing import pairing_of
from braziers.rulesets.four_braziers.settings import BrazierVerb
from braziers.rulesets.four_braziers.state import Prompt, State
from braziers.rulesets.four_braziers.vocabulary import Trigger, Word


@rule_of(State)
def verb_of(fight: State, slot: int) -> int:
    rules = fight.rules
    return (rules.agni_verb, rules.jal_verb, rules.vayu_verb, rules.prithvi_verb)[slot]


@rule_of(State)
def use_verb(fight: State, slot: int, verb: int) -> None:
    if verb == BrazierVerb.ESCALATE:
        escalate(fight)
    elif verb == BrazierVerb.REDIRECT:
        ask(fight, Prompt.REDIRECT, can_redirect(fight))
    elif verb == BrazierVerb.DISPLACE:
        ask(fight, Prompt.DISPLACE, lowest_occupied(fight) != NO_SLOT)
    elif verb == BrazierVerb.HOLD:
        hold(fight, slot)


@rule_of(State)
def ask(fight: State, prompt: Prompt, has_choices: bool) -> None:
    """With nothing but skip to choose, there is no prompt."""
    if has_choices:
        fight.phase = Phase.CHOOSING
        fight.prompt = prompt
    emit(fight, events.Asked(prompt, has_choices))


@rule_of(State)
def escalate(fight: State) -> None:
    if is_gain_stopped(fight, Thing.RULESET + Word.ESCALATION, YOU, 0):
        return
    fight.escalation += fight.rules.escalation_step
    emit(fight, events.Escalated(fight.rules.escalation_step, fight.escalation))
    announce(fight, Moment.RULESET + Trigger.ESCALATED, 0)


@rule_of(State)
def has_loose_charge(fight: State, slot: int) -> bool:
    return fight.slots[slot].charged and not fight.slots[slot].held


@rule_of(State)
def is_fixed(fight: State, status: int) -> bool:
    return has_bit(fight.content.program.fixed, status)


@rule_of(State)
def can_redirect(fight: State) -> bool:
    if fight.player.weak > 0 and can_gain(fight, Thing.WEAK, ENEMY, 0):
        return True
    if fight.enemy.weak > 0 and can_gain(fight, Thing.WEAK, YOU, 0):
        return True
    for place in range(SIDES * fight.content.program.status_count):
        status, taker = place // SIDES, ENEMY - place % SIDES
        is_loose = fight.text.statuses[place] > 0 and not is_fixed(fight, status)
        if is_loose and can_gain(fight, Thing.STATUS, taker, status):
            return True
    for source in range(SLOTS):
        for target in range(SLOTS):
            if has_loose_charge(fight, source) and not fight.slots[target].charged:
                return True
    return False


@rule_of(State)
def move_charge(fight: State, source: int, target: int) -> None:
    fight.slots[source].charged = False
    fight.slots[target].charged = True
    emit(fight, events.ChargeMoved(source, target))


@rule_of(State)
def move_weak(fight: State, to_enemy: bool) -> None:
    giver, taker = (fight.player, fight.enemy) if to_enemy else (fight.enemy, fight.player)
    amount = giver.weak
    giver.weak = 0
    taker.weak += amount
    emit(fight, events.WeakMoved(amount, to_enemy))


@rule_of(State)
def move_status(fight: State, status: int, to_enemy: bool) -> None:
    """Move all that one fighter has of a status to the other."""
    statuses = fight.text.statuses
    yours, enemys = SIDES * status + YOU, SIDES * status + ENEMY
    giver, taker = (yours, enemys) if to_enemy else (enemys, yours)
    amount = statuses[giver]
    statuses[giver] = 0
    statuses[taker] = capped_sum(statuses[taker], amount)
    emit(fight, events.StatusMoved(amount, status, to_enemy))


@rule_of(State)
def lowest_occupied(fight: State) -> int:
    for slot in range(SLOTS):
        if fight.slots[slot].card != NO_CARD:
            return slot
    return NO_SLOT


@rule_of(State)
def swap_cards(fight: State, first: int, second: int) -> None:
    """Cards move. Charge, Hold and Douse stay with their braziers."""
    one, other = fight.slots[first], fight.slots[second]
    one.card, other.card = other.card, one.card
    swap_memories(fight, first, second)
    emit(fight, events.Swapped(first, second))
    announce(fight, Moment.RULESET + Trigger.SWAPPED, Mark.SLOT << first | Mark.SLOT << second)
    for slot in (first, second):
        if fight.slots[slot].card != NO_CARD:
            arrive(fight, slot)


@rule_of(State)
def arrive(fight: State, slot: int) -> None:
    """A card has come from another brazier."""
    card = fight.slots[slot].card
    emit(fight, events.Displaced(card, slot, pairing_of(fight, card, slot)))
    enter(fight, slot)


@rule_of(State)
def hold(fight: State, slot: int) -> None:
    brazier = fight.slots[slot]
    if brazier.charged and not brazier.held:
        brazier.held = True
        brazier.douse_next = False
        emit(fight, events.Held(slot))
        announce(fight, Moment.RULESET + Trigger.HELD, 0)
    block = fight.player.block
    if block > 0 and not is_gain_stopped(fight, Thing.RULESET + Word.STANDING_BLOCK, YOU, 0):
        fight.player.block = 0
        fight.standing_block += block
        emit(fight, events.BlockStood(block, fight.standing_block))


@rule_of(State)
def void(fight: State, slot: int) -> None:
    """An Akasha card's wipe, in place of the brazier's Douse, Charge and verb."""
    brazier = fight.slots[slot]
    brazier.charged = brazier.held = brazier.doused = brazier.douse_next = False
    emit(fight, events.Wiped(slot))
    if slot == Element.AGNI and fight.escalation > 0:
        lost = fight.escalation
        fight.escalation = 0
        emit(fight, events.EscalationReset(lost))
