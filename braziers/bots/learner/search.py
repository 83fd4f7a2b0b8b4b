"""The expert's search: truncated rollouts by the learner, in guesses at what is hidden.

Every move is tried in the same guessed worlds, so that luck largely cancels between them.
"""

from braziers.bots.hiding import guess, update_known
from braziers.bots.learner.evaluation import (
    MARGIN_WEIGHT,
    evaluate_moves,
    final_chance,
    final_margin,
    reset_accumulator,
)
from braziers.bots.learner_state import Row
from braziers.bots.workspace import Workspace
from braziers.compiler.fights import make_move
from braziers.compiler.legal_moves import list_choices
from braziers.core.fight import is_over
from braziers.core.streams import Stream, random_key

HORIZON = 2
"""The turns that a rollout plays, counting this one. The learner's value stands for the rest."""
ROUNDS = 3
MAX_CANDIDATES = 2**ROUNDS
MAX_SHORTFALL = 0.1
"""A move whose value is this far below the best is no candidate."""
SURE_WIN_CHANCE = 0.998
"""At a higher win chance than this, the expert does not search."""
PRIOR_ROLLOUTS = 12
"""The learner's own value counts as this many rollouts, so that noise does not overrule it."""


def roll_out(workspace: Workspace, move: int, key: int, network: list[Row]) -> float:
    world, choices = workspace.world, workspace.world_choices
    guess(workspace.known, world, key)
    while True:
        make_move(world, move)
        if is_over(world):
            return final_chance(world) + MARGIN_WEIGHT * final_margin(world)
        list_choices(world, choices, workspace.forbidden)
        best = evaluate_moves(workspace, world, choices, network)
        if world.turn >= workspace.known.turn + HORIZON or workspace.halt:
            return workspace.move_values[best]
        move = choices.packed[best]


def rank(workspace: Workspace, count: int) -> None:
    """Sort the first choices by their totals, highest first. Ties keep their order."""
    moves, totals = workspace.choices.packed, workspace.rollout_totals
    for index in range(1, count):
        while index > 0 and totals[index - 1] < totals[index]:
            totals[index - 1], totals[index] = totals[index], totals[index - 1]
            moves[index - 1], moves[index] = moves[index], moves[index - 1]
            index -= 1


def shortlist(workspace: Workspace) -> int:
    """Put the candidates first among the choices, and give their number."""
    size, totals = workspace.choices.size, workspace.rollout_totals
    for index in range(size):
        totals[index] = PRIOR_ROLLOUTS * workspace.move_values[index]
    rank(workspace, size)
    count, most = 1, min(size, MAX_CANDIDATES)
    while count < most and totals[0] - totals[count] < PRIOR_ROLLOUTS * MAX_SHORTFALL:
        count += 1
    return count


def search(workspace: Workspace, network: list[Row]) -> int:
    """Sequential halving: each round has an equal share of the budget, and drops the worse half.

    The choices have just been evaluated. With few candidates, it spends less.
    """
    update_known(workspace)
    key = random_key(workspace.bot_key, Stream.BOT, workspace.decisions)
    candidates, worlds = shortlist(workspace), 0
    rollouts_per_round = workspace.budget * candidates // (MAX_CANDIDATES * ROUNDS)
    while candidates > 1 and not workspace.halt:
        for _ in range(max(1, rollouts_per_round // candidates)):
            world_key = random_key(key, Stream.BOT, worlds)
            worlds += 1
            reset_accumulator(workspace.learner, network)
            for index in range(candidates):
                move = workspace.choices.packed[index]
                workspace.rollout_totals[index] += roll_out(workspace, move, world_key, network)
            if workspace.halt:
                break
        rank(workspace, candidates)
        candidates = (candidates + 1) // 2
    return workspace.choices.packed[0]
