"""The legal moves of a design with advanced text, which are tried one at a time.

They are listed apart so that `legal_moves.py` is compiled with no thought of options or picks.
"""

from braziers.compiler.hooks import refusal
from braziers.compiler.kernel_types import MoveList
from braziers.compiler.legal_moves import is_oldest_copy, pack
from braziers.core.fight import Fight, Phase
from braziers.core.moves import ALLOWED, Action
from braziers.core.picks import picked_from
from braziers.core.prices import options_of


def try_move(fight: Fight, moves: MoveList, action: Action) -> None:
    moves.packed[moves.size] = pack(action)
    moves.size += refusal(fight, action) == ALLOWED


def try_placings(fight: Fight, moves: MoveList, verb: int, slots: int) -> None:
    for index in range(fight.hand.size if fight.phase == Phase.PLACE else 0):
        card = fight.hand.cards[index]
        options = options_of(fight, card)
        for slot in range(slots if is_oldest_copy(fight.hand, index) else 0):
            for option in range(min(1, options), options + 1):
                try_move(fight, moves, Action(verb, card, slot, option))


def try_cards(fight: Fight, moves: MoveList, verb: int, seconds: int) -> None:
    for index in range(fight.hand.size):
        for second in range(seconds if is_oldest_copy(fight.hand, index) else 0):
            try_move(fight, moves, Action(verb, fight.hand.cards[index], second, 0))


def try_each(
    fight: Fight, moves: MoveList, verb: int, firsts: int, seconds: int, unordered: bool
) -> None:
    for first in range(firsts):
        for second in range(first + 1 if unordered else 0, seconds):
            try_move(fight, moves, Action(verb, first, second, 0))


def try_each_with_cards(fight: Fight, moves: MoveList, verb: int, firsts: int) -> None:
    for first in range(firsts):
        for index in range(fight.hand.size):
            if is_oldest_copy(fight.hand, index):
                try_move(fight, moves, Action(verb, first, fight.hand.cards[index], 0))


def try_picks(fight: Fight, moves: MoveList, verb: int) -> None:
    if fight.picks.size > 0:
        pile = picked_from(fight)
        for index in range(pile.size):
            if is_oldest_copy(pile, index):
                try_move(fight, moves, Action(verb, pile.cards[index], 0, 0))
