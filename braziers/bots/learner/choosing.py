"""The choice of a move by the learner's values: at any skill, or by the expert's search."""

from math import sqrt

from braziers.bots.learner.learning import choose_and_learn
from braziers.bots.learner.network import exponential
from braziers.bots.learner.noting import note, note_forced_move, strays_now
from braziers.bots.learner.search import SETTLED, search
from braziers.bots.learner.values import rate_all, start_afresh
from braziers.bots.random import any_move, quick_word
from braziers.compiler.mind import Row
from braziers.compiler.workspace import Workspace
from braziers.core.streams import WORD_BITS

SLOPPINESS = 0.105
"""The temperature at a skill of one half. It is set so that `casual` wins 50 to 65% by default."""
LEAST_SKILL = 1e-12


def temperature_at(skill: float) -> float:
    """It is 0 at a skill of 1, and at 0 it is so high that all moves are alike."""
    return SLOPPINESS * sqrt((1 - skill) / max(skill, LEAST_SKILL))


def slip(workspace: Workspace, best: int) -> int:
    """Each move's chance falls off exponentially with the worth that it gives up.

    More moves are more ways to slip, so the fall is then steeper.
    """
    worths, size = workspace.worths, workspace.choices.size
    highest, total, scale = worths[best], 0.0, workspace.mind.temperature / sqrt(size)
    for index in range(size):
        total += exponential((worths[index] - highest) / scale)
        worths[index] = total
    point = total * quick_word(workspace.bot_key, workspace.decisions) / (1 << WORD_BITS)
    for index in range(size):
        if point < worths[index]:
            return index
    return best


def choose_as_learnt(workspaces: list[Workspace], networks: list[Row]) -> int:
    """The trainings' networks lie end to end, and take turns from fight to fight."""
    workspace = workspaces[0]
    network = networks[workspace.index * workspace.mind.senses.rows % len(networks) :]
    choices = workspace.choices
    if workspace.decisions == workspace.given_moves:
        start_afresh(workspace.mind, network)
    if workspace.mind.rate > 0:
        return choose_and_learn(workspace, network)
    if choices.size == 1:
        if workspace.notes.are_taken:
            note_forced_move(workspace, network)
        return choices.packed[0]
    best = rate_all(workspace, workspace.fight, choices, network)
    if workspace.notes.are_taken:
        note(workspace)
        if workspace.notes.may_stray and strays_now(workspace):
            return any_move(workspace)
    if workspace.budget and workspace.mind.chance < SETTLED:
        return search(workspace, network)
    return choices.packed[slip(workspace, best) if workspace.mind.temperature > 0 else best]
