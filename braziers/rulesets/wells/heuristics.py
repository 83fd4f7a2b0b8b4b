"""How the greedy bot rates a move of Wells. Rolling and ending score 0.

Every amount, cost and chance is read from the design. The constants only weigh one kind of gain
against another.
"""

from braziers.core.appraisal import (
    AT_ONCE,
    NEVER,
    chance_of,
    is_last_turn,
    of_enemy,
    of_yours,
    still_to_do,
    threat,
    through_block,
    weak_saves,
)
from braziers.core.cards import is_akasha
from braziers.core.elements import BLANK, SLOTS, Element
from braziers.core.fight import NO_CARD, Phase
from braziers.core.moves import Action
from braziers.core.rule import rule
from braziers.rulesets.wells.firing import LADDER_SLOT
from braziers.rulesets.wells.laws import choking_clogs, detonation, element_pour, has_rung
from braziers.rulesets.wells.moves import Verb, payer, price
from braziers.rulesets.wells.settings import PrimeFires
from braziers.rulesets.wells.state import Rung, State, Status

LETHAL = 30.0
BLOCK = 0.4
WEAK = 8.0
DRAW = 1.0
DELAY = 0.8
SHORT_PRIME = 1.5
JAL = 3.0
VAYU = 0.1
POUR = 2.0
AGNI = 1.0
CLOG = 2.0
LAST_SLOT = 5.0
UNREADY = 0.3
PLACING = 0.2
SLIDE_AGAIN = 0.7
HELD_CARD = 0.3
BLUNT = 0.5
EMPTY_HAND = 4.0
SPARE = 0.2


@rule
def worth(fight: State, card: int) -> float:
    """What it is worth for this card to fire."""
    face = fight.content.cards[card]
    if through_block(fight, face.damage + detonation(fight)) >= fight.enemy.hp:
        return of_enemy(fight, face.damage) + LETHAL
    value = of_enemy(fight, face.damage) + BLOCK * of_yours(fight, face.block)
    return value + WEAK * weak_saves(fight, face.weak) + DRAW * face.draw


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
    if fight.slots[slot].status != Status.PRIMED:
        return False
    well = fight.content.cards[fight.slots[slot].card].element
    return is_akasha(fight, fight.slots[slot].card) or (
        fight.wells[well] >= fight.rules.prime_threshold
    )


@rule
def picked(fight: State, card: int, slot: int, match: float) -> float:
    """What it is worth for the number to pick this card here, given the chance of its element."""
    value = worth(fight, card)
    if is_akasha(fight, card) or (slot == LADDER_SLOT and has_rung(fight, Rung.FIRE)):
        return value
    later = DELAY * prime_chance(fight, fight.content.cards[card].element)
    if later > 0 and is_last_turn(fight):
        later = 0.0
    return value * (match + (1 - match) * later)


@rule
def picked_now(fight: State, source: int) -> float:
    """What the card in a slot is worth if it is where the number die points."""
    card = fight.slots[source].card
    if card == NO_CARD or fires_anyway(fight, source):
        return 0.0
    return picked(fight, card, fight.number, fight.content.cards[card].element == fight.element)


@rule
def dice_worth(fight: State) -> float:
    return 0.0 if fight.number == BLANK else picked_now(fight, fight.number)


@rule
def pour_worth(fight: State) -> float:
    amount = element_pour(fight, choking_clogs(fight))
    agni = chance_of(fight.rules.element_die, Element.AGNI) * fight.rules.detonate_damage
    value = amount * (POUR * still_to_do(fight) + AGNI * of_enemy(fight, agni))
    for slot in range(SLOTS):
        if fight.slots[slot].status == Status.PRIMED and not fires_anyway(fight, slot):
            card = fight.slots[slot].card
            well = fight.content.cards[card].element
            if fight.wells[well] + amount >= fight.rules.prime_threshold:
                value += chance_of(fight.rules.element_die, well) * worth(fight, card)
    return value


@rule
def fresh_dice_worth(fight: State, jal_left: int) -> float:
    total = best = to_empty = 0.0
    for slot in range(SLOTS):
        card, chance = fight.slots[slot].card, chance_of(fight.rules.number_die, slot)
        if card == NO_CARD:
            to_empty += chance
        elif not fires_anyway(fight, slot):
            match = chance_of(fight.rules.element_die, fight.content.cards[card].element)
            value = picked(fight, card, slot, match)
            total += chance * value
            best = max(best, value)
    if fight.rules.slide_after_roll and jal_left >= fight.rules.slide_cost:
        total += SLIDE_AGAIN * to_empty * best
    return total + pour_worth(fight) if fight.rules.rerolls_pour else total


@rule
def cost(fight: State, action: Action) -> float:
    """Vayu is lost at the end of the turn, so it is nearly free."""
    return price(fight, action) * (JAL if payer(action) == Element.JAL else VAYU)


@rule
def score_place(fight: State, card: int, slot: int) -> float:
    empty = 0
    for other in range(SLOTS):
        empty += fight.slots[other].card == NO_CARD
    match = chance_of(fight.rules.element_die, fight.content.cards[card].element)
    value = picked(fight, card, slot, match) + UNREADY * worth(fight, card)
    value *= PLACING * SLOTS * chance_of(fight.rules.number_die, slot)
    if has_rung(fight, Rung.BLOCK):
        value += BLOCK * of_yours(fight, min(fight.rules.ladder_block, threat(fight)))
    if not has_rung(fight, Rung.UNCLOG):
        value -= CLOG * (SLOTS - empty) * still_to_do(fight)
    can_slide = fight.rules.slide_after_roll and fight.wells[Element.JAL] >= fight.rules.slide_cost
    return value - LAST_SLOT if empty == 1 and can_slide else value


@rule
def score_reroll(fight: State, action: Action) -> float:
    jal_left = fight.wells[Element.JAL]
    if payer(action) == Element.JAL:
        jal_left -= price(fight, action)
    return fresh_dice_worth(fight, jal_left) - dice_worth(fight)


@rule
def score_slide(fight: State, source: int, target: int) -> float:
    if fight.phase != Phase.ROLLED or fight.number == BLANK:
        return NEVER
    if target == fight.number:
        return picked_now(fight, source)
    if source != fight.number or fight.wells[Element.JAL] < 2 * fight.rules.slide_cost:
        return NEVER
    best = 0.0
    for other in range(SLOTS):
        best = max(best, picked_now(fight, other))
    return best - picked_now(fight, source) - JAL * fight.rules.slide_cost


@rule
def score_clear(fight: State, slot: int) -> float:
    if fight.phase != Phase.ROLLED or slot == fight.number or choking_clogs(fight) == 0:
        return NEVER
    card = fight.slots[slot].card
    keeping = HELD_CARD * picked(fight, card, slot, 0.0)
    return min(SPARE, CLOG * choking_clogs(fight) * still_to_do(fight) - keeping)


@rule
def sure_damage(fight: State) -> int:
    """What cards will deal if the turn ends now."""
    damage = 0
    for slot in range(SLOTS):
        card = fight.slots[slot].card
        if card != NO_CARD:
            face = fight.content.cards[card]
            locked = slot == fight.number and (
                face.element == fight.element
                or is_akasha(fight, card)
                or (slot == LADDER_SLOT and has_rung(fight, Rung.FIRE))
            )
            if locked or fires_anyway(fight, slot):
                damage += face.damage
    return damage


@rule
def score_detonate(fight: State) -> float:
    """The stockpile keeps Agni cards primed and loses nothing by waiting, so it is kept to kill."""
    if through_block(fight, detonation(fight)) >= fight.enemy.hp:
        return AT_ONCE
    if fight.phase != Phase.ROLLED:
        return NEVER
    for slot in range(SLOTS):
        if fires_anyway(fight, slot):
            if fight.content.cards[fight.slots[slot].card].element == Element.AGNI:
                return NEVER
    if through_block(fight, detonation(fight) + sure_damage(fight)) >= fight.enemy.hp:
        return AT_ONCE
    return NEVER


@rule
def score_blunt(fight: State) -> float:
    if fight.phase != Phase.ROLLED:
        return NEVER
    danger = threat(fight)
    blunts = fight.wells[Element.JAL] // fight.rules.blunt_cost
    if 0 <= danger - fight.player.hp < blunts * fight.rules.blunt_amount:
        return 2 * LETHAL
    return BLUNT * of_yours(fight, min(danger, fight.rules.blunt_amount))


@rule
def score(fight: State, action: Action) -> float:
    verb = action.verb
    if verb == Verb.PLACE:
        return score_place(fight, action.first, action.second)
    if verb == Verb.ROLL or verb == Verb.END:
        return 0.0
    if verb == Verb.DETONATE:
        return score_detonate(fight)
    if verb == Verb.CONVERT:
        return NEVER
    if verb == Verb.REROLL:
        value = score_reroll(fight, action)
    elif verb == Verb.SLIDE:
        value = score_slide(fight, action.first, action.second)
    elif verb == Verb.CLEAR:
        value = score_clear(fight, action.first)
    elif verb == Verb.BLUNT:
        value = score_blunt(fight)
    else:
        value = EMPTY_HAND if fight.hand.size == 0 else SPARE
    return value - cost(fight, action)
