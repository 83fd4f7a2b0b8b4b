"""What each legal move is worth: the rules make it on a copy, and the network rates the result.

A result that comes after the roll is also played on to the turn's end, since the dice then leave
nothing to chance. A roll is not made: it is rated as a mark on the position before it.
"""

from math import inf

from braziers.bots.learner.network import BIAS, add_rows, copy_row, judge
from braziers.bots.learner.sight import add_change, clear, read
from braziers.compiler.fights import copy_fight
from braziers.compiler.hooks import play, rolls_dice
from braziers.compiler.legal_moves import count_bits, unpack
from braziers.compiler.mind import UNSEEN, Mind, Row, Sight
from braziers.compiler.workspace import MoveList, Tallied, Workspace
from braziers.core.dice import NO_ROLL
from braziers.core.elements import BLANK, SLOTS
from braziers.core.fight import Fight, Phase, Pile, is_over
from braziers.limits import MOST_ROLLS

IN_A_WORD = 48
MARGIN_WORTH = 0.5
"""Against a win chance of 1. It tells moves apart when nearly all of them win, or lose."""


def final_chance(fight: Fight) -> float:
    return 1.0 if fight.phase == Phase.WON else 0.0


def final_margin(fight: Fight) -> float:
    yours = fight.player.hp / max(1, fight.rules.player_hp, fight.player.hp)
    return yours - fight.enemy.hp / max(fight.content.enemy_hp, fight.enemy.hp)


def worth(mind: Mind) -> float:
    return mind.chance + MARGIN_WORTH * mind.margin


def turn_face_down(pile: Pile, mind: Mind) -> None:
    for index in range(pile.size):
        mind.face_down[pile.cards[index]] += 1
        pile.cards[index] = UNSEEN


def blindfold(fight: Tallied, blind: Tallied, mind: Mind) -> None:
    """A copy without the keys, in which any card drawn is just one more card."""
    copy_fight(fight, blind)
    blind.dice_key = blind.shuffle_key = blind.shuffles = 0
    blind.stacked = True
    for card in range(mind.senses.kinds):
        mind.face_down[card] = 0
    turn_face_down(blind.draw_pile, mind)
    turn_face_down(blind.discard_pile, mind)


def start_afresh(mind: Mind, network: list[Row]) -> None:
    """Sums are kept by differences, so without this their rounding would hang on earlier fights."""
    copy_row(network[BIAS], mind.total)
    clear(mind.held[0], 0, mind.senses.readings)
    clear(mind.held[1], 0, mind.senses.readings)


def take_in(mind: Mind, sight: Sight, half: int) -> None:
    """Few readings change, so those that do are first found as the bits of a word, in vectors."""
    held, offset = mind.held[half].readings, half * mind.senses.rows_a_sight
    for first in range(0, mind.senses.readings, IN_A_WORD):
        changed = 0
        for at in range(min(IN_A_WORD, mind.senses.readings - first)):
            changed |= (sight.readings[first + at] != held[first + at]) << at
        while changed:
            at = first + count_bits((changed & -changed) - 1)
            changed &= changed - 1
            add_change(mind.terms, mind.senses, offset, at, held[at], sight.readings[at])
            held[at] = sight.readings[at]


def is_unsettled(fight: Fight) -> bool:
    return fight.phase == Phase.ROLLED or fight.phase == Phase.CHOOSING


def look(workspace: Workspace, move: int) -> None:
    """Fill both sights for a move from `blind`, and leave its result in `trial`."""
    mind, trial, action = workspace.mind, workspace.trial, unpack(move)
    copy_fight(workspace.blind, trial)
    roll, plays = 0, 0
    if rolls_dice(action.verb):
        roll = 1 + action.first + SLOTS * (trial.rolls > 0)
    else:
        while plays == 0 or is_unsettled(trial):
            if plays == 1:
                read(trial, mind, 0, mind.unsettled)
            play(trial, unpack(mind.senses.passes[trial.phase] if plays else move), NO_ROLL)
            plays += 1
    if plays < 2:
        clear(mind.unsettled, 0, mind.senses.readings)
    trial.number = trial.element = BLANK
    read(trial, mind, roll, mind.settled)


def rate(workspace: Workspace, move: int, network: list[Row]) -> int:
    """Set the mind's `chance` and `margin`. It gives 2 for a win, and 1 if passing then wins."""
    mind, trial = workspace.mind, workspace.trial
    look(workspace, move)
    is_open = mind.unsettled.readings[0] > 0
    is_won = trial.phase == Phase.WON
    if is_won or (is_over(trial) and not is_open):
        mind.chance, mind.margin = final_chance(trial), final_margin(trial)
        return is_won * (2 - is_open)
    mind.terms.size = 0
    take_in(mind, mind.settled, 0)
    if is_open or mind.held[1].readings[0] > 0:
        take_in(mind, mind.unsettled, 1)
    add_rows(mind.total, mind.terms, network)
    judge(mind, network)
    return 0


def rate_all(workspace: Workspace, fight: Tallied, choices: MoveList, network: list[Row]) -> int:
    """Fill `worths`, leave the best move's chance and margin in the mind, and give its place.

    A sure win is the best move, whatever the network hopes of another.
    """
    mind = workspace.mind
    blindfold(fight, workspace.blind, mind)
    best, surest, chance, margin, highest, chances = 0, -1, 0.0, 0.0, -inf, 0.0
    is_tired = fight.content.has_text and fight.rolls >= MOST_ROLLS
    for index in range(choices.size):
        move = choices.packed[index]
        sureness = rate(workspace, move, network)
        chances += mind.chance
        is_barred = is_tired and rolls_dice(unpack(move).verb)
        workspace.worths[index] = -inf if is_barred else worth(mind)
        highest = max(highest, workspace.worths[index])
        is_higher = workspace.worths[index] > workspace.worths[best]
        if sureness > surest or (sureness == surest and is_higher):
            best, surest, chance, margin = index, sureness, mind.chance, mind.margin
    workspace.worths[best] = highest
    mind.chance, mind.margin, mind.mean_chance = chance, margin, chances / choices.size
    return best
