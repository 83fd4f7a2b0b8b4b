"""The legal moves: every move that can be written, less those the ruleset refuses.

This is the simulator's hottest code, so it adds and shifts truth values in place of branching.
An unsigned index spares numba's test for a negative one.
"""

import numpy as np

from braziers.compiler.hooks import is_forbidden, list_legal, refusal
from braziers.compiler.kernel_types import MoveList, Table
from braziers.core.fight import Fight, Pile
from braziers.core.moves import ALLOWED, Action, Refusal
from braziers.core.new_moves import Unusable
from braziers.limits import MAX_ANSWERED, MAX_CARDS

BITS = 8
MASK = 2**BITS - 1
HALF = MAX_CARDS // 2
"""A set of cards is kept as the bits of two integers."""
MOVES_IN_A_WORD = 63
AT_A_TIME = 4
NO_PASSING = 1 << 62
"""A forbidden bit that bars `end`, and any other move of no mechanic, while another is open."""
MOST_FORCED_ROLLS = MAX_ANSWERED + 1
"""`NO_PASSING` lapses after this many rolls in a turn, since text can pay for thousands.

It is enough to meet the event limit.
"""


def pack(action: Action) -> int:
    return (
        action.verb | action.first << BITS | action.second << 2 * BITS | action.option << 3 * BITS
    )


def unpack(move: int) -> Action:
    return Action(move & MASK, move >> BITS & MASK, move >> 2 * BITS & MASK, move >> 3 * BITS)


def is_from_hand(fight: Fight, card: int) -> bool:
    """Compiled code's `is_in_hand`. It only ever asks about cards that it found in the hand."""
    return True


def allowed_seconds(fight: Fight, verb: int, first: int, least: int, seconds: int) -> int:
    """A bit for each second argument that is allowed.

    Nothing is stored while the rules are asked, so the compiler can ask what is common only once.
    """
    bits = 0
    for second in range(seconds):
        if second >= least:
            bits |= (refusal(fight, Action(verb, first, second, 0)) == ALLOWED) << second
    return bits


def add_allowed(moves: MoveList, size: int, verb: int, first: int, seconds: int, bits: int) -> int:
    """Each move is written down either way, and kept if it is allowed: that saves a branch."""
    for second in range(seconds):
        moves.packed[np.uint64(size)] = pack(Action(verb, first, second, 0))
        size += (bits >> second) & 1
    return size


def allowed_moves(fight: Fight, verb: int, firsts: int, seconds: int, unordered: bool) -> int:
    """A bit for each way to write a verb's move, set if it is allowed."""
    bits = 0
    for first in range(firsts):
        least = first + 1 if unordered else 0
        bits |= allowed_seconds(fight, verb, first, least, seconds) << (first * seconds)
    return bits


def count_bits(bits: int) -> int:
    """The compiler makes one instruction of this loop."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def lowest_bit(bits: int) -> int:
    """The index of the lowest bit that is set."""
    return count_bits((bits & -bits) - 1)


def add_moves(moves: MoveList, size: int, bits: int, by_bit: Table) -> int:
    """The move of each set bit, lowest first. Writing a few too many saves branches."""
    at, size = size, size + count_bits(bits)
    while bits:
        for _ in range(AT_A_TIME):
            moves.packed[np.uint64(at)] = by_bit[np.uint64(lowest_bit(bits))]
            bits &= bits - 1
            at += 1
    return size


def add_cards(fight: Fight, moves: MoveList, size: int, verb: int, seconds: int) -> int:
    """A second copy of a card adds no move."""
    if refusal(fight, Action(verb, 0, 0, 0)) == Refusal.PLACING_CLOSED:
        return size
    seen_low = seen_high = 0
    for index in range(fight.hand.size):
        card = fight.hand.cards[index] & MASK
        low, high = (1 << card, 0) if card < HALF else (0, 1 << (card - HALF))
        is_new = ((seen_low & low) | (seen_high & high)) == 0
        seen_low, seen_high = seen_low | low, seen_high | high
        bits = allowed_seconds(fight, verb, card, 0, seconds)
        size = add_allowed(moves, size, verb, card, seconds, bits * is_new)
    return size


def is_oldest_copy(pile: Pile, index: int) -> bool:
    oldest = 0
    while pile.cards[oldest] != pile.cards[index]:
        oldest += 1
    return oldest == index


def add_each(fight: Fight, moves: MoveList, size: int, verb: int, firsts: int) -> int:
    """A move for each of the design's statuses, or each of its new moves."""
    for first in range(firsts):
        size = add_allowed(moves, size, verb, first, 1, allowed_seconds(fight, verb, first, 0, 1))
    return size


def add_each_with_cards(fight: Fight, moves: MoveList, size: int, verb: int, firsts: int) -> int:
    """A move for each of the design's new moves with each different card in hand."""
    for first in range(firsts):
        for index in range(fight.hand.size):
            action = Action(verb, first, fight.hand.cards[index], 0)
            reason = refusal(fight, action)
            if reason == ALLOWED:
                if is_oldest_copy(fight.hand, index):
                    moves.packed[size] = pack(action)
                    size += 1
            elif reason != Unusable.WRONG_KIND:
                break
    return size


def keep_matching(fight: Fight, moves: MoveList, mechanics: int, is_used: bool) -> None:
    """Keep the moves that use one of these mechanics, or those that use none, if there are any."""
    kept = 0
    for index in range(moves.size):
        if is_forbidden(fight, unpack(moves.packed[index]), mechanics) == is_used:
            moves.packed[kept] = moves.packed[index]
            kept += 1
    if kept:
        moves.size = kept


def list_choices(fight: Fight, moves: MoveList, forbidden: int) -> None:
    list_legal(fight, moves)
    if forbidden:
        keep_matching(fight, moves, forbidden, False)
        if forbidden & NO_PASSING and fight.rolls <= MOST_FORCED_ROLLS:
            keep_matching(fight, moves, ~forbidden, True)
