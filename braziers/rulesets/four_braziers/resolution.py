"""The end of a turn: which braziers resolve, and one resolution step by step (B6 to B9)."""

from braziers.core.cards import add, exhaust, is_akasha
from braziers.core.combat import apply_other_effects, check_lethal, gain_block, hit_enemy
from braziers.core.elements import BLANK, NO_SLOT, Element
from braziers.core.fight import NO_CARD, Phase, emit, is_over
from braziers.core.rule import rule
from braziers.core.settings import PERCENT
from braziers.rulesets.four_braziers import events
from braziers.rulesets.four_braziers.defence import enemy_acts, recoil
from braziers.rulesets.four_braziers.markers import advance_douses, douse, is_blocked, refill_energy
from braziers.rulesets.four_braziers.pairing import Pairing, clockwise, multiplier_of, pairing_of
from braziers.rulesets.four_braziers.settings import DouseStarts, EmptyRoll, PureMatch
from braziers.rulesets.four_braziers.state import State
from braziers.rulesets.four_braziers.verbs import has_loose_charge, lowest_occupied, use_verb, void


@rule
def named_brazier(fight: State) -> int:
    """The brazier that the number die names. Blank names none on an empty board."""
    if fight.number == BLANK:
        return lowest_occupied(fight)
    is_empty = fight.braziers[fight.number].card == NO_CARD
    if is_empty and fight.rules.empty_roll == EmptyRoll.LOWEST_OCCUPIED:
        return lowest_occupied(fight)
    return fight.number


@rule
def can_resolve(fight: State, slot: int) -> bool:
    if slot == NO_SLOT or fight.braziers[slot].card == NO_CARD:
        return False
    return not is_blocked(fight, fight.braziers[slot].card, slot)


@rule
def fizzle(fight: State, slot: int, by_swift: bool) -> None:
    is_occupied = slot != NO_SLOT and fight.braziers[slot].card != NO_CARD
    emit(fight, events.Fizzled(slot, is_occupied, by_swift))


@rule
def end_turn(fight: State) -> None:
    slot = named_brazier(fight)
    if can_resolve(fight, slot):
        strong = fight.element == slot
        swift = fight.element == fight.content.cards[fight.braziers[slot].card].element
        if swift and (not strong or fight.rules.pure_match == PureMatch.BOTH):
            fight.swift_slot = clockwise(slot)
        resolve(fight, slot, strong, False)
    else:
        fizzle(fight, slot, False)
    finish_turn(fight)


@rule
def finish_turn(fight: State) -> None:
    """What is left of the turn. It stops at a prompt, and is called again after the answer."""
    if fight.phase == Phase.ROLLED and fight.swift_slot != NO_SLOT:
        slot = fight.swift_slot
        fight.swift_slot = NO_SLOT
        if can_resolve(fight, slot):
            resolve(fight, slot, False, True)
        else:
            fizzle(fight, slot, True)
    if fight.phase == Phase.ROLLED:
        enemy_acts(fight)
    if fight.phase == Phase.PLACE:
        advance_douses(fight)
        refill_energy(fight)


@rule
def resolve(fight: State, slot: int, strong: bool, by_swift: bool) -> None:
    card = fight.braziers[slot].card
    pairing = pairing_of(fight, card, slot)
    swift = fight.swift_slot != NO_SLOT
    emit(fight, events.Resolved(card, slot, pairing, strong, swift, by_swift))
    apply_effects(fight, card, pairing, strong)
    leave_brazier(fight, slot, pairing)
    check_lethal(fight)
    if is_over(fight):
        return
    if is_akasha(fight, card):
        void(fight, slot)
        return
    with_verb = not by_swift or bool(fight.rules.swift_verb)
    if pairing == Pairing.DOUSE and fight.rules.douse_starts == DouseStarts.RESOLVE:
        douse(fight, slot)
    if has_loose_charge(fight, slot) and not (with_verb and slot == Element.PRITHVI):
        fight.braziers[slot].charged = False
        emit(fight, events.ChargeSpent(slot))
    if with_verb:
        use_verb(fight, slot)


@rule
def apply_effects(fight: State, card: int, pairing: Pairing, strong: bool) -> None:
    face = fight.content.cards[card]
    if face.damage > 0:
        hit_enemy(fight, output(fight, face.damage, pairing, strong, False))
    if face.block > 0:
        gain_block(fight, output(fight, face.block, pairing, strong, True))
    apply_other_effects(fight, card)


@rule
def scaled(fight: State, base: int, paired: int, boost: int) -> int:
    """Damage or Block: rounded down once after both multipliers, and then escalation is added."""
    return base * paired * boost // (PERCENT * PERCENT) + fight.escalation


@rule
def output(fight: State, base: int, pairing: Pairing, strong: bool, is_block: bool) -> int:
    paired = multiplier_of(fight, pairing)
    boost = fight.rules.strong_multiplier if strong else PERCENT
    amount = scaled(fight, base, paired, boost)
    emit(fight, events.Output(amount, is_block, base, pairing, paired, boost, fight.escalation))
    return amount


@rule
def leave_brazier(fight: State, slot: int, pairing: Pairing) -> None:
    card = fight.braziers[slot].card
    fight.braziers[slot].card = NO_CARD
    if pairing == Pairing.RUPTURE or is_akasha(fight, card):
        exhaust(fight, card)
    else:
        add(fight.discard_pile, card)
    if pairing == Pairing.RUPTURE and fight.rules.rupture_recoil > 0:
        recoil(fight)
