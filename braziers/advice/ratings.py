"""The value, by each of the learner's trainings, of every legal move in a played fight.

The kernel here is small. It is handed the learner's own, and so rates exactly as that bot does.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from braziers.bots.bot import Bot
from braziers.bots.learner.network import Floats
from braziers.bots.learner_state import Row
from braziers.bots.workspace import Chooser, Workspace
from braziers.compiler.hooks import is_forbidden
from braziers.compiler.kernel_types import MAX_CHOICES, CompiledFight, Grid
from braziers.compiler.kernels import Source, kernels_for
from braziers.compiler.legal_moves import list_choices, unpack
from braziers.compiler.records import Integers, layout
from braziers.core.fight import Fight, Pile
from braziers.play.referee import Referee
from braziers.sim.job import TRAININGS, as_rows, chooser_of, workspace_for

Numbers: TypeAlias = Annotated[Any, "int64", 1]
Values: TypeAlias = Annotated[Any, "float32", 2]
POSITION, MOVE, USES = range(3)
POSITIONS_AT_A_TIME = 128
LEARNER = Bot("learner")


@cache
def scalar_fields(ruleset: str) -> tuple[str, ...]:
    names = layout(Fight, ruleset).names or ()
    return names[: names.index("text")]


def add_numbers(numbers: list[int], values: Iterable[Any]) -> None:
    for value in values:
        if isinstance(value, int):
            numbers.append(value)
        elif not isinstance(value, list):
            add_numbers(numbers, [getattr(value, name) for name in value.__dataclass_fields__])
        elif isinstance(value[0], int):
            numbers += value
        else:
            add_numbers(numbers, value)


def flattened(ruleset: str, fight: Fight) -> Integers:
    """All that a move can change, in the order that `read_position` takes it."""
    numbers: list[int] = []
    add_numbers(numbers, [getattr(fight, name) for name in scalar_fields(ruleset)])
    for pile in (fight.hand, fight.draw_pile, fight.discard_pile, fight.exhausted):
        numbers += [pile.size, *pile.listed()]
    if fight.content.has_text:
        add_numbers(numbers, [fight.text])
    if fight.content.has_advanced_text:
        lasting, picks = fight.lasting, fight.picks
        add_numbers(numbers, [fight.memory, lasting.size, picks.size, picks.made])
        for at in range(lasting.size):
            numbers += [lasting.which[at], lasting.first_turn[at]]
            numbers += [lasting.last_turn[at], lasting.copies[at]]
        for at in range(picks.size):
            numbers += [picks.instructions[at], picks.cards[at]]
    return np.array(numbers, np.int64)


def read_pile(numbers: Numbers, at: int, pile: Pile) -> int:
    pile.size = numbers[at]
    for index in range(pile.size):
        pile.cards[index] = numbers[at + 1 + index]
    end: int = at + 1 + pile.size
    return end


def read_advanced(numbers: Numbers, at: int, fight: CompiledFight) -> int:
    lasting, picks = fight.lasting, fight.picks
    for index in range(len(fight.memory_words)):
        fight.memory_words[index] = numbers[at + index]
    at += len(fight.memory_words)
    lasting.size, picks.size, picks.made = numbers[at], numbers[at + 1], numbers[at + 2]
    at += 3
    for index in range(lasting.size):
        lasting.which[index], lasting.first_turn[index] = numbers[at], numbers[at + 1]
        lasting.last_turn[index], lasting.copies[index] = numbers[at + 2], numbers[at + 3]
        at += 4
    for index in range(picks.size):
        picks.instructions[index], picks.cards[index] = numbers[at], numbers[at + 1]
        at += 2
    return at


def read_position(numbers: Numbers, at: int, fight: CompiledFight) -> int:
    """Gives the index at which the next position starts."""
    for index in range(len(fight.scalars)):
        fight.scalars[index] = numbers[at + index]
    at = read_pile(numbers, at + len(fight.scalars), fight.hand)
    at = read_pile(numbers, at, fight.draw_pile)
    at = read_pile(numbers, at, fight.discard_pile)
    at = read_pile(numbers, at, fight.exhausted)
    if fight.content.has_text:
        for index in range(len(fight.text_words)):
            fight.text_words[index] = numbers[at + index]
        at += len(fight.text_words)
    if fight.content.has_advanced_text:
        at = read_advanced(numbers, at, fight)
    return at


def rate_positions(
    workspaces: list[Workspace],
    choose: Chooser,
    networks: list[Row],
    numbers: Numbers,
    mechanics: int,
    moves: Grid,
    values: Values,
) -> int:
    """Write a row of `moves` and of `values` for each legal move, and give their number."""
    workspace = workspaces[0]
    fight, choices, rows = workspace.fight, workspace.choices, 0
    for training in range(TRAININGS):
        workspace.index = training
        at = position = rows = 0
        while at < len(numbers):
            at = read_position(numbers, at, fight)
            list_choices(fight, choices, workspace.forbidden)
            workspace.decisions, workspace.move_values[0] = position, 0
            choose(workspaces, networks)
            for index in range(choices.size):
                move, uses = choices.packed[index], 0
                values[rows, training] = workspace.move_values[index]
                if training == 0:
                    for bit in range(mechanics):
                        if is_forbidden(fight, unpack(move), 1 << bit):
                            uses |= 1 << bit
                    moves[rows, POSITION], moves[rows, MOVE] = position, move
                    moves[rows, USES] = uses
                rows += 1
            position += 1
    return rows


KERNELS: list[Source] = [rate_positions, chooser_of(LEARNER)]


@dataclass(frozen=True)
class Ratings:
    """A row for each legal move of each position, in order."""

    positions: Integers
    moves: Integers
    """Packed."""
    uses: Integers
    """A bit for each of the design's mechanics that the move uses."""
    values: NDArray[np.float32]
    """A column for each training."""

    @property
    def starts(self) -> Integers:
        """The first row of each position."""
        return np.flatnonzero(np.diff(self.positions, prepend=-1))

    def regrets(self) -> NDArray[np.float32]:
        """The value that each move gives up against the best of its position."""
        return np.maximum.reduceat(self.values, self.starts)[self.positions] - self.values

    def rows_of(self, moves: Sequence[int]) -> Integers:
        """Of one packed move for each position."""
        return np.flatnonzero(self.moves == np.array(moves)[self.positions])


class Rater:
    """Rates positions of one design, by the networks of its trainings."""

    def __init__(self, referee: Referee, networks: Floats) -> None:
        ruleset = referee.ruleset.name
        self._kernel, self._choose = map(kernels_for(ruleset).get, KERNELS)
        self._workspaces = workspace_for(referee, referee.unopened(), LEARNER)
        self._networks, self._mechanics = as_rows(networks, ruleset), len(referee.mechanics)
        self._moves = np.empty((POSITIONS_AT_A_TIME * MAX_CHOICES, USES + 1), np.int64)
        self._values = np.empty((POSITIONS_AT_A_TIME * MAX_CHOICES, TRAININGS), np.float32)

    def rate(self, positions: Sequence[Integers]) -> Ratings:
        """Of one position or more, as `flattened` gives them."""
        moves, values = [], []
        for first in range(0, len(positions), POSITIONS_AT_A_TIME):
            numbers = np.concatenate(positions[first : first + POSITIONS_AT_A_TIME])
            rows = self._kernel(
                self._workspaces,
                self._choose,
                self._networks,
                numbers,
                self._mechanics,
                self._moves,
                self._values,
            )
            moves.append(self._moves[:rows] + np.array([first, 0, 0]))
            values.append(self._values[:rows].copy())
        indexes, packed, uses = np.concatenate(moves).T
        return Ratings(indexes, packed, uses, np.concatenate(values))
