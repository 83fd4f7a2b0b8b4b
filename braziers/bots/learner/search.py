"""The expert guesses what is hidden, makes a move, and lets the learner play on for a while.

Every move is tried in the same guessed worlds, so that luck largely cancels between them.
"""

from braziers.bots.hiding import guess, update_known
from braziers.bots.learner.values import (
    MARGIN_WORTH,
    final_chance,
    final_margin,
    rate_all,
    start_afresh,
)
from braziers.compiler.fights import make_move
from braziers.compiler.legal_moves import list_choices
from braziers.compiler.mind import Row
from braziers.compiler.workspace import Workspace
from braziers.core.fight import is_over
from braziers.core.streams import Stream, random_key

HORIZON = 2
"""The turns that a rollout plays, counting this one. The learner's rating stands for the rest."""
ROUNDS = 3
WIDTH = 2**ROUNDS
REACH = 0.1
"""It tries so many moves at most, and none that the learner rates this far below its best."""
SETTLED = 0.998
"""At a higher win chance than this, it does not search."""
HEAD_START = 12
"""The learner's own rating counts as this many rollouts, so that noise does not overrule it."""


def roll_out(workspace: Workspace, move: int, key: int, network: list[Row]) -> float:
    world, choices = workspace.world, workspace.world_choices
    guess(workspace.known, world, key)
    while True:
        make_move(world, move)
        if is_over(world):
            return final_chance(world) + MARGIN_WORTH * final_margin(world)
        list_choices(world, choices, workspace.forbidden)
        best = rate_all(workspace, world, choices, network)
        if world.turn >= workspace.known.turn + HORIZON or workspace.halt:
            return workspace.worths[best]
        move = choices.packed[best]


def rank(workspace: Workspace, count: int) -> None:
    """Sort the first choices by their points. Ties keep their order."""
    moves, points = workspace.choices.packed, workspace.points
    for index in range(1, count):
        while index > 0 and points[index - 1] < points[index]:
            points[index - 1], points[index] = points[index], points[index - 1]
            moves[index - 1], moves[index] = moves[index], moves[index - 1]
            index -= 1


def shortlist(workspace: Workspace) -> int:
    """Put the moves worth trying first, and give their number."""
    size, points, count = workspace.choices.size, workspace.points, 1
    for index in range(size):
        points[index] = HEAD_START * workspace.worths[index]
    rank(workspace, size)
    while count < min(size, WIDTH) and points[0] - points[count] < HEAD_START * REACH:
        count += 1
    return count


def search(workspace: Workspace, network: list[Row]) -> int:
    """Sequential halving: each round has an equal share of the budget, and drops the worse half.

    The choices have just been rated. With few moves on the shortlist, it spends less.
    """
    update_known(workspace)
    key = random_key(workspace.bot_key, Stream.BOT, workspace.decisions)
    alive, worlds = shortlist(workspace), 0
    a_round = workspace.budget * alive // (WIDTH * ROUNDS)
    while alive > 1 and not workspace.halt:
        for _ in range(max(1, a_round // alive)):
            world_key = random_key(key, Stream.BOT, worlds)
            worlds += 1
            start_afresh(workspace.mind, network)
            for index in range(alive):
                move = workspace.choices.packed[index]
                workspace.points[index] += roll_out(workspace, move, world_key, network)
            if workspace.halt:
                break
        rank(workspace, alive)
        alive = (alive + 1) // 2
    return workspace.choices.packed[0]
