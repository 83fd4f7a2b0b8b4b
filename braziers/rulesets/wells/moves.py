"""The moves of Wells: how each is written, what it costs (W3, W5) and what it does."""

from enum import IntEnum

from braziers.core.cards import draw, remove
from braziers.core.dice import Roll, answer_roll, show
from braziers.core.elements import Element
from braziers.core.fight import NO_CARD
from braziers.core.moves import Action
from braziers.core.new_moves import use
from braziers.core.pauses import reach
from braziers.core.program import Moment
from braziers.core.rule import rule
from braziers.core.turns import open_fight
from braziers.rulesets.wells.firing import clear, end_turn, place, slide
from braziers.rulesets.wells.laws import blunt, convert, detonate, pay, pour
from braziers.rulesets.wells.state import State
from braziers.schema.moves import Argument, MoveForm, use_forms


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


FORMS = (
    MoveForm(Verb.PLACE, "Place {} in {}", (Argument.CARD, Argument.SLOT)),
    MoveForm(Verb.ROLL, "Roll", rolls=True),
    MoveForm(Verb.END, "End the turn"),
    MoveForm(Verb.REROLL, "Reroll with {}", (Argument.WELL,), rolls=True),
    MoveForm(Verb.DRAW, "Draw with {}", (Argument.WELL,)),
    MoveForm(Verb.CLEAR, "Clear {} with {}", (Argument.SLOT, Argument.WELL)),
    MoveForm(Verb.DETONATE, "Detonate Agni"),
    MoveForm(Verb.BLUNT, "Blunt the next attack"),
    MoveForm(Verb.SLIDE, "Slide the card in {} to {}", (Argument.SLOT, Argument.SLOT)),
    MoveForm(Verb.CONVERT, "Convert {} into {}", (Argument.WELL, Argument.WELL)),
    *use_forms(Verb.USE, Verb.USE_WITH),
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
        return rules.reroll_cost_jal if from_jal else rules.reroll_cost_vayu
    if action.verb == Verb.DRAW:
        return rules.draw_cost_jal if from_jal else rules.draw_cost_vayu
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


@rule
def play(fight: State, action: Action, roll: Roll) -> None:
    verb = action.verb
    if has_price(verb):
        pay(fight, payer(action), price(fight, action))
    if verb == Verb.PLACE:
        remove(fight.hand, action.first)
        place(fight, action.first, action.second)
    elif verb == Verb.ROLL or verb == Verb.REROLL:
        show(fight, roll)
        if verb == Verb.ROLL or fight.rules.rerolls_pour:
            pour(fight)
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
        use(fight, action.first, action.second if verb == Verb.USE_WITH else NO_CARD)
