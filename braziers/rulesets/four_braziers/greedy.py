"""How the greedy bot rates a move of Four Braziers. Rolling, ending and skipping score 0."""

from braziers.core.cards import hand_is_full, is_akasha, piles_are_empty
from braziers.core.elements import BLANK, NO_SLOT, SLOTS, Element
from braziers.core.fight import NO_CARD, Phase
from braziers.core.moves import Action, is_of_text
from braziers.core.rule import rule
from braziers.core.settings import PERCENT
from braziers.limits import MOST_ROLLS
from braziers.rulesets.four_braziers.moves import Verb, cost_of
from braziers.rulesets.four_braziers.pairing import Pairing, clockwise, multiplier_of, pairing_of
from braziers.rulesets.four_braziers.resolution import can_resolve, named_brazier, scaled
from braziers.rulesets.four_braziers.settings import BrazierVerb, EmptyRoll
from braziers.rulesets.four_braziers.state import State
from braziers.rulesets.four_braziers.verbs import has_loose_charge, lowest_occupied, verb_of
from braziers.rulesets.greedy_worth import (
    NEVER,
    block_worth,
    chance_of,
    damage_worth,
    fight_left,
    hp_worth,
    is_last_turn,
    is_unfavoured,
    score_text_move,
    through_block,
    weak_saves,
    weak_worth,
)

LETHAL = 85.0
BLOCK = 0.68
STANDING_BLOCK = 0.41
WEAK = 0.54
DRAW = 2.8
RECOIL = 0.64
ESCALATION = 0.61
DOUSE = 6.0
HOLD = 13.0
CHARGE = 33.0
FIRST_CHARGE = 1.3
STRONG_BONUS = 1.9
SLOT_RENT = 0.11
CARD_RENT = 0.51
REROLL_MARGIN = 1.2
EARLY_DRAW = 84.0
SPARE_ENERGY = 0.28


@rule
def typical_damage(fight: State) -> int:
    """What a typical card deals in the best pairing that has no recoil."""
    rules = fight.rules
    best = max(rules.pure_multiplier, rules.charge_multiplier, rules.douse_multiplier)
    return min(fight.content.typical_card * best // PERCENT, fight.enemy.hp)


@rule
def worth(fight: State, card: int, slot: int, strong: bool) -> float:
    """What it is worth for this card to resolve in this brazier."""
    face, pairing = fight.content.approximate_cards[card], pairing_of(fight, card, slot)
    paired, verb = multiplier_of(fight, pairing), verb_of(fight, slot)
    boost = fight.rules.strong_multiplier if strong else PERCENT
    value = WEAK * weak_worth(fight, face.weak) + DRAW * face.draw
    if face.damage > 0:
        damage = through_block(fight, scaled(fight, face.damage, paired, boost))
        if damage >= fight.enemy.hp:
            return damage_worth(fight, fight.enemy.hp) + LETHAL
        value += damage_worth(fight, damage)
    if face.block > 0:
        block = block_worth(fight, scaled(fight, face.block, paired, boost))
        value += block * (STANDING_BLOCK if verb == BrazierVerb.HOLD else BLOCK)
    if pairing == Pairing.RUPTURE:
        if fight.rules.rupture_recoil >= fight.player.hp:
            return -LETHAL
        value -= RECOIL * hp_worth(fight, fight.rules.rupture_recoil)
    elif pairing == Pairing.DOUSE:
        value -= DOUSE
    resets = slot == Element.AGNI and is_akasha(fight, card)
    if resets or verb == BrazierVerb.ESCALATE:
        rise = -fight.escalation if resets else fight.rules.escalation_step
        cards_to_come = fight.enemy.hp / max(1, typical_damage(fight) + fight.escalation)
        value += ESCALATION * damage_worth(fight, rise) * cards_to_come
    elif verb == BrazierVerb.HOLD and has_loose_charge(fight, slot):
        value += HOLD * fight_left(fight)
    return value


@rule
def charge_worth(fight: State) -> float:
    """A Charge buys rerolls. The one that pays for the turn's first matters most."""
    spare = fight.rules.base_energy - fight.rules.roll_cost
    for slot in range(SLOTS):
        spare += fight.slots[slot].charged
    cost = fight.rules.first_reroll_cost
    if spare < cost:
        return (CHARGE + FIRST_CHARGE) / (cost - spare)
    return CHARGE / fight.rules.later_reroll_cost


@rule
def entry_worth(fight: State, card: int, slot: int) -> float:
    """What it is worth for a card to enter a brazier, before the dice are known."""
    if card == NO_CARD:
        return 0.0
    strong = chance_of(fight.rules.element_die, slot) * (fight.rules.strong_multiplier - PERCENT)
    value = worth(fight, card, slot, False) * (1 + STRONG_BONUS * strong / PERCENT)
    numbers = fight.rules.number_die
    value *= min(1.0, SLOTS * chance_of(numbers, slot) + chance_of(numbers, BLANK))
    if pairing_of(fight, card, slot) == Pairing.CHARGE and not fight.slots[slot].charged:
        value += charge_worth(fight) * fight_left(fight)
    return value


@rule
def slot_worth(fight: State, slot: int, strong: bool) -> float:
    if not can_resolve(fight, slot):
        return 0.0
    return worth(fight, fight.slots[slot].card, slot, strong)


@rule
def swift_gain(fight: State, slot: int) -> tuple[int, float]:
    """The element that would make this brazier SWIFT, and what that would add."""
    element = fight.content.cards[fight.slots[slot].card].element
    return element, 0.0 if element == slot else slot_worth(fight, clockwise(fight, slot), False)


@rule
def dice_worth(fight: State) -> float:
    """What ending the turn on the dice that show is worth."""
    slot = named_brazier(fight)
    if not can_resolve(fight, slot):
        return 0.0
    element, gain = swift_gain(fight, slot)
    value = slot_worth(fight, slot, fight.element == slot)
    return value + gain if fight.element == element else value


@rule
def fresh_dice_worth(fight: State) -> float:
    numbers, elements = fight.rules.number_die, fight.rules.element_die
    lowest, to_lowest = lowest_occupied(fight), chance_of(numbers, BLANK)
    falls_back = fight.rules.empty_roll == EmptyRoll.LOWEST_OCCUPIED
    total = if_lowest = 0.0
    for slot in range(SLOTS):
        chance = chance_of(numbers, slot)
        if can_resolve(fight, slot):
            value = slot_worth(fight, slot, False)
            value += chance_of(elements, slot) * (slot_worth(fight, slot, True) - value)
            element, gain = swift_gain(fight, slot)
            value += chance_of(elements, element) * gain
            total += chance * value
            if slot == lowest:
                if_lowest = value
        elif falls_back and fight.slots[slot].card == NO_CARD:
            to_lowest += chance
    return total + to_lowest * if_lowest


@rule
def can_wait(fight: State) -> bool:
    """Whether a better card or brazier may still come."""
    return not (
        hand_is_full(fight) or piles_are_empty(fight) or is_last_turn(fight, fight.standing_block)
    )


@rule
def score_place(fight: State, card: int, slot: int) -> float:
    """A card takes up the brazier, and gives up its chance of a better one later."""
    own = min(fight.content.approximate_cards[card].damage, fight.enemy.hp)
    in_damage = SLOT_RENT * typical_damage(fight) + CARD_RENT * own
    rent = damage_worth(fight, in_damage) * fight_left(fight)
    value = entry_worth(fight, card, slot)
    return value if 0 < value < rent and not can_wait(fight) else value - rent


@rule
def score_reroll(fight: State) -> float:
    if fight.rolls >= MOST_ROLLS:
        return NEVER
    showing, win = dice_worth(fight), damage_worth(fight, fight.enemy.hp) + LETHAL
    if showing < win and is_last_turn(fight, fight.standing_block):
        return LETHAL
    return fresh_dice_worth(fight) - showing - REROLL_MARGIN


@rule
def score_draw(fight: State) -> float:
    """Energy is not kept, so a draw takes what is spare once the dice have settled."""
    if fight.phase == Phase.ROLLED:
        return SPARE_ENERGY
    left = fight.energy - cost_of(fight, Verb.DRAW) - fight.rules.roll_cost
    return EARLY_DRAW if left >= fight.rules.first_reroll_cost else NEVER


@rule
def score_clear(fight: State, slot: int) -> float:
    card = fight.slots[slot].card
    if fight.phase == Phase.PLACE or card == NO_CARD or named_brazier(fight) != slot:
        return NEVER
    return worth(fight, card, slot, fight.element == slot) - dice_worth(fight)


@rule
def score_swap(fight: State, first: int, second: int) -> float:
    one, other = fight.slots[first].card, fight.slots[second].card
    before = entry_worth(fight, one, first) + entry_worth(fight, other, second)
    value = entry_worth(fight, one, second) + entry_worth(fight, other, first) - before
    slot = fight.swift_slot
    if slot != NO_SLOT and (slot == first or slot == second):
        card = other if slot == first else one
        value += worth(fight, card, slot, False) if card != NO_CARD else 0.0
        value -= slot_worth(fight, slot, False)
    return value


@rule
def charge_keeps(fight: State, slot: int) -> int:
    """A Charge is kept by Hold, and lasts longest where nothing can resolve."""
    if verb_of(fight, slot) == BrazierVerb.HOLD:
        return 2
    return 1 if fight.slots[slot].card == NO_CARD else 0


@rule
def score(fight: State, action: Action) -> float:
    verb = action.verb
    if verb == Verb.PLACE:
        if is_unfavoured(fight, action):
            return NEVER
        return score_place(fight, action.first, action.second)
    if verb == Verb.REROLL:
        return score_reroll(fight)
    if verb == Verb.DRAW:
        return score_draw(fight)
    if verb == Verb.CLEAR:
        return score_clear(fight, action.first)
    if verb == Verb.SWAP:
        return score_swap(fight, action.first, action.second) - SPARE_ENERGY
    if verb == Verb.MOVE:
        gain = charge_keeps(fight, action.second) - charge_keeps(fight, action.first)
        return gain - SPARE_ENERGY
    if verb == Verb.GIVE_WEAK:
        return LETHAL * weak_saves(fight, fight.player.weak)
    if verb == Verb.TAKE_WEAK:
        return -LETHAL * weak_saves(fight, fight.enemy.weak) - SPARE_ENERGY
    if is_of_text(verb):
        return score_text_move(fight, verb, action)
    return NEVER if verb >= Verb.GIVE else 0.0
