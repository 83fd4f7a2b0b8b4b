"""Why a move of Four Braziers is not allowed. Legality, errors and the board all ask here."""

from braziers.core.fight import NO_CARD, Phase, is_over
from braziers.core.modifiers import can_gain
from braziers.core.moves import (
    ALLOWED,
    Action,
    Reasons,
    Refusal,
    refuse_before_roll,
    refuse_drawing,
    refuse_placing,
    refuse_rolling,
)
from braziers.core.new_moves import refuse_text_move
from braziers.core.picks import is_picking
from braziers.core.prices import refuse_card
from braziers.core.program import ENEMY, SIDES, YOU, Thing
from braziers.core.rule import rule
from braziers.rulesets.four_braziers.markers import is_blocked, reserve
from braziers.rulesets.four_braziers.moves import Verb, answers_prompt, cost_of
from braziers.rulesets.four_braziers.state import Prompt, State
from braziers.rulesets.four_braziers.verbs import is_fixed


class Reason(Reasons):
    ENERGY = "it needs {needed} ⚡{why} and you have {energy}."
    DOUSED = "brazier {second} is Doused this turn. Clear it first."
    NOT_DOUSED = "brazier {first} is not Doused now."
    ANSWER_FIRST = "{prompt} is waiting for your choice. Make it, or skip."
    NOT_ASKED = "no Redirect or Displace is waiting for a choice."
    NO_CHARGE = "brazier {first} has no Charge."
    CHARGE_HELD = "the Charge in brazier {first} is held for good."
    ALREADY_CHARGED = "brazier {second} already has a Charge."
    YOU_ARE_NOT_WEAK = "you have no Weak."
    ENEMY_IS_NOT_WEAK = "the enemy has no Weak."
    SAME_BRAZIER = "it takes two different braziers."
    BOTH_EMPTY = "both braziers are empty."
    FIXED = "that status is fixed, so it cannot be redirected."
    NONE_TO_GIVE = "you have none."
    NONE_TO_TAKE = "the enemy has none."
    CANNOT_GAIN = "the other fighter cannot gain it."


@rule
def refusal(fight: State, action: Action) -> int:
    if is_over(fight):
        return Refusal.OVER
    if fight.phase == Phase.CHOOSING:
        return refuse_answer(fight, action)
    if is_picking(fight) and action.verb != Verb.PICK:
        return Refusal.PICK_FIRST
    if answers_prompt(action.verb):
        return Reason.NOT_ASKED
    if action.verb == Verb.PLACE:
        return refuse_place(fight, action)
    if action.verb == Verb.ROLL:
        return refuse_rolling(fight)
    if action.verb == Verb.END:
        return refuse_before_roll(fight)
    if action.verb >= Verb.USE:
        return refuse_text_move(fight, action.verb - Verb.USE, action)
    return refuse_spend(fight, action)


@rule
def refuse_place(fight: State, action: Action) -> int:
    card, slot = action.first, action.second
    reason = refuse_placing(fight, card, fight.braziers[slot].card)
    if reason != ALLOWED:
        return reason
    return Reason.DOUSED if is_blocked(fight, card, slot) else refuse_card(fight, action)


@rule
def refuse_spend(fight: State, action: Action) -> int:
    if action.verb == Verb.REROLL:
        reason = refuse_before_roll(fight)
    elif action.verb == Verb.DRAW:
        reason = refuse_drawing(fight)
    else:
        reason = ALLOWED if fight.braziers[action.first].doused else Reason.NOT_DOUSED
    if reason == ALLOWED and fight.energy < cost_of(fight, action.verb) + reserve(fight):
        return Reason.ENERGY
    return reason


@rule
def refuse_answer(fight: State, action: Action) -> int:
    if action.verb == Verb.SKIP:
        return ALLOWED
    if not answers_prompt(action.verb):
        return Reason.ANSWER_FIRST
    if (action.verb == Verb.SWAP) != (fight.prompt == Prompt.DISPLACE):
        return Reason.ANSWER_FIRST
    if action.verb == Verb.GIVE_WEAK or action.verb == Verb.TAKE_WEAK:
        return refuse_moving_weak(fight, action.verb == Verb.GIVE_WEAK)
    if action.verb >= Verb.GIVE:
        return refuse_moving_status(fight, action.first, action.verb == Verb.GIVE)
    if action.first == action.second:
        return Reason.SAME_BRAZIER
    first, second = fight.braziers[action.first], fight.braziers[action.second]
    if action.verb == Verb.SWAP:
        return Reason.BOTH_EMPTY if first.card == NO_CARD and second.card == NO_CARD else ALLOWED
    if not first.charged:
        return Reason.NO_CHARGE
    if first.held:
        return Reason.CHARGE_HELD
    return Reason.ALREADY_CHARGED if second.charged else ALLOWED


@rule
def refuse_moving_weak(fight: State, to_enemy: bool) -> int:
    if (fight.player.weak if to_enemy else fight.enemy.weak) == 0:
        return Reason.YOU_ARE_NOT_WEAK if to_enemy else Reason.ENEMY_IS_NOT_WEAK
    is_taken = can_gain(fight, Thing.WEAK, ENEMY if to_enemy else YOU, 0)
    return ALLOWED if is_taken else Reason.CANNOT_GAIN


@rule
def refuse_moving_status(fight: State, status: int, to_enemy: bool) -> int:
    if fight.text.statuses[SIDES * status + (YOU if to_enemy else ENEMY)] == 0:
        return Reason.NONE_TO_GIVE if to_enemy else Reason.NONE_TO_TAKE
    if is_fixed(fight, status):
        return Reason.FIXED
    is_taken = can_gain(fight, Thing.STATUS, ENEMY if to_enemy else YOU, status)
    return ALLOWED if is_taken else Reason.CANNOT_GAIN


def explain(fight: State, action: Action, reason: int) -> str:
    kept = reserve(fight)
    return Reason(reason).sentence.format(
        needed=cost_of(fight, action.verb) + kept,
        why=f" while placing ({kept} stays reserved for the roll)" if kept else "",
        energy=fight.energy,
        first=action.first + 1,
        second=action.second + 1,
        prompt=fight.prompt.name.title(),
    )
