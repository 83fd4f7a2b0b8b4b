"""How every ruleset's fight begins, which moves it allows, and what a move does."""

from typing import Any

from braziers.core.dice import Roll, announce_roll, roll_some
from braziers.core.fight import Fight, Phase, is_over
from braziers.core.hooks import (
    after_place,
    after_roll,
    after_waiting,
    before_enemy,
    card_in,
    end_turn,
    marks_at,
    put_card,
    refuse_place,
    refuse_while_asked,
    settle,
    start_turn,
)
from braziers.core.moves import (
    ALLOWED,
    Action,
    Refusal,
    Verb,
    is_of_text,
    refuse_before_roll,
    refuse_placing,
    refuse_rolling,
)
from braziers.core.new_moves import play_text_move, refuse_text_move
from braziers.core.pauses import pause_for_text, pause_if_heard, reach
from braziers.core.picks import is_picking
from braziers.core.prices import begin_placing, end_placing, refuse_card
from braziers.core.program import Moment
from braziers.core.rule import method_named, rule
from braziers.core.turns import begin_ending, close_turn, end_move, open_fight, run_waiting

# `frame/moves.py` writes these three for each ruleset, from the moves that it declares.
refuse_declared = method_named("refuse_declared")
make_declared = method_named("make_declared")
dice_rolled_by = method_named("dice_rolled_by")


@rule
def begin(fight: Fight, seed: int) -> None:
    open_fight(fight, seed)
    start_turn(fight)
    settle(fight)
    reach(fight, Moment.FIGHT_STARTS, 0)
    reach(fight, Moment.TURN_STARTS, 0)
    end_move(fight)


@rule
def refusal(fight: Fight, action: Action) -> Any:
    """ALLOWED, or else a reason's code or a ruleset's sentence, which compiles to a code."""
    verb = action.verb
    if is_over(fight):
        return Refusal.OVER
    if fight.phase == Phase.CHOOSING:
        return refuse_while_asked(fight, verb) or refuse_declared(fight, action)
    if is_picking(fight) and verb != Verb.PICK:
        return Refusal.PICK_FIRST
    if verb == Verb.PLACE:
        reason = refuse_placing(fight, action.first, card_in(fight, action.second))
        if reason != ALLOWED:
            return reason
        return refuse_place(fight, action.first, action.second) or refuse_card(fight, action)
    if verb == Verb.ROLL:
        return refuse_rolling(fight)
    if verb == Verb.END:
        return refuse_before_roll(fight)
    if is_of_text(verb):
        return refuse_text_move(fight, verb, action)
    return refuse_declared(fight, action)


@rule
def play(fight: Fight, action: Action, roll: Roll) -> None:
    """Make an allowed move. The roll is used only if the move rolls the dice."""
    verb, is_answer = action.verb, fight.phase == Phase.CHOOSING
    if is_answer:
        fight.phase = Phase.ROLLED
    if verb == Verb.PLACE:
        place(fight, action)
    elif verb == Verb.END:
        begin_ending(fight)
        end_turn(fight)
    elif is_of_text(verb):
        rolls = fight.rolls
        play_text_move(fight, verb, action, roll)
        if fight.rolls > rolls and not is_over(fight):
            after_roll(fight)
    else:
        make_declared(fight, action)
        settle(fight)
        roll_for(fight, verb, roll)
    settle(fight)
    if verb != Verb.END:
        pause_if_heard(fight)
    if verb == Verb.END or is_answer:
        finish_turn(fight)
    end_move(fight)


@rule
def place(fight: Fight, action: Action) -> None:
    card, slot = action.first, action.second
    begin_placing(fight, action)
    put_card(fight, card, slot)
    after_place(fight, card, slot)
    settle(fight)
    if fight.content.has_text:
        reach(fight, Moment.PLACED, marks_at(fight, card, slot))
    end_placing(fight, card)


@rule
def roll_for(fight: Fight, verb: int, roll: Roll) -> None:
    dice = dice_rolled_by(fight, verb)
    if dice != 0 and not is_over(fight):
        roll_some(fight, roll, dice)
        after_roll(fight)
        if fight.content.has_text and not is_over(fight):
            announce_roll(fight)
            pause_for_text(fight)


@rule
def finish_turn(fight: Fight) -> None:
    """What is left of the turn. It stops at a choice, and is called again after the answer."""
    if fight.phase == Phase.ROLLED:
        before_enemy(fight)
        settle(fight)
    if fight.phase == Phase.ROLLED:
        close_turn(fight)
    if fight.phase == Phase.PLACE:
        start_turn(fight)
        settle(fight)
    if fight.phase == Phase.PLACE:
        run_waiting(fight)
        after_waiting(fight)
        reach(fight, Moment.TURN_STARTS, 0)
    settle(fight)
    pause_if_heard(fight)
