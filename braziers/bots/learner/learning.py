"""Learning from a fight by TD(λ): each move's rating is drawn toward those that followed it."""

from math import inf

from braziers.bots.learner.network import correct
from braziers.bots.learner.sight import add_change
from braziers.bots.learner.values import final_chance, final_margin, look, rate_all, start_afresh
from braziers.bots.random import quick_word
from braziers.compiler.hooks import rolls_dice
from braziers.compiler.legal_moves import BITS, unpack
from braziers.compiler.mind import TRAIL, Mind, Row
from braziers.compiler.workspace import Workspace
from braziers.core.fight import is_over
from braziers.core.streams import WORD_BITS, below

CARRY = 0.6
"""λ: the share of a later move's target that is handed back, in place of its rating."""
SHUNNING, SHUNNING_WITH_NEW_MOVES = 0.5, 2.5
"""How often it starts doing without a kind of move, against how often it makes any move."""
LONGEST_SHUNNING = 12
KIND = (1 << 2 * BITS) - 1
"""Of a packed move: its verb and its first argument, such as a card or a house rule."""


def learn(mind: Mind, chance: float, margin: float, network: list[Row]) -> None:
    """From the trail, given what it led to."""
    for at in range(mind.steps - 1, -1, -1):
        step = mind.trail[at]
        correct(mind, step.terms, chance, margin, network)
        carry = 0.0 if step.strayed else CARRY
        chance = carry * chance + (1 - carry) * step.best_chance
        margin = carry * margin + (1 - carry) * max(-1.0, min(1.0, step.best_margin))
    mind.steps = 0
    start_afresh(mind, network)


def remember(workspace: Workspace, move: int, strayed: bool) -> None:
    mind = workspace.mind
    step, senses = mind.trail[mind.steps], mind.senses
    step.best_chance, step.best_margin, step.strayed = mind.chance, mind.margin, strayed
    step.terms.size = 0
    look(workspace, move)
    for half in range(2):
        sight = mind.unsettled if half else mind.settled
        for at in range(senses.readings):
            if sight.readings[at]:
                add_change(
                    step.terms, senses, half * senses.rows_a_sight, at, 0, sight.readings[at]
                )
    mind.steps += 1


def explore(workspace: Workspace, best: int) -> int:
    """Now and then it makes any move, or does without its best kind of move for some turns.

    Single slips would never find a reward that takes turns of saving.
    """
    mind, fight, choices = workspace.mind, workspace.fight, workspace.choices
    whim = quick_word(workspace.bot_key, 2 * workspace.decisions) / (1 << WORD_BITS)
    word = quick_word(workspace.bot_key, 2 * workspace.decisions + 1)
    if workspace.decisions == 0:
        mind.shunned_until = 0
    if whim < mind.curiosity:
        return below(word, choices.size)
    move = choices.packed[best]
    goes_on = rolls_dice(unpack(move).verb) or move == mind.senses.passes[fight.phase]
    shunning = SHUNNING_WITH_NEW_MOVES if fight.content.program.move_count else SHUNNING
    if whim < (1 + shunning) * mind.curiosity and fight.turn >= mind.shunned_until and not goes_on:
        mind.shunned = move & KIND
        mind.shunned_until = fight.turn + 1 + below(word, LONGEST_SHUNNING)
    if fight.turn >= mind.shunned_until:
        return best
    chosen, highest = best, -inf
    for index in range(choices.size):
        is_open = choices.packed[index] & KIND != mind.shunned
        if is_open and workspace.worths[index] > highest:
            chosen, highest = index, workspace.worths[index]
    return chosen


def choose_and_learn(workspace: Workspace, network: list[Row]) -> int:
    """The fight loop also calls this when a fight is over."""
    mind, fight, choices = workspace.mind, workspace.fight, workspace.choices
    if is_over(fight):
        learn(mind, final_chance(fight), final_margin(fight), network)
        return 0
    best = rate_all(workspace, fight, choices, network)
    if mind.steps == TRAIL:
        chance, margin = mind.chance, mind.margin
        learn(mind, chance, margin, network)
        mind.chance, mind.margin = chance, margin
    chosen = explore(workspace, best)
    remember(workspace, choices.packed[chosen], chosen != best)
    return choices.packed[chosen]
