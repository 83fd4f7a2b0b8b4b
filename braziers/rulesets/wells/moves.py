"""The moves of Wells: how each is written, what it costs (W3, W5) and what it does."""

from enum import IntEnum

from braziers.core.cards import draw
from braziers.core.dice import Roll, answer_roll
from braziers.core.elements import Element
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
from braziers.rulesets.wells.firing import clear, end_turn, place, slide
from braziers.rulesets.wells.laws import blunt, convert, detonate, pay, show_and_pour
from braziers.rulesets.wells.state import State
from braziers.schema.moves import Argument, MoveForm, text_forms


class Verb(IntEnum):
    PLACE = 0
    ROLL = 1
    END = 2
    DETONATE = 3
    CONVERT = 4
    REROLL = 5
    DRAW = 6
    CLEAR = 7
    SLIDE = 8
    BLUNT = 9
    USE = 10
    USE_WITH = 11
    PICK = 12


FORMS = (
    MoveForm(Verb.PLACE, "Place {} in {}", (Argument.CARD, Argument.SLOT), takes_option=True),
    MoveForm(Verb.ROLL, "Roll", rolls=True),
    MoveForm(Verb.END, "End the turn"),
    MoveForm(Verb.REROLL, "Reroll with {}", (Argument.WELL,), rolls=True),
    MoveForm(Verb.DRAW, "Draw with {}", (Argument.WELL,)),
    MoveForm(Verb.CLEAR, "Clear {} with {}", (Argument.SLOT, Argument.WELL)),
    MoveForm(Verb.DETONATE, "Detonate Agni"),
    MoveForm(Verb.BLUNT, "Blunt the next attack"),
    MoveForm(Verb.SLIDE, "Slide the card in {} to {}", (Argument.SLOT, Argument.SLOT)),
    MoveForm(Verb.CONVERT, "Convert {} into {}", (Argument.WELL, Argument.WELL)),
    *text_forms(Verb.USE, Verb.USE_WITH, Verb.PICK),
)


@rule
def has_price(verb: int) -> bool:
    return Verb.REROLL <= verb <= Verb.BLUNT


@rule
def payer(action: Action) -> int:
    """The well that a priced move is paid from."""
    if action.verb == Verb.REROLL or action.verb == Verb.DRAW:
        return action.first
    return action.second if action.verb == Verb.CLEAR else Element.JAL


@rule
def price(fight: State, action: Action) -> int:
    rules, from_jal = fight.rules, payer(action) == Element.JAL
    if action.verb == Verb.REROLL:
        return reroll_price(fight, rules.reroll_cost_jal if from_jal else rules.reroll_cost_vayu)
    if action.verb == Verb.DRAW:
        return draw_price(fight, rules.draw_cost_jal if from_jal else rules.draw_cost_vayu)
    if action.verb == Verb.CLEAR:
        return rules.clear_cost_jal if from_jal else rules.clear_cost_vayu
    return rules.slide_cost if action.verb == Verb.SLIDE else rules.blunt_cost


@rule
def cards_bought(fight: State, well: int) -> int:
    return fight.rules.draw_cards_jal if well == Element.JAL else fight.rules.draw_cards_vayu


@rule
def begin(fight: State, seed: int) -> None:
    open_fight(fight, seed)
    reach(fight, Moment.FIGHT_STARTS, 0)
    reach(fight, Moment.TURN_STARTS, 0)
    end_move(fight)


@rule
def play(fight: State, action: Action, roll: Roll) -> None:
    verb = action.verb
    if has_price(verb):
        due = price(fight, action)
        apply_price_modifiers(fight, verb == Verb.REROLL, verb == Verb.DRAW)
        pay(fight, payer(action), due)
    if verb == Verb.PLACE:
        begin_placing(fight, action)
        place(fight, action.first, action.second)
        end_placing(fight, action.first)
    elif verb == Verb.ROLL or verb == Verb.REROLL:
        show_and_pour(fight, roll)
        answer_roll(fight)
    elif verb == Verb.END:
        end_turn(fight)
    elif verb == Verb.DRAW:
        draw(fight, cards_bought(fight, action.first))
    elif verb == Verb.CLEAR:
        clear(fight, action.first)
    elif verb == Verb.SLIDE:
        slide(fight, action.first, action.second)
    elif verb == Verb.BLUNT:
        blunt(fight)
    elif verb == Verb.DETONATE:
        detonate(fight)
    elif verb == Verb.CONVERT:
        convert(fight, action.first, action.second)
    else:
        play_text_move(fight, verb - Verb.USE, action, roll)
    pause_if_heard(fight)
    end_move(fight)
