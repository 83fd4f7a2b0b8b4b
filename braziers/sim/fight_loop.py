"""The loop that plays fights and adds them up, and the bots that need no search."""

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias

from numba import types

from braziers.compiler.bins import bin_of
from braziers.compiler.columns import (
    CELL_BITS,
    DECISIONS,
    ENEMY_HP,
    FIRST_COUNTER,
    IDLE_TURNS,
    MAX_CELL,
    OUTCOME,
    PLAYER_HP,
    TURNS,
)
from braziers.compiler.hooks import (
    COLUMNS,
    COUNTERS,
    MEASURES,
    MILESTONES,
    begin,
    play,
    read_gauges,
    rolls_dice,
    score,
)
from braziers.compiler.legal_moves import list_choices, unpack
from braziers.compiler.seeds import fight_keys
from braziers.compiler.workspace import Menu, Tallied, Workspace
from braziers.core.dice import NO_ROLL, next_roll
from braziers.core.fight import Fight, Phase, Pile, is_over
from braziers.core.rule import rule
from braziers.core.streams import Stream, below, random_words
from braziers.limits import MAX_MOVES

Desks: TypeAlias = Annotated[Any, lambda bridge: bridge.type_of(Workspace)[::1]]
Rows: TypeAlias = Annotated[Any, lambda bridge: types.int32[:, ::1]]
Grid: TypeAlias = Annotated[Any, lambda bridge: types.int64[:, ::1]]
Cube: TypeAlias = Annotated[Any, lambda bridge: types.int64[:, :, ::1]]
Chooser: TypeAlias = Annotated[
    Callable[[Desks], int], lambda bridge: types.FunctionType(types.int64(bridge.type_of(Desks)))
]
"""Given a workspace with the menu listed, it returns one of the menu's moves."""


@rule
def copy_pile(source: Pile, target: Pile) -> None:
    target.size = source.size
    for index in range(source.size):
        target.cards[index] = source.cards[index]


@rule
def copy_fight(source: Tallied, target: Tallied) -> None:
    """Everything that a move can change. The target already holds the same design."""
    for index in range(len(source.scalars)):
        target.scalars[index] = source.scalars[index]
    copy_pile(source.hand, target.hand)
    copy_pile(source.draw_pile, target.draw_pile)
    copy_pile(source.discard_pile, target.discard_pile)
    copy_pile(source.exhausted, target.exhausted)


@rule
def make(fight: Fight, move: int) -> None:
    action = unpack(move)
    play(fight, action, next_roll(fight) if rolls_dice(action.verb) else NO_ROLL)


@rule
def best_scored(fight: Fight, menu: Menu) -> int:
    if menu.size == 1:
        return menu.moves[0]
    best, highest = 0, 0.0
    for index in range(menu.size):
        rating = score(fight, unpack(menu.moves[index]))
        if index == 0 or rating > highest:
            best, highest = index, rating
    return menu.moves[best]


def choose_greedily(desks: Desks) -> int:
    workspace: Workspace = desks[0]
    return best_scored(workspace.fight, workspace.menu)


def choose_at_random(desks: Desks) -> int:
    workspace: Workspace = desks[0]
    if workspace.menu.size == 1:
        return workspace.menu.moves[0]
    word, _ = random_words(workspace.bot_key, Stream.BOT, workspace.decisions, 0)
    return workspace.menu.moves[below(word, workspace.menu.size)]


def follow_script(desks: Desks) -> int:
    workspace: Workspace = desks[0]
    return workspace.script[workspace.decisions]


@rule
def close_row(fight: Tallied, decisions: int) -> None:
    row = fight.tally.row
    row[OUTCOME], row[TURNS], row[DECISIONS] = fight.phase - Phase.WON, fight.turn, decisions
    row[PLAYER_HP], row[ENEMY_HP] = fight.player.hp, fight.enemy.hp
    row[IDLE_TURNS] += fight.turn
    read_gauges(fight, fight.turn)


@rule
def add_turns(fight: Tallied, spread: Cube, turn_sums: Grid) -> None:
    for turn in range(fight.turn + 1):
        measures = fight.tally.turns[turn].measures
        for measure in range(MEASURES):
            value = measures[measure]
            spread[turn, bin_of(value), measure] += 1
            turn_sums[turn, measure] += value
        for counter in range(COUNTERS):
            fight.tally.row[FIRST_COUNTER + counter] += measures[counter]
            measures[counter] = 0


@rule
def add_row(fight: Tallied, rows: Rows, at: int, moments: Grid, ends: Grid, finals: Grid) -> None:
    row = fight.tally.row
    ends[fight.turn, MILESTONES + row[OUTCOME]] += 1
    for milestone in range(MILESTONES):
        ends[row[COLUMNS - MILESTONES + milestone], milestone] += 1
    finals[bin_of(fight.player.hp), 0] += 1
    finals[bin_of(fight.enemy.hp), 1] += 1
    for column in range(COLUMNS):
        value = min(row[column], MAX_CELL)
        row[column] = 0
        rows[at, column] = value
        moments[0, column] += value
        moments[1, column] += value * value >> CELL_BITS
        moments[2, column] += value * value & MAX_CELL
    fight.tally.active_turn = 0


def play_fights(
    desks: Desks,
    choose: Chooser,
    first: int,
    rows: Rows,
    moments: Grid,
    ends: Grid,
    finals: Grid,
    turn_sums: Grid,
    spread: Cube,
) -> None:
    """Play one fight for each row. The other arrays are those of `Totals`."""
    workspace: Workspace = desks[0]
    fight = workspace.fight
    for at in range(len(rows)):
        workspace.index, workspace.decisions = first + at, 0
        seed, workspace.bot_key = fight_keys(workspace.seed, workspace.index)
        copy_fight(workspace.unopened, fight)
        begin(fight, seed)
        while not is_over(fight):
            list_choices(fight, workspace.menu, workspace.forbidden)
            move = choose(desks)
            if workspace.halt:
                return
            if workspace.decisions < MAX_MOVES:
                workspace.script[workspace.decisions] = move
            workspace.decisions += 1
            make(fight, move)
        close_row(fight, workspace.decisions)
        add_turns(fight, spread, turn_sums)
        add_row(fight, rows, at, moments, ends, finals)
