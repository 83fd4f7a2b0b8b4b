"""How the greedy bot rates a move of Wells. Rolling and ending score 0."""

from braziers.core.combat import shunya_threshold
from braziers.core.elements import BLANK, SLOTS, Element
from braziers.core.fight import NO_CARD, Phase
from braziers.core.moves import Action, is_of_text
from braziers.core.rule import rule
from braziers.rulesets.greedy_worth import (
    AT_ONCE,
    NEVER,
    block_worth,
    chance_of,
    damage_worth,
    fight_left,
    hp_worth,
    is_last_turn,
    is_unfavoured,
    score_text_move,
    threat,
    through_block,
    weak_worth,
)
from braziers.rulesets.wells.firing import NO_LOCK, lock_under, prime_shortfall, well_of
from braziers.rulesets.wells.laws import choking_clogs, detonation, element_pour, has_rung
from braziers.rulesets.wells.moves import Verb, payer, price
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
JAL = 1.9
SPARE_JAL = 0.25
VAYU = 0.066
PLACING = 0.33
SLIDING = 1.3
UNREADY = 0.043
PLACED_BLOCK = 0.58
CLOG = 0.87
CHOKED_AGNI = 0.14
CROWDING = 4.3
SLOT_RENT = 1.6
LAST_SLOT = 2.4
UNCLOG = 1.2
FREE_SLOT = 1.5
HELD_CARD = 0.053
BLUNT = 0.082
SURVIVAL = 33.0
SHORT_HAND = 1.2
SLID_CLOG = 0.46
SHUNYA = 7.0


@rule
def worth(fight: State, card: int) -> float:
    """What it is worth for this card to fire."""
    face = fight.content.approximate_cards[card]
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
            damage += fight.content.approximate_cards[card].damage
    return damage


@rule
def empty_slots(fight: State) -> int:
    empty = 0
    for slot in range(SLOTS):
        empty += fight.slots[slot].card == NO_CARD
    return empty


@rule
def can_slide(fight: State, jal: int) -> bool:
    return bool(fight.rules.slide_after_roll) and jal >= fight.rules.slide_cost


@rule
def choke(fight: State) -> float:
    """How much one clog matters: the share of a pour it takes, while there is time to use it."""
    if has_rung(fight, Rung.UNCLOG):
        return 0.0
    charge = 1 + CHOKED_AGNI * damage_worth(fight, fight.rules.detonate_damage)
    return (element_pour(fight, 0) - element_pour(fight, 1)) * charge * fight_left(fight)


@rule
def cost(fight: State, action: Action) -> float:
    """Vayu is lost at the end of the turn, so it is nearly free. So is Jal that would spill."""
    if payer(action) != Element.JAL:
        return VAYU * price(fight, action)
    is_full = fight.wells[Element.JAL] >= fight.rules.jal_cap
    each = JAL - SPARE_JAL if is_full else JAL
    return each * price(fight, action)


@rule
def score_place(fight: State, card: int, slot: int) -> float:
    empty, sliding = empty_slots(fight), can_slide(fight, fight.wells[Element.JAL])
    match = chance_of(fight.rules.element_die, fight.content.cards[card].element)
    chance = PLACING * SLOTS * chance_of(fight.rules.number_die, slot)
    if sliding:
        chance += SLIDING * (empty - 1) / SLOTS
    value = chance * worth(fight, card) * (share_paid(fight, card, slot, match, 1.0) + UNREADY)
    if has_rung(fight, Rung.BLOCK):
        value += PLACED_BLOCK * block_worth(fight, fight.rules.ladder_block)
    rent = (CLOG + CROWDING * (SLOTS - empty)) * choke(fight) + SLOT_RENT * fight_left(fight)
    if empty == 1 and sliding:
        rent += LAST_SLOT
    return value if value > 0 and is_last_turn(fight, fight.blunt) else value - rent


@rule
def score_reroll(fight: State, action: Action) -> float:
    jal = fight.wells[Element.JAL] - (price(fight, action) if payer(action) == Element.JAL else 0)
    next_turn = next_turn_chance(fight)
    showing = 0.0 if fight.number == BLANK else picked_worth(fight, fight.number, next_turn)
    return fresh_dice_worth(fight, can_slide(fight, jal), next_turn) - showing


@rule
def score_slide(fight: State, source: int, target: int) -> float:
    """Into the picked slot, or out of it to make way for a better card."""
    if fight.phase != Phase.ROLLED or fight.number == BLANK:
        return NEVER
    if source != fight.number and target != fight.number:
        return NEVER
    next_turn = next_turn_chance(fight)
    value = picked_worth(fight, source, next_turn)
    if target == fight.number:
        return value + SLID_CLOG * choke(fight)
    if fight.wells[Element.JAL] < 2 * fight.rules.slide_cost:
        return NEVER
    best = 0.0
    for other in range(SLOTS):
        best = max(best, picked_worth(fight, other, next_turn))
    return best - value - JAL * fight.rules.slide_cost


@rule
def score_clear(fight: State, slot: int) -> float:
    card, next_turn = fight.slots[slot].card, 1.0
    value = UNCLOG * choke(fight) if choking_clogs(fight) > 0 else 0.0
    if fight.hand.size > empty_slots(fight):
        value += FREE_SLOT
    value -= HELD_CARD * worth(fight, card) * share_paid(fight, card, slot, 0.0, next_turn)
    if fight.phase == Phase.ROLLED and slot == fight.number:
        value -= picked_worth(fight, slot, next_turn)
    return value


@rule
def score_detonate(fight: State) -> float:
    """The stockpile keeps Agni cards primed and loses nothing by waiting, so it is kept to kill."""
    blow = through_block(fight, detonation(fight))
    if blow >= fight.enemy.hp:
        return AT_ONCE
    needed = False
    for slot in range(SLOTS):
        if fight.slots[slot].card != NO_CARD and well_of(fight, slot) == Element.AGNI:
            if fires_anyway(fight, slot):
                return NEVER
            needed |= fight.slots[slot].status == Status.PRIMED
    if fight.phase == Phase.ROLLED:
        is_lethal = through_block(fight, detonation(fight) + sure_damage(fight)) >= fight.enemy.hp
        return AT_ONCE if is_lethal else NEVER
    if (
        needed
        or fight.shunya_arrived
        or fight.content.shunya == NO_CARD
        or blow < detonation(fight)
    ):
        return NEVER
    return SHUNYA if fight.enemy.hp - blow <= shunya_threshold(fight) else NEVER


@rule
def score_blunt(fight: State) -> float:
    danger = threat(fight, fight.blunt)
    blunts = fight.wells[Element.JAL] // fight.rules.blunt_cost
    if fight.phase == Phase.PLACE:
        if fight.wells[Element.JAL] < fight.rules.jal_cap:
            return NEVER
    elif 0 <= danger - fight.player.hp < blunts * fight.rules.blunt_amount:
        return SURVIVAL
    return BLUNT * hp_worth(fight, min(danger, fight.rules.blunt_amount))


@rule
def score_convert(fight: State, source: int, target: int) -> float:
    """Only what would be wasted: Vayu as the turn ends, or Prithvi above the Ladder's top."""
    left = fight.wells[source] - fight.rules.convert_from
    top = max(fight.rules.ladder_block_at, fight.rules.ladder_unclog_at, fight.rules.ladder_fire_at)
    is_spare = source == Element.VAYU or (source == Element.PRITHVI and left >= top)
    return VAYU if is_spare and target == Element.AGNI and fight.phase == Phase.ROLLED else NEVER


@rule
def score(fight: State, action: Action) -> float:
    verb = action.verb
    if verb == Verb.PLACE:
        if is_unfavoured(fight, action):
            return NEVER
        return score_place(fight, action.first, action.second)
    if verb == Verb.ROLL or verb == Verb.END:
        return 0.0
    if verb == Verb.DETONATE:
        return score_detonate(fight)
    if verb == Verb.CONVERT:
        return score_convert(fight, action.first, action.second)
    if is_of_text(verb):
        return score_text_move(fight, verb, action)
    if verb == Verb.REROLL:
        value = score_reroll(fight, action)
    elif verb == Verb.SLIDE:
        value = score_slide(fight, action.first, action.second)
    elif verb == Verb.CLEAR:
        value = score_clear(fight, action.first)
    elif verb == Verb.BLUNT:
        value = score_blunt(fight)
    else:
        value = SHORT_HAND / (1 + fight.hand.size)
    return value - cost(fight, action)
