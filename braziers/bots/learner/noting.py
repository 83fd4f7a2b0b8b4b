"""Noting the win chance turn by turn, from the ratings that choosing a move makes anyway."""

from braziers.bots.learner.network import copy_row
from braziers.bots.learner.values import rate_all
from braziers.bots.random import quick_word
from braziers.compiler.mind import Row, Sight
from braziers.compiler.workspace import Workspace
from braziers.core.streams import WORD_BITS

ALWAYS_TRIED = 0.2
"""A decision with this much at stake is sure to be tested. One with half as much, 1 time in 4."""


def is_new_turn(workspace: Workspace) -> bool:
    notes = workspace.notes
    if notes.size == 0:
        return True
    last = notes.turns[notes.size - 1]
    return last.fight != workspace.index or last.turn != workspace.fight.turn


def note(workspace: Workspace) -> None:
    """The choices have just been rated."""
    mind, notes = workspace.mind, workspace.notes
    is_new = is_new_turn(workspace)
    if workspace.decisions == 0:
        notes.may_stray = notes.strays
    notes.size += is_new
    noted = notes.turns[notes.size - 1]
    if is_new:
        noted.fight, noted.turn, noted.risked = workspace.index, workspace.fight.turn, 0.0
        noted.first_move, noted.chance = workspace.decisions, mind.chance
    if is_new or mind.chance - mind.mean_chance > noted.best - noted.at_random:
        noted.key_move = workspace.decisions
        noted.best, noted.at_random = mind.chance, mind.mean_chance


def strays_now(workspace: Workspace) -> bool:
    """Whether to make the move that has just been noted at random."""
    mind, notes = workspace.mind, workspace.notes
    stake = max(0.0, mind.chance - mind.mean_chance)
    whim = quick_word(workspace.bot_key, -1 - workspace.decisions) / (1 << WORD_BITS)
    if whim * ALWAYS_TRIED * ALWAYS_TRIED >= stake * stake:
        return False
    notes.may_stray, notes.turns[notes.size - 1].risked = 0, stake
    return True


def copy_sight(source: Sight, target: Sight, readings: int) -> None:
    for at in range(readings):
        target.readings[at] = source.readings[at]


def note_forced_move(workspace: Workspace, network: list[Row]) -> None:
    """The running sums are put back after it, since their rounding can decide a later tie."""
    if not is_new_turn(workspace):
        return
    mind = workspace.mind
    copy_row(mind.total, mind.kept_total)
    for half in range(2):
        copy_sight(mind.held[half], mind.kept[half], mind.senses.readings)
    rate_all(workspace, workspace.fight, workspace.choices, network)
    note(workspace)
    copy_row(mind.kept_total, mind.total)
    for half in range(2):
        copy_sight(mind.kept[half], mind.held[half], mind.senses.readings)
