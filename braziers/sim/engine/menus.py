"""The moves open to a bot: every move that can be written, less those the ruleset refuses."""

from braziers.core.fight import Fight
from braziers.core.moves import ALLOWED, Action
from braziers.core.rule import rule
from braziers.sim.engine.desk import Menu
from braziers.sim.engine.hooks import is_forbidden, list_legal, refusal

BITS = 8
MASK = 2**BITS - 1


@rule
def pack(action: Action) -> int:
    return action.verb | action.first << BITS | action.second << 2 * BITS


@rule
def unpack(move: int) -> Action:
    return Action(move & MASK, move >> BITS & MASK, move >> 2 * BITS)


@rule
def offer(fight: Fight, menu: Menu, size: int, action: Action) -> int:
    """Write the move down either way, and keep it if it is allowed: that saves a branch."""
    menu.moves[size] = pack(action)
    return size + (refusal(fight, action) == ALLOWED)


@rule
def offer_all(
    fight: Fight, menu: Menu, size: int, verb: int, firsts: int, seconds: int, unordered: bool
) -> int:
    for first in range(firsts):
        for second in range(first + 1 if unordered else 0, seconds):
            size = offer(fight, menu, size, Action(verb, first, second))
    return size


@rule
def offer_cards(fight: Fight, menu: Menu, size: int, verb: int, seconds: int) -> int:
    for index in range(fight.hand.size):
        card, oldest = fight.hand.cards[index], 0
        while fight.hand.cards[oldest] != card:
            oldest += 1
        if oldest == index:
            for second in range(seconds):
                size = offer(fight, menu, size, Action(verb, card, second))
    return size


@rule
def list_choices(fight: Fight, menu: Menu, forbidden: int) -> None:
    list_legal(fight, menu)
    if forbidden:
        kept = 0
        for index in range(menu.size):
            if not is_forbidden(fight, unpack(menu.moves[index]), forbidden):
                menu.moves[kept] = menu.moves[index]
                kept += 1
        menu.size = kept
