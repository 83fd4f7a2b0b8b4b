"""TD(λ) in its forward view: each afterstate's estimates are moved toward its λ-return.

The return is cut at an exploratory move, as in Watkins's Q(λ).
"""

from braziers.bots.learner.evaluation import (
    evaluate_moves,
    final_chance,
    final_margin,
    read_afterstate,
    reset_accumulator,
)
from braziers.bots.learner.exploration import explore
from braziers.bots.learner.features import MID_TURN, POSITIONS, encode_change
from braziers.bots.learner.network import gradient_step
from braziers.bots.learner_state import MAX_TRAJECTORY, LearnerState, Row
from braziers.bots.workspace import Workspace
from braziers.core.dice import next_roll
from braziers.core.fight import is_over

LAMBDA = 0.6


def learn(learner: LearnerState, chance: float, margin: float, network: list[Row]) -> None:
    """Update the weights from the trajectory, given what it led to, and then empty it."""
    for at in range(learner.trajectory_size - 1, -1, -1):
        sample = learner.trajectory[at]
        gradient_step(learner, sample.inputs, chance, margin, network)
        decay = 0.0 if sample.is_exploratory else LAMBDA
        chance = decay * chance + (1 - decay) * sample.best_chance
        margin = decay * margin + (1 - decay) * max(-1.0, min(1.0, sample.best_margin))
    learner.trajectory_size = 0
    reset_accumulator(learner, network)


def add_to_trajectory(workspace: Workspace, move: int, is_exploratory: bool) -> None:
    """The choices have just been evaluated. `move` has been chosen, so its roll is no secret."""
    learner = workspace.learner
    sample, feature_map = learner.trajectory[learner.trajectory_size], learner.feature_map
    sample.best_chance, sample.best_margin = learner.chance, learner.margin
    sample.is_exploratory = is_exploratory
    sample.inputs.size = 0
    read_afterstate(workspace, move, next_roll(workspace.fight))
    for position in range(POSITIONS):
        features = learner.mid_turn if position == MID_TURN else learner.afterstate
        offset = position * feature_map.rows_per_position
        for at in range(feature_map.feature_count):
            if features.values[at]:
                encode_change(sample.inputs, feature_map, offset, at, 0, features.values[at])
    learner.trajectory_size += 1


def choose_and_learn(workspace: Workspace, network: list[Row]) -> int:
    """The fight loop also calls this when a fight is over."""
    learner, fight, choices = workspace.learner, workspace.fight, workspace.choices
    if is_over(fight):
        learn(learner, final_chance(fight), final_margin(fight), network)
        return 0
    best = evaluate_moves(workspace, fight, choices, network)
    if learner.trajectory_size == MAX_TRAJECTORY:
        chance, margin = learner.chance, learner.margin  # Learning overwrites them.
        learn(learner, chance, margin, network)
        learner.chance, learner.margin = chance, margin
    chosen = explore(workspace, best)
    add_to_trajectory(workspace, choices.packed[chosen], chosen != best)
    return choices.packed[chosen]
