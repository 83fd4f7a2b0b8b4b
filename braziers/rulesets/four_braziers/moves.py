"""The moves of Four Braziers: how each is written, what it costs (B5) and what it does."""

from enum import IntEnum

from braziers.core.cards import draw
from braziers.core.dice import Roll, answer_roll, show
from braziers.core.fight import Phase, emit
from braziers.core.moves import Action
from braziers.core.new_moves import play_text_move
from braziers.core.pauses import pause_if_heard, reach
from braziers.core.prices import (
    apply_price_modifiers,
    begin_placing,
    draw_price,
    end_placing,
    reroll_price,
)
from braziers.core.program import Moment
from braziers.core.rule import rule
from braziers.core.turns import end_move, open_fight
from braziers.rulesets.four_braziers import events
from braziers.rulesets.four_braziers.markers import place, refill_energy
from braziers.rulesets.four_braziers.resolution import end_turn, finish_turn
from braziers.rulesets.four_braziers.state import State
from braziers.rulesets.four_braziers.verbs import move_charge, move_status, move_weak, swap
from braziers.rulesets.four_braziers.vocabulary import Trigger
from braziers.schema.moves import Argument, MoveForm, text_forms


class Verb(IntEnum):
    PLACE = 0
    ROLL = 1
    REROLL = 2
    DRAW = 3
    CLEAR = 4
    END = 5
    MOVE = 6
    GIVE_WEAK = 7
    TAKE_WEAK = 8
    SWAP = 9
    SKIP = 10
    GIVE = 11
    TAKE = 12
    USE = 13
    USE_WITH = 14
    PICK = 15


FORMS = (
    MoveForm(Verb.PLACE, "Place {} in {}", (Argument.CARD, Argument.SLOT), takes_option=True),
    MoveForm(Verb.ROLL, "Roll", rolls=True),
    MoveForm(Verb.END, "End the turn"),
    MoveForm(Verb.REROLL, "Reroll", rolls=True),
    MoveForm(Verb.DRAW, "Draw a card"),
    MoveForm(Verb.CLEAR, "Clear the Douse from {}", (Argument.SLOT,)),
    MoveForm(Verb.MOVE, "Move the Charge from {} to {}", (Argument.SLOT, Argument.SLOT)),
    MoveForm(Verb.GIVE_WEAK, "Give your Weak to the enemy"),
    MoveForm(Verb.TAKE_WEAK, "Take the enemy's Weak"),
    MoveForm(Verb.SWAP, "Swap {} and {}", (Argument.SLOT, Argument.SLOT), unordered=True),
    MoveForm(Verb.SKIP, "Skip {choice}"),
    MoveForm(Verb.GIVE, "Give your {} to the enemy", (Argument.STATUS,)),
    MoveForm(Verb.TAKE, "Take the enemy's {}", (Argument.STATUS,)),
    *text_forms(Verb.USE, Verb.USE_WITH, Verb.PICK),
)


@rule
def answers_prompt(verb: int) -> bool:
    return Verb.MOVE <= verb <= Verb.TAKE


@rule
def cost_of(fight: State, verb: int) -> int:
    if verb == Verb.ROLL:
        return fight.rules.roll_cost
    if verb == Verb.REROLL:
        listed = (
            fight.rules.first_reroll_cost if fight.rolls <= 1 else fight.rules.later_reroll_cost
        )
        return reroll_price(fight, listed)
    if verb == Verb.DRAW:
        return draw_price(fight, fight.rules.draw_cost)
    if verb == Verb.CLEAR:
        return fight.rules.clear_cost
    return 0


@rule
def begin(fight: State, seed: int) -> None:
    open_fight(fight, seed)
    refill_energy(fight)
    reach(fight, Moment.FIGHT_STARTS, 0)
    reach(fight, Moment.TURN_STARTS, 0)
    end_move(fight)


@rule
def play(fight: State, action: Action, roll: Roll) -> None:
    verb = action.verb
    cost = cost_of(fight, verb)
    apply_price_modifiers(fight, verb == Verb.REROLL, verb == Verb.DRAW)
    if cost > 0:
        fight.energy -= cost
        emit(fight, events.EnergySpent(cost, fight.energy))
    if verb == Verb.PLACE:
        begin_placing(fight, action)
        place(fight, action.first, action.second)
        end_placing(fight, action.first)
    elif verb == Verb.ROLL or verb == Verb.REROLL:
        show(fight, roll)
        answer_roll(fight)
    elif verb == Verb.DRAW:
        draw(fight, 1)
        pause_if_heard(fight)
    elif verb == Verb.CLEAR:
        fight.braziers[action.first].doused = False
        emit(fight, events.Cleared(action.first))
        reach(fight, Moment.RULESET + Trigger.CLEARED, 0)
    elif verb == Verb.END:
        end_turn(fight)
    elif verb >= Verb.USE:
        play_text_move(fight, verb - Verb.USE, action, roll)
    else:
        answer(fight, action)
    end_move(fight)


@rule
def answer(fight: State, action: Action) -> None:
    fight.phase = Phase.ROLLED
    if action.verb == Verb.MOVE:
        move_charge(fight, action.first, action.second)
    elif action.verb == Verb.SWAP:
        swap(fight, action.first, action.second)
    elif action.verb == Verb.SKIP:
        emit(fight, events.Skipped(fight.prompt))
    elif action.verb >= Verb.GIVE:
        move_status(fight, action.first, action.verb == Verb.GIVE)
    else:
        move_weak(fight, action.verb == Verb.GIVE_WEAK)
    pause_if_heard(fight)
    finish_turn(fight)
