"""The end of a turn: which braziers resolve, and one resolution step by step (B6 to B9)."""

from braziers.core.cards import is_akasha, retire
from braziers.core.elements import BLANK, NO_SLOT
from braziers.core.fight import NO_CARD, Phase, emit, is_over
from braziers.core.pauses import pause, pause_if_heard
from braziers.core.program import Mark, Moment, Thing
from braziers.core.queue import announce
from braziers.core.rule import rule_of
from braziers.core.sentences import run_card
from braziers.core.settings import PERCENT
from braziers.rulesets.four_braziers import events
from braziers.rulesets.four_braziers.defence import recoil
from braziers.rulesets.four_braziers.markers import douse, is_blocked
from braziers.rulesets.four_braziers.pairing import (
    Pairing,
    clockwise,
    marks_of,
    multiplier_of,
    pairing_of,
)
from braziers.rulesets.four_braziers.settings import BrazierVerb, DouseStarts, EmptyRoll, PureMatch
from braziers.rulesets.four_braziers.state import State
from braziers.rulesets.four_braziers.verbs import (
    has_loose_charge,
    lowest_occupied,
    use_verb,
    verb_of,
    void,
)
from braziers.rulesets.four_braziers.vocabulary import Word

STRONG = Mark.RULESET << Word.STRONG
SWIFT = Mark.RULESET << Word.SWIFT


@rule_of(State)
def named_brazier(fight: State) -> int:
    """The brazier that the number die names. Blank names none on an empty board."""
    if fight.number == BLANK:
        return lowest_occupied(fight)
    is_empty = fight.slots[fight.number].card == NO_CARD
    if is_empty and fight.rules.empty_roll == EmptyRoll.LOWEST_OCCUPIED:
        return lowest_occupied(fight)
    return fight.number


@rule_of(State)
def can_resolve(fight: State, slot: int) -> bool:
    if slot == NO_SLOT or fight.slots[slot].card == NO_CARD:
        return False
    return not is_blocked(fight, fight.slots[slot].card, slot)


@rule_of(State)
def fizzle(fight: State, slot: int, by_swift: bool) -> None:
    is_occupied = slot != NO_SLOT and fight.slots[slot].card != NO_CARD
    emit(fight, events.Fizzled(slot, is_occupied, by_swift))


@rule_of(State)
def end_turn(fight: State) -> None:
    """Only a preview of the intents ends a turn with no roll."""
    slot = named_brazier(fight) if fight.rolls > 0 else NO_SLOT
    if can_resolve(fight, slot):
        strong = fight.element == slot
        swift = fight.element == fight.content.cards[fight.slots[slot].card].element
        if swift and (not strong or fight.rules.pure_match == PureMatch.BOTH):
            fight.swift_slot = clockwise(fight, slot)
        resolve(fight, slot, strong, False)
    else:
        fizzle(fight, slot, False)


@rule_of(State)
def before_enemy(fight: State) -> None:
    """The brazier that SWIFT has reached resolves."""
    slot = fight.swift_slot
    if slot == NO_SLOT:
        return
    fight.swift_slot = NO_SLOT
    if can_resolve(fight, slot):
        resolve(fight, slot, False, True)
    else:
        fizzle(fight, slot, True)


@rule_of(State)
def take_effect(fight: State, slot: int) -> None:
    """A variant's rule fires a card. A choice would end the turn, so it is skipped."""
    phase = fight.phase
    resolve(fight, slot, False, False)
    if fight.phase == Phase.CHOOSING:
        fight.phase = phase


@rule_of(State)
def resolve(fight: State, slot: int, strong: bool, by_swift: bool) -> None:
    card = fight.slots[slot].card
    pairing = pairing_of(fight, card, slot)
    swift = fight.swift_slot != NO_SLOT
    emit(fight, events.Resolved(card, slot, pairing, strong, swift, by_swift))
    marks = marks_of(fight, slot)
    acting = marks | Mark.CARD_ACTS
    if strong:
        acting |= STRONG
    if swift:
        acting |= SWIFT
    now_in, fate = run_card(fight, card, slot, acting)
    leave_brazier(fight, now_in, pairing, fate)
    announce(fight, Moment.RESOLVED, marks)
    pause(fight)
    if is_over(fight):
        return
    if is_akasha(fight, card):
        void(fight, slot)
        return
    verb = verb_of(fight, slot) if not by_swift or fight.rules.swift_verb else BrazierVerb.NONE
    if pairing == Pairing.DOUSE and fight.rules.douse_starts == DouseStarts.RESOLVE:
        douse(fight, slot)
    if has_loose_charge(fight, slot) and verb != BrazierVerb.HOLD:
        fight.slots[slot].charged = False
        emit(fight, events.ChargeSpent(slot))
    use_verb(fight, slot, verb)
    pause_if_heard(fight)


@rule_of(State)
def scaled(fight: State, base: int, paired: int, boost: int) -> int:
    """Damage or Block: rounded down once after both multipliers, and then escalation is added."""
    return base * paired * boost // (PERCENT * PERCENT) + fight.escalation


@rule_of(State)
def scale(fight: State, base: int, slot: int, marks: int, is_block: bool) -> int:
    pairing = pairing_of(fight, fight.slots[slot].card, slot)
    paired = multiplier_of(fight, pairing)
    boost = fight.rules.strong_multiplier if marks & STRONG else PERCENT
    amount = scaled(fight, base, paired, boost)
    emit(fight, events.Output(amount, is_block, base, pairing, paired, boost, fight.escalation))
    return amount


@rule_of(State)
def leave_brazier(fight: State, slot: int, pairing: Pairing, fate: int) -> None:
    card = fight.slots[slot].card
    if pairing == Pairing.RUPTURE:
        fate = int(Thing.EXHAUSTED)
    if fate != Thing.PLACED:
        fight.slots[slot].card = NO_CARD
        retire(fight, card, fate)
    if pairing == Pairing.RUPTURE and fight.rules.rupture_recoil > 0:
        recoil(fight)
