"""The greedy bot makes the move that its ruleset's heuristics score highest."""

from braziers.bots.learner_state import Row
from braziers.bots.workspace import Workspace
from braziers.compiler.hooks import score
from braziers.compiler.kernel_types import MoveList
from braziers.compiler.legal_moves import unpack
from braziers.core.fight import Fight


def best_scored(fight: Fight, choices: MoveList) -> int:
    if choices.size == 1:
        return choices.packed[0]
    best, highest = 0, 0.0
    for index in range(choices.size):
        rating = score(fight, unpack(choices.packed[index]))
        if index == 0 or rating > highest:
            best, highest = index, rating
    return choices.packed[best]


def choose_greedily(workspaces: list[Workspace], networks: list[Row]) -> int:
    workspace = workspaces[0]
    return best_scored(workspace.fight, workspace.choices)
