"""What the greedy bot thinks cards and dice are worth in Wells."""

from braziers.core.elements import BLANK, SLOTS, Element
from braziers.core.fight import NO_CARD
from braziers.core.rule import rule
from braziers.rulesets.greedy_shared import (
    block_worth,
    chance_of,
    damage_worth,
    fight_left,
    is_last_turn,
    through_block,
    weak_worth,
)
from braziers.rulesets.wells.firing import NO_LOCK, lock_under, prime_shortfall
from braziers.rulesets.wells.laws import choking_clogs, detonation, element_pour, has_rung
from braziers.rulesets.wells.settings import PrimeFires
from braziers.rulesets.wells.state import Rung, State, Status

LETHAL = 8.8
BLOCK = 1.0
WEAK = 0.37
DELAY = 0.69
SHORT_PRIME = 0.6
POUR = 0.83
CLIMB = 1.3
AGNI = 2.8
SLIDE_AGAIN = 0.58
RESCUE = 1.1


@rule
def worth(fight: State, card: int) -> float:
    """What it is worth for this card to fire."""
    face = fight.content.cards[card]
    value = damage_worth(fight, face.damage) + BLOCK * block_worth(fight, face.block)
    if through_block(fight, face.damage + detonation(fight)) >= fight.enemy.hp:
        return value + LETHAL
    return value + WEAK * weak_worth(fight, face.weak)


@rule
def prime_chance(fight: State, well: int) -> float:
    """Roughly, the chance that a well is high enough when a prime made now is checked."""
    held = 0 if well == Element.VAYU else fight.wells[well]
    if held >= fight.rules.prime_threshold:
        return 1.0
    if fight.rules.prime_fires == PrimeFires.TURN_START:
        return 0.0
    chance = min(1.0, SHORT_PRIME * chance_of(fight.rules.element_die, well))
    enough = held + element_pour(fight, choking_clogs(fight)) >= fight.rules.prime_threshold
    return chance if enough else chance * chance


@rule
def fires_anyway(fight: State, slot: int) -> bool:
    return fight.slots[slot].status == Status.PRIMED and prime_shortfall(fight, slot) == 0


@rule
def next_turn_chance(fight: State) -> float:
    """Whether there will be a next turn for a prime to pay in."""
    return 0.0 if is_last_turn(fight, fight.blunt) else 1.0


@rule
def share_paid(fight: State, card: int, slot: int, match: float, next_turn: float) -> float:
    """The share of its worth that a card gives if picked, given the chance of its element."""
    if lock_under(fight, card, slot, BLANK) != NO_LOCK:
        return 1.0
    later = DELAY * next_turn * prime_chance(fight, fight.content.cards[card].element)
    return match + (1 - match) * later


@rule
def picked_worth(fight: State, source: int, next_turn: float) -> float:
    """What the card in a slot is worth if it is where the number die points."""
    card = fight.slots[source].card
    if card == NO_CARD or fires_anyway(fight, source):
        return 0.0
    match = 1.0 if fight.content.cards[card].element == fight.element else 0.0
    return worth(fight, card) * share_paid(fight, card, fight.number, match, next_turn)


@rule
def pour_worth(fight: State) -> float:
    amount = element_pour(fight, choking_clogs(fight))
    agni = chance_of(fight.rules.element_die, Element.AGNI) * fight.rules.detonate_damage
    each = POUR if has_rung(fight, Rung.UNCLOG) else POUR + CLIMB
    value = amount * (each * fight_left(fight) + AGNI * damage_worth(fight, agni))
    for slot in range(SLOTS):
        if fight.slots[slot].status == Status.PRIMED and 0 < prime_shortfall(fight, slot) <= amount:
            card = fight.slots[slot].card
            chance = chance_of(fight.rules.element_die, fight.content.cards[card].element)
            value += RESCUE * chance * worth(fight, card)
    return value


@rule
def fresh_dice_worth(fight: State, can_slide: bool, next_turn: float) -> float:
    total = best = to_empty = 0.0
    for slot in range(SLOTS):
        card, chance = fight.slots[slot].card, chance_of(fight.rules.number_die, slot)
        if card == NO_CARD:
            to_empty += chance
        elif not fires_anyway(fight, slot):
            match = chance_of(fight.rules.element_die, fight.content.cards[card].element)
            value = worth(fight, card) * share_paid(fight, card, slot, match, next_turn)
            total += chance * value
            best = max(best, value)
    if can_slide:
        total += SLIDE_AGAIN * to_empty * best
    return total + pour_worth(fight) if fight.rules.rerolls_pour else total


@rule
def sure_damage(fight: State) -> int:
    """What cards will deal if the turn ends now."""
    damage = 0
    for slot in range(SLOTS):
        card = fight.slots[slot].card
        if card == NO_CARD:
            continue
        locked = slot == fight.number and lock_under(fight, card, slot, fight.element) != NO_LOCK
        if locked or fires_anyway(fight, slot):
            damage += fight.content.cards[card].damage
    return damage
