"""The value of each legal move: the rules make it on a copy, and the network rates the afterstate.

A move that comes after the roll is also played on to the turn's end, since the dice then leave
nothing to chance. A roll is not made: it is a feature of the position before it. A new move
that rerolls has no such feature, so it is made with each result.
"""

from math import inf

from braziers.bots.learner.features import (
    AFTERSTATE,
    MID_TURN,
    clear,
    encode_change,
    is_blank,
    read_features,
)
from braziers.bots.learner.network import BIAS, accumulate, copy_row, forward
from braziers.bots.learner_state import Features, LearnerState, Row
from braziers.bots.workspace import Workspace
from braziers.compiler.fights import copy_fight
from braziers.compiler.hooks import dice_of_new_move, play, rolls_dice
from braziers.compiler.kernel_types import CompiledFight, MoveList
from braziers.compiler.legal_moves import lowest_bit, unpack
from braziers.core.cards import turn_face_down
from braziers.core.dice import Roll
from braziers.core.elements import BLANK, ELEMENT_DIE, NUMBER_DIE, SLOTS
from braziers.core.fight import Fight, Phase, Pile, is_over
from braziers.core.rule import has_bit
from braziers.core.settings import Die
from braziers.limits import MOST_ROLLS

FACES = SLOTS + 1
FEATURES_PER_WORD = 48
MARGIN_WEIGHT = 0.15
"""Against a win chance of 1. It tells moves apart when nearly all of them win, or lose.

At 0.5, it gave up several points of win rate for HP in short fights.
"""
NO_SURE_WIN, WINS_THIS_TURN, WINS_AT_ONCE = range(3)


def final_chance(fight: Fight) -> float:
    return 1.0 if fight.phase == Phase.WON else 0.0


def final_margin(fight: Fight) -> float:
    """The share of your HP that is left, less the enemy's share."""
    yours = fight.player.hp / max(1, fight.rules.player_hp, fight.player.hp)
    return yours - fight.enemy.hp / max(fight.content.enemy_hp, fight.enemy.hp)


def value_of(learner: LearnerState) -> float:
    return learner.chance + MARGIN_WEIGHT * learner.margin


def mask_pile(pile: Pile, learner: LearnerState) -> None:
    for index in range(pile.size):
        learner.face_down[pile.cards[index]] += 1
    turn_face_down(pile)


def mask_hidden(fight: CompiledFight, masked: CompiledFight, learner: LearnerState) -> None:
    """Make a copy without the random keys, in which any card drawn is just one more card."""
    copy_fight(fight, masked)
    masked.dice_key = masked.shuffle_key = masked.shuffles = 0
    masked.stacked = True
    for card in range(learner.feature_map.card_count):
        learner.face_down[card] = 0
    mask_pile(masked.draw_pile, learner)
    if fight.content.has_advanced_text:  # It can read the discard pile.
        masked.memory.is_blind = True
    else:
        mask_pile(masked.discard_pile, learner)


def reset_accumulator(learner: LearnerState, network: list[Row]) -> None:
    """It is updated by differences, so without this its rounding would depend on earlier fights."""
    copy_row(network[BIAS], learner.accumulator)
    clear(learner.accumulated[AFTERSTATE], 0, learner.feature_map.feature_count)
    clear(learner.accumulated[MID_TURN], 0, learner.feature_map.feature_count)


def encode_changes(learner: LearnerState, features: Features, position: int) -> None:
    """Add to `inputs` whatever differs from the features that are in the accumulator.

    Few differ, so they are first found as the bits of a word, by a loop that vectorises.
    """
    feature_map, old, new = (
        learner.feature_map,
        learner.accumulated[position].values,
        features.values,
    )
    offset = position * feature_map.rows_per_position
    for first in range(0, feature_map.feature_count, FEATURES_PER_WORD):
        changed = 0
        for at in range(min(FEATURES_PER_WORD, feature_map.feature_count - first)):
            changed |= (new[first + at] != old[first + at]) << at
        while changed:
            at = first + lowest_bit(changed)
            changed &= changed - 1
            encode_change(learner.inputs, feature_map, offset, at, old[at], new[at])
            old[at] = new[at]


def is_mid_turn(fight: Fight) -> bool:
    return fight.phase == Phase.ROLLED or fight.phase == Phase.CHOOSING


def read_afterstate(workspace: Workspace, move: int, dice: Roll) -> None:
    """Make a move from `masked` in `trial`, and read `afterstate` and `mid_turn`.

    Only a new move that rerolls uses the `dice`.
    """
    learner, trial, action = workspace.learner, workspace.trial, unpack(move)
    copy_fight(workspace.masked, trial)
    roll, plays = 0, 0
    if rolls_dice(action.verb):
        roll = 1 + action.first
        if trial.rolls > 0:
            roll += SLOTS
    else:
        # The move and the passes share one call to `play`, so that the rules are inlined once.
        while plays == 0 or is_mid_turn(trial):
            if plays == 1:
                read_features(trial, learner, 0, learner.mid_turn)
            played = learner.feature_map.passing_verbs[trial.phase] if plays else move
            play(trial, unpack(played), dice)
            plays += 1
    if plays < 2:
        clear(learner.mid_turn, 0, learner.feature_map.feature_count)
    trial.number = trial.element = BLANK
    read_features(trial, learner, roll, learner.afterstate)


def evaluate(workspace: Workspace, move: int, dice: Roll, network: list[Row]) -> int:
    """Set the learner's `chance` and `margin` for a move, and say how soon it surely wins."""
    learner, trial = workspace.learner, workspace.trial
    read_afterstate(workspace, move, dice)
    has_passed = not is_blank(learner.mid_turn)
    is_won = trial.phase == Phase.WON
    if is_won or (is_over(trial) and not has_passed):
        learner.chance, learner.margin = final_chance(trial), final_margin(trial)
        if not is_won:
            return NO_SURE_WIN
        return WINS_THIS_TURN if has_passed else WINS_AT_ONCE
    learner.inputs.size = 0
    encode_changes(learner, learner.afterstate, AFTERSTATE)
    if has_passed or not is_blank(learner.accumulated[MID_TURN]):
        encode_changes(learner, learner.mid_turn, MID_TURN)
    accumulate(learner.accumulator, learner.inputs, network)
    forward(learner, network)
    return NO_SURE_WIN


def chance_of(die: Die, face: int, is_rolled: bool) -> float:
    """A die that is not rolled is handed a blank, which the rules ignore."""
    if is_rolled:
        return die.ways[face - BLANK] / die.sides
    return 1.0 if face == BLANK else 0.0


def evaluate_over_rolls(workspace: Workspace, move: int, network: list[Row]) -> int:
    """As `evaluate`. For a new move that rerolls, it is the mean over the dice's faces."""
    learner, rules = workspace.learner, workspace.masked.rules
    rolled = dice_of_new_move(workspace.masked, unpack(move))
    chance, margin, sureness = 0.0, 0.0, NO_SURE_WIN
    for result in range(FACES * FACES if rolled else 1):
        number, element, share = BLANK + result // FACES, BLANK + result % FACES, 1.0
        if rolled:
            share *= chance_of(rules.number_die, number, has_bit(rolled, NUMBER_DIE))
            share *= chance_of(rules.element_die, element, has_bit(rolled, ELEMENT_DIE))
        if share > 0:
            sureness = evaluate(workspace, move, Roll(number, element), network)
            chance += share * learner.chance
            margin += share * learner.margin
    learner.chance, learner.margin = chance, margin
    return NO_SURE_WIN if rolled else sureness


def evaluate_moves(
    workspace: Workspace, fight: CompiledFight, choices: MoveList, network: list[Row]
) -> int:
    """Fill `move_values`, and give the best move's index. The learner is left with its estimates.

    A sure win is the best move, whatever the network hopes of another.
    """
    learner, values = workspace.learner, workspace.move_values
    mask_hidden(fight, workspace.masked, learner)
    best, best_sureness, best_chance, best_margin = 0, -1, 0.0, 0.0
    highest, chance_total = -inf, 0.0
    is_out_of_rolls = fight.rolls >= MOST_ROLLS
    for index in range(choices.size):
        move = choices.packed[index]
        sureness = evaluate_over_rolls(workspace, move, network)
        chance_total += learner.chance
        is_barred = is_out_of_rolls and rolls_dice(unpack(move).verb)
        values[index] = -inf if is_barred else value_of(learner)
        highest = max(highest, values[index])
        is_higher = values[index] > values[best]
        if sureness > best_sureness or (sureness == best_sureness and is_higher):
            best, best_sureness = index, sureness
            best_chance, best_margin = learner.chance, learner.margin
    values[best] = highest
    learner.chance, learner.margin = best_chance, best_margin
    learner.mean_chance = chance_total / choices.size
    return best
