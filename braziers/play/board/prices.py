"""What the cards in hand cost as things stand, and what prices would be without text."""

from dataclasses import replace

from braziers.core.elements import NO_SLOT, SLOTS
from braziers.core.fight import Fight
from braziers.core.moves import ALLOWED, Action
from braziers.core.prices import card_price, refuse_card, why_unplaceable
from braziers.core.program import NO_SENTENCE, Op, Thing
from braziers.play.board.data import Data
from braziers.play.referee import Referee, State


def at_listed_prices(fight: State) -> State:
    """A copy in which no text changes the price of a move."""
    copy = fight.copy()
    copy.content = replace(fight.content, has_advanced_text=False)
    return copy


def cost_of(referee: Referee, card: int, fight: Fight | None = None) -> list[Data]:
    """Each part of a card's cost, at its price in this fight, or else as it is listed."""
    program, parts = referee.content.program, []
    if program.cards[card].cost == NO_SENTENCE:
        return []
    span = program.sentences[program.cards[card].cost].instructions
    for at in range(span.start, span.stop):
        part = program.instructions[at]
        if part.op == Op.PAY:
            paid = referee.names.thing(part.target.thing, part.target.which)
        else:
            paid = "exhaust" if part.target.thing == Thing.EXHAUSTED else "discard"
        amount = card_price(fight, card, NO_SLOT, at) if fight else part.base
        parts.append({"amount": amount, "listed": part.base, "of": paid})
    return parts


def why_never_placed(referee: Referee, fight: Fight, card: int) -> str:
    """What a card's own text has against every slot. Empty if it allows any."""
    place = referee.notation.read(f"place {referee.names.cards[card]} 1").verb
    option = referee.notation.options(card)[0]
    actions = [Action(place, card, slot, option) for slot in range(SLOTS)]
    reasons = [refuse_card(fight, action) for action in actions]
    if ALLOWED in reasons:
        return ""
    why = why_unplaceable(fight, actions[0], reasons[0], referee.names)
    return f"Can't place {referee.names.cards[card]}: {why}"


def hand_prices(referee: Referee, fight: Fight) -> list[Data]:
    """For each place in the hand."""
    return [
        {"cost": cost_of(referee, card, fight), "refusal": why_never_placed(referee, fight, card)}
        for card in fight.hand.listed()
    ]
