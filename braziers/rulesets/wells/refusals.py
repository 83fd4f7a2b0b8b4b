"""Why a move of Wells is not allowed. Legality, errors and the board all ask here.

These rules run for every candidate move. Some join conditions with `&`, or work out both before
choosing, because compiled code then needs no branch.
"""

from braziers.core.elements import Element, element_title
from braziers.core.fight import NO_CARD, Phase, is_over
from braziers.core.hooks import refuse_reroll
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
from braziers.core.rule import rule
from braziers.core.words import counted
from braziers.rulesets.wells.moves import Verb, cards_bought, payer, price
from braziers.rulesets.wells.state import NullWell, State, Status


class Reason(Reasons):
    CANNOT_AFFORD = "it needs {needed} {well} and you have {held}."
    WELL_NEVER_PAYS = "only Jal or Vayu can pay for that."
    REROLL_LIMIT = "this design allows {rerolls} a turn."
    DRAWS_NOTHING = "in this design it would draw no cards."
    NOT_CLOGGED = "slot {slot} has no clogged card."
    SLIDING_CLOSED = "in this design no card slides after the roll."
    NOTHING_TO_SLIDE = "slot {slot} is empty."
    AGNI_EMPTY = "Agni has no charge."
    NULL_WELL_CLOSED = "the Null Well is closed until Shunya fires."
    NULL_WELL_SEALED = "the Null Well has made its one conversion, and is sealed."
    SAME_WELL = "it takes two different wells."


@rule
def refusal(fight: State, action: Action) -> int:
    if is_over(fight):
        return Refusal.OVER
    if is_picking(fight) and action.verb != Verb.PICK:
        return Refusal.PICK_FIRST
    if action.verb == Verb.PLACE:
        reason = refuse_placing(fight, action.first, fight.slots[action.second].card)
        return refuse_card(fight, action) if reason == ALLOWED else reason
    if action.verb == Verb.ROLL:
        return refuse_rolling(fight)
    if action.verb == Verb.END:
        return refuse_before_roll(fight)
    if action.verb == Verb.DETONATE:
        return ALLOWED if fight.wells[Element.AGNI] > 0 else Reason.AGNI_EMPTY
    if action.verb == Verb.CONVERT:
        return refuse_converting(fight, action.first, action.second)
    if action.verb >= Verb.USE:
        return refuse_text_move(fight, action.verb - Verb.USE, action)
    return refuse_spend(fight, action)


@rule
def refuse_spend(fight: State, action: Action) -> int:
    well = payer(action)
    if well != Element.JAL and well != Element.VAYU:
        return Reason.WELL_NEVER_PAYS
    reason = ALLOWED
    if action.verb == Verb.REROLL:
        reason = refuse_rerolling(fight)
    elif action.verb == Verb.DRAW:
        reason = refuse_drawing(fight) if cards_bought(fight, well) > 0 else Reason.DRAWS_NOTHING
    elif action.verb == Verb.SLIDE:
        reason = refuse_sliding(fight, action.first, action.second)
    elif action.verb == Verb.CLEAR and fight.slots[action.first].status != Status.CLOGGED:
        reason = Reason.NOT_CLOGGED
    is_short = fight.wells[well] < price(fight, action)
    return Reason.CANNOT_AFFORD if is_short & (reason == ALLOWED) else reason


@rule
def rerolls_left(fight: State) -> int:
    return fight.rules.reroll_limit - max(0, fight.rolls - 1)


@refuse_reroll.register
@rule
def refuse_rerolling(fight: State) -> int:
    too_soon = refuse_before_roll(fight)
    return too_soon if rerolls_left(fight) > 0 else Reason.REROLL_LIMIT


@rule
def refuse_sliding(fight: State, source: int, target: int) -> int:
    if (fight.phase == Phase.ROLLED) & (not fight.rules.slide_after_roll):
        return Reason.SLIDING_CLOSED
    no_room = ALLOWED if fight.slots[target].card == NO_CARD else Refusal.OCCUPIED
    return Reason.NOTHING_TO_SLIDE if fight.slots[source].card == NO_CARD else no_room


@rule
def refuse_converting(fight: State, source: int, target: int) -> int:
    if fight.null_well == NullWell.CLOSED:
        return Reason.NULL_WELL_CLOSED
    if fight.null_well == NullWell.SEALED:
        return Reason.NULL_WELL_SEALED
    if source == target:
        return Reason.SAME_WELL
    return ALLOWED if fight.wells[source] >= fight.rules.convert_from else Reason.CANNOT_AFFORD


def explain(fight: State, action: Action, reason: int) -> str:
    converts = action.verb == Verb.CONVERT
    well = action.first if converts else payer(action)
    return Reason(reason).sentence.format(
        needed=fight.rules.convert_from if converts else price(fight, action),
        well=element_title(well),
        held=fight.wells[well],
        rerolls=counted(fight.rules.reroll_limit, "reroll"),
        slot=action.first + 1,
    )
