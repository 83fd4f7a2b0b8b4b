"""TD(λ) in its forward view: each afterstate's estimates are moved toward its λ-return.

The return is cut at an exploratory move, as in Watkins's Q(λ). Much of each roll's luck is taken
out of it, by trying other rolls as well. That leaves its mean alone.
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
from braziers.bots.random import quick_word
from braziers.bots.workspace import Workspace
from braziers.compiler.fights import copy_fight
from braziers.compiler.hooks import play, rolls_dice
from braziers.compiler.legal_moves import list_choices, unpack
from braziers.core.dice import Roll, next_roll
from braziers.core.fight import is_over
from braziers.core.streams import WORD_BITS

LAMBDA = 0.7
OTHER_ROLLS = 2
LUCK_SHARE = OTHER_ROLLS / (OTHER_ROLLS + 1)
OPENING_MARGIN_WEIGHT = 0.5
"""It is large, so that progress shows before there are any wins."""


def bounded(margin: float) -> float:
    return max(-1.0, min(1.0, margin))


def learn(learner: LearnerState, chance: float, margin: float, network: list[Row]) -> None:
    """Update the weights from the trajectory, given what it led to, and then empty it."""
    next_chance, next_margin = chance, margin
    for at in range(learner.trajectory_size - 1, -1, -1):
        sample = learner.trajectory[at]
        if sample.is_roll:
            chance -= LUCK_SHARE * (next_chance - sample.usual_chance)
            margin -= LUCK_SHARE * (next_margin - sample.usual_margin)
        gradient_step(learner, sample.inputs, chance, margin, network)
        decay = 0.0 if sample.is_exploratory else LAMBDA
        next_chance, next_margin = sample.best_chance, bounded(sample.best_margin)
        chance = decay * chance + (1 - decay) * next_chance
        margin = decay * margin + (1 - decay) * next_margin
    learner.trajectory_size = 0
    reset_accumulator(learner, network)


def add_to_trajectory(workspace: Workspace, move: int, is_exploratory: bool) -> None:
    """The choices have just been evaluated. `move` has been chosen, so its roll is no secret."""
    learner = workspace.learner
    sample, feature_map = learner.trajectory[learner.trajectory_size], learner.feature_map
    sample.best_chance, sample.best_margin = learner.chance, learner.margin
    sample.is_exploratory, sample.is_roll = is_exploratory, rolls_dice(unpack(move).verb)
    sample.inputs.size = 0
    read_afterstate(workspace, move, next_roll(workspace.fight))
    for position in range(POSITIONS):
        features = learner.mid_turn if position == MID_TURN else learner.afterstate
        offset = position * feature_map.rows_per_position
        for at in range(feature_map.feature_count):
            if features.values[at]:
                encode_change(sample.inputs, feature_map, offset, at, 0, features.values[at])
    learner.trajectory_size += 1


def try_other_rolls(workspace: Workspace, move: int, network: list[Row]) -> None:
    """Rate some other results of the roll just chosen, each with other sides of both dice."""
    learner, world, rules = workspace.learner, workspace.world, workspace.fight.rules
    sample = learner.trajectory[learner.trajectory_size - 1]
    sample.usual_chance = sample.usual_margin = 0.0
    word = quick_word(workspace.bot_key, -1 - workspace.decisions)
    for step in range(OTHER_ROLLS):
        number = rules.number_die.faces[(word + step) % rules.number_die.sides]
        element = rules.element_die.faces[
            ((word >> WORD_BITS // 2) + step) % rules.element_die.sides
        ]
        copy_fight(workspace.fight, world)
        play(world, unpack(move), Roll(number, element))
        if is_over(world):
            learner.chance, learner.margin = final_chance(world), final_margin(world)
        else:
            list_choices(world, workspace.world_choices, workspace.forbidden)
            evaluate_moves(workspace, world, workspace.world_choices, network)
        sample.usual_chance += learner.chance / OTHER_ROLLS
        sample.usual_margin += bounded(learner.margin) / OTHER_ROLLS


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
    if workspace.decisions == 0:
        learner.opening_total += learner.chance + OPENING_MARGIN_WEIGHT * learner.margin
    move = choices.packed[explore(workspace, best)]
    add_to_trajectory(workspace, move, move != choices.packed[best])
    if rolls_dice(unpack(move).verb):
        try_other_rolls(workspace, move, network)
    return move
