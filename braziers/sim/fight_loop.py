"""The compiled loop that plays fights and adds them up."""

import numpy as np

from braziers.bots.hiding import guess
from braziers.bots.learner_state import Row
from braziers.bots.random import any_move
from braziers.bots.workspace import Chooser, Workspace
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
from braziers.compiler.fights import copy_fight, make_move
from braziers.compiler.hooks import COLUMNS, COUNTERS, MEASURES, MILESTONES, begin, read_gauges
from braziers.compiler.kernel_types import CompiledFight, Cube, Grid, Rows
from braziers.compiler.legal_moves import list_choices
from braziers.core.fight import Phase, is_over
from braziers.core.streams import Stream, random_key
from braziers.limits import MAX_MOVES
from braziers.sim.bins import bin_of


def fight_keys(seed: int, index: int) -> tuple[int, int]:
    """A fight's own seed and its bot's key. Neither depends on the design or the bot."""
    return random_key(seed, Stream.FIGHT, index), random_key(seed, Stream.BOT, index)


def close_row(fight: CompiledFight, decisions: int) -> None:
    row = fight.tally.row
    row[OUTCOME] = fight.phase - Phase.WON
    row[TURNS], row[DECISIONS] = fight.turn, decisions
    row[PLAYER_HP], row[ENEMY_HP] = fight.player.hp, fight.enemy.hp
    row[IDLE_TURNS] += fight.turn  # Each turn in which a card acted has already taken 1 off.
    read_gauges(fight, fight.turn)


def add_turns(fight: CompiledFight, spread: Cube, turn_sums: Grid) -> None:
    for turn in range(fight.turn + 1):
        measures = fight.tally.turns[turn].measures
        for measure in range(MEASURES):
            value = measures[measure]
            spread[np.uint64(turn), np.uint64(bin_of(value)), measure] += 1
            turn_sums[turn, measure] += value
        for counter in range(COUNTERS):
            fight.tally.row[FIRST_COUNTER + counter] += measures[counter]
            measures[counter] = 0


def add_row(
    fight: CompiledFight, rows: Rows, at: int, moments: Grid, ends: Grid, finals: Grid
) -> None:
    row = fight.tally.row
    ends[fight.turn, MILESTONES + row[OUTCOME]] += 1
    for milestone in range(MILESTONES):
        ends[row[COLUMNS - MILESTONES + milestone], milestone] += 1
    finals[bin_of(fight.player.hp), 0] += 1
    finals[bin_of(fight.enemy.hp), 1] += 1
    for column in range(rows.shape[1]):
        value = min(row[column], MAX_CELL)
        row[column] = 0
        rows[at, column] = value
        moments[0, column] += value
        moments[1, column] += (value * value) >> CELL_BITS
        moments[2, column] += (value * value) & MAX_CELL
    fight.tally.active_turn = 0


def play_fights(
    workspaces: list[Workspace],
    choose: Chooser,
    networks: list[Row],
    first: int,
    rows: Rows,
    moments: Grid,
    ends: Grid,
    finals: Grid,
    turn_sums: Grid,
    spread: Cube,
) -> None:
    """Play one fight for each row. The other arrays are those of `Totals`."""
    workspace = workspaces[0]
    fight = workspace.fight
    for at in range(len(rows)):
        workspace.index, workspace.decisions = first + at, 0
        seed, workspace.bot_key = fight_keys(workspace.seed, workspace.index)
        if workspace.keeps_dice:
            copy_fight(workspace.known, fight)
        elif workspace.starts_from_known:
            guess(workspace.known, fight, seed)
        else:
            copy_fight(workspace.unopened, fight)
            begin(fight, seed)
        while not is_over(fight):
            list_choices(fight, workspace.choices, workspace.forbidden)
            if workspace.plays_at_random:
                move = any_move(workspace)
            elif workspace.decisions < workspace.given_moves:
                move = workspace.script[0]
            else:
                move = choose(workspaces, networks)
            if workspace.halt:
                return
            if workspace.decisions < MAX_MOVES:
                workspace.script[workspace.decisions] = move
            workspace.decisions += 1
            make_move(fight, move)
        if workspace.learner.learning_rate > 0:  # The learner learns from how the fight ended.
            choose(workspaces, networks)
        close_row(fight, workspace.decisions)
        add_turns(fight, spread, turn_sums)
        add_row(fight, rows, at, moments, ends, finals)
