"""The choice of a move by the learner's values: at any skill, or by the expert's search."""

from math import sqrt

from braziers.bots.learner.evaluation import evaluate_moves, reset_accumulator
from braziers.bots.learner.network import exponential
from braziers.bots.learner.search import SURE_WIN_CHANCE, search
from braziers.bots.learner.td_learning import choose_and_learn
from braziers.bots.learner.turn_log import log_decision, log_forced_move, takes_test_move
from braziers.bots.learner_state import Row
from braziers.bots.random import any_move, quick_word
from braziers.bots.workspace import Workspace
from braziers.core.streams import WORD_BITS

CASUAL_TEMPERATURE = 0.2
"""The temperature at a skill of one half. It is set so that `casual` wins 50 to 65% by default."""
LEAST_SKILL = 1e-12


def temperature_at(skill: float) -> float:
    """It is 0 at a skill of 1, and at 0 it is so high that all moves are alike."""
    return CASUAL_TEMPERATURE * sqrt((1 - skill) / max(skill, LEAST_SKILL))


def sample_softmax(workspace: Workspace, best: int) -> int:
    """The index of a move, drawn by the softmax of the moves' values. It overwrites those.

    More moves are more ways to go wrong, so the temperature falls with their number.
    """
    values, size = workspace.move_values, workspace.choices.size
    temperature = workspace.learner.temperature / size
    highest, total = values[best], 0.0
    for index in range(size):
        total += exponential((values[index] - highest) / temperature)
        values[index] = total
    point = total * quick_word(workspace.bot_key, workspace.decisions) / (1 << WORD_BITS)
    for index in range(size):
        if point < values[index]:
            return index
    return best


def choose_by_network(workspaces: list[Workspace], networks: list[Row]) -> int:
    """The trainings' networks lie end to end, and take turns from fight to fight."""
    workspace = workspaces[0]
    learner, choices, log = workspace.learner, workspace.choices, workspace.turn_log
    first_row = workspace.index * learner.feature_map.row_count % len(networks)
    network = networks[first_row:]
    if workspace.decisions == workspace.given_moves:
        reset_accumulator(learner, network)
    if learner.learning_rate > 0:
        return choose_and_learn(workspace, network)
    if choices.size == 1:
        if log.is_on:
            log_forced_move(workspace, network)
        return choices.packed[0]
    best = evaluate_moves(workspace, workspace.fight, choices, network)
    if log.is_on:
        log_decision(workspace)
        if log.has_test_move_left and takes_test_move(workspace):
            return any_move(workspace)
    if workspace.budget and learner.chance < SURE_WIN_CHANCE:
        return search(workspace, network)
    if learner.temperature > 0:
        return choices.packed[sample_softmax(workspace, best)]
    return choices.packed[best]
