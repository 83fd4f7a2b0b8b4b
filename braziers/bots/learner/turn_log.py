"""Logging the win chance turn by turn, from the estimates that choosing a move makes anyway."""

from braziers.bots.learner.evaluation import evaluate_moves
from braziers.bots.learner.features import POSITIONS
from braziers.bots.learner.network import copy_row
from braziers.bots.learner_state import Features, Row
from braziers.bots.random import quick_fraction
from braziers.bots.workspace import Workspace

ALWAYS_TESTED = 0.2
"""A decision with this much at stake is sure to be tested. One with half as much, 1 time in 4."""


def is_new_turn(workspace: Workspace) -> bool:
    log = workspace.turn_log
    if log.size == 0:
        return True
    last = log.turns[log.size - 1]
    return last.fight != workspace.index or last.turn != workspace.fight.turn


def log_decision(workspace: Workspace) -> None:
    """The choices have just been evaluated."""
    learner, log = workspace.learner, workspace.turn_log
    is_new = is_new_turn(workspace)
    if workspace.decisions == 0:
        log.has_test_move_left = log.makes_test_moves
    if is_new:
        log.size += 1
    turn = log.turns[log.size - 1]
    if is_new:
        turn.fight, turn.turn, turn.risked = workspace.index, workspace.fight.turn, 0.0
        turn.first_move, turn.chance = workspace.decisions, learner.chance
    if is_new or learner.chance - learner.mean_chance > turn.best_chance - turn.mean_chance:
        turn.key_move = workspace.decisions
        turn.best_chance, turn.mean_chance = learner.chance, learner.mean_chance


def takes_test_move(workspace: Workspace) -> bool:
    """Whether the decision that has just been logged is the one to make at random."""
    learner, log = workspace.learner, workspace.turn_log
    stake = max(0.0, learner.chance - learner.mean_chance)
    draw = quick_fraction(workspace.bot_key, -1 - workspace.decisions)
    if draw * ALWAYS_TESTED * ALWAYS_TESTED >= stake * stake:
        return False
    log.has_test_move_left = 0
    log.turns[log.size - 1].risked = stake
    return True


def copy_features(source: Features, target: Features, count: int) -> None:
    for at in range(count):
        target.values[at] = source.values[at]


def log_forced_move(workspace: Workspace, network: list[Row]) -> None:
    """The accumulator is put back afterwards, since its rounding can decide a later tie."""
    if not is_new_turn(workspace):
        return
    learner = workspace.learner
    count = learner.feature_map.feature_count
    copy_row(learner.accumulator, learner.saved_accumulator)
    for position in range(POSITIONS):
        copy_features(learner.accumulated[position], learner.saved_features[position], count)
    evaluate_moves(workspace, workspace.fight, workspace.choices, network)
    log_decision(workspace)
    copy_row(learner.saved_accumulator, learner.accumulator)
    for position in range(POSITIONS):
        copy_features(learner.saved_features[position], learner.accumulated[position], count)
