"""Exploration in training: ε-greedy, and stretches of turns without one kind of move.

Single random moves would never find a reward that takes several turns of saving up.
"""

from math import inf

from braziers.bots.random import quick_fraction, quick_word
from braziers.bots.workspace import Workspace
from braziers.compiler.hooks import rolls_dice
from braziers.compiler.legal_moves import BITS, unpack
from braziers.core.streams import below

AVOIDANCE, AVOIDANCE_WITH_NEW_MOVES = 0.5, 2.5
"""How often it starts to avoid a kind of move, as a multiple of the exploration rate."""
LONGEST_AVOIDANCE = 12
"""In turns."""
KIND_MASK = (1 << (2 * BITS)) - 1
"""A packed move's kind is its verb and its first argument, such as a card or a house rule."""


def advances_turn(workspace: Workspace, move: int) -> bool:
    """Such a move is never avoided, since the fight could not go on without it."""
    passing = workspace.learner.feature_map.passing_verbs[workspace.fight.phase]
    return rolls_dice(unpack(move).verb) or move == passing


def best_not_avoided(workspace: Workspace, best: int) -> int:
    chosen, highest = best, -inf
    for index in range(workspace.choices.size):
        is_avoided = workspace.choices.packed[index] & KIND_MASK == workspace.learner.avoided_kind
        if not is_avoided and workspace.move_values[index] > highest:
            chosen, highest = index, workspace.move_values[index]
    return chosen


def explore(workspace: Workspace, best: int) -> int:
    """The index of the move to make in training, given that of the best move."""
    learner, fight, choices = workspace.learner, workspace.fight, workspace.choices
    draw = quick_fraction(workspace.bot_key, 2 * workspace.decisions)
    word = quick_word(workspace.bot_key, 2 * workspace.decisions + 1)
    if workspace.decisions == 0:
        learner.avoided_until = 0
    if draw < learner.exploration_rate:
        return below(word, choices.size)
    if fight.turn >= learner.avoided_until:
        move = choices.packed[best]
        avoidance = AVOIDANCE_WITH_NEW_MOVES if fight.content.program.move_count else AVOIDANCE
        if draw >= (1 + avoidance) * learner.exploration_rate or advances_turn(workspace, move):
            return best
        learner.avoided_kind = move & KIND_MASK
        learner.avoided_until = fight.turn + 1 + below(word, LONGEST_AVOIDANCE)
    return best_not_avoided(workspace, best)
