"""One fight, played a move at a time."""

import secrets
import threading
from collections.abc import Callable, Sequence
from weakref import WeakMethod

from braziers.core.checks import whole
from braziers.core.fight import is_over
from braziers.core.limits import MAX_MOVES, MAX_SEED
from braziers.core.position import Outcome, outcome_of
from braziers.design import Design, load
from braziers.errors import BraziersError, IllegalMove
from braziers.files import PathLike
from braziers.play.history import LogEntry, Step, first_step, next_step, turn_rows
from braziers.play.notation import Move
from braziers.play.referee import Referee
from braziers.values import Table, Values

PICKED_SEEDS = 1_000_000
"""A seed that we pick has six digits at most, so that it is easy to note down."""


def bounded(what: str, value: object, high: int, low: int = 0) -> int:
    try:
        return whole(value, low, high)
    except ValueError as fault:
        raise BraziersError(f"{what}: {fault}") from None


def chosen_seed(seed: int | None) -> int:
    return secrets.randbelow(PICKED_SEEDS) if seed is None else bounded("seed", seed, MAX_SEED)


class Timeline:
    """A game's steps and its place among them. Boards read and watch this; users see `Game`."""

    def __init__(self, seed: int, steps: Sequence[Step]) -> None:
        self.seed = seed
        self.referee = steps[0].record.referee
        self.steps = tuple(steps)
        self.undone: tuple[Step, ...] = ()
        self.lock = threading.RLock()
        """Held over a change and the watchers' response, as cells and boards run on two threads."""
        self._watchers: list[WeakMethod[Callable[[], None]]] = []

    def watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after every change, for as long as its object lives."""
        self._watchers.append(WeakMethod(method))

    def unwatch(self, method: Callable[[], None]) -> None:
        self._watchers = [each for each in self._watchers if each() not in (method, None)]

    def change(self, steps: Sequence[Step], undone: Sequence[Step]) -> None:
        self.steps, self.undone = tuple(steps), tuple(undone)
        for watcher in self._watchers:
            if method := watcher():
                method()

    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle has its own lock, and nobody watching."""
        return Timeline, (self.seed, self.steps), {"undone": self.undone}


class Game:
    """A fight under one design (or a ruleset's name, or a design file's path).

    The seed fixes every shuffle and roll. With none given, the game picks one: see `seed`.
    """

    def __init__(self, design: Design | PathLike, seed: int | None = None) -> None:
        seed = chosen_seed(seed)
        self._timeline = Timeline(seed, [first_step(Referee(load(design)), seed)])

    @property
    def design(self) -> Design:
        return self._timeline.referee.design

    @property
    def seed(self) -> int:
        return self._timeline.seed

    @property
    def moves(self) -> list[Move]:
        """The moves so far, without those undone."""
        return [step.move for step in self._timeline.steps if step.move]

    @property
    def fresh_dice(self) -> dict[int, int]:
        """Where the dice were made fresh: the number of moves made by then, and the new seed."""
        steps = enumerate(self._timeline.steps)
        return {at: step.fresh_seed for at, step in steps if step.fresh_seed is not None}

    @property
    def state(self) -> Values:
        """The position now, under the keys that scenarios use: `game.state.enemy_hp`."""
        return Values(self._timeline.referee.describe(self._timeline.steps[-1].fight))

    @property
    def outcome(self) -> Outcome | None:
        """None while the fight goes on."""
        return outcome_of(self._timeline.steps[-1].fight)

    @property
    def log(self) -> list[LogEntry]:
        return [entry for step in self._timeline.steps for entry in step.record.entries]

    @property
    def turns(self) -> Table:
        """A row for each turn: its income, and the levels as it ended or as they stand now."""
        return Table(turn_rows([step.record for step in self._timeline.steps])[1:])

    def legal_moves(self) -> list[Move]:
        """Each distinct legal move once. Empty only when the fight is over."""
        return self._timeline.referee.legal_moves(self._timeline.steps[-1].fight)

    def play(self, *moves: str) -> None:
        """Play moves in order. If any raises `UnknownMove` or `IllegalMove`, none is played."""
        with self._timeline.lock:
            steps, undone = list(self._timeline.steps), self._timeline.undone
            for move in moves:
                if len(steps) > MAX_MOVES and not is_over(steps[-1].fight):
                    raise IllegalMove(f"Can't go on: a fight is limited to {MAX_MOVES:,} moves.")
                steps.append(next_step(steps[-1], move))
                undone = ()
            self._timeline.change(steps, undone)

    def undo(self) -> None:
        """Take back the last move. The dice stay as they were: rolling again shows the same."""
        with self._timeline.lock:
            *steps, last = self._timeline.steps
            if not steps:
                raise IllegalMove("Can't undo: no move has been made.")
            self._timeline.change(steps, (last, *self._timeline.undone))

    def redo(self) -> None:
        """Make the last undone move again. Playing any move forgets those undone."""
        with self._timeline.lock:
            if not self._timeline.undone:
                raise IllegalMove("Can't redo: no move has been undone.")
            first, *undone = self._timeline.undone
            self._timeline.change((*self._timeline.steps, first), undone)

    def branch(self, at: int | None = None, *, fresh_dice: bool | int = False) -> "Game":
        """A new game that has made the first `at` moves of this one (by default, all of them).

        It has the same dice to come, unless `fresh_dice` is True or a seed to roll them from.
        Shuffles are the same either way. This game is not changed.
        """
        steps = list(self._timeline.steps)
        if at is not None:
            del steps[bounded("at", at, len(steps) - 1) + 1 :]
        if fresh_dice is not False:
            picked = fresh_dice is True
            seed = chosen_seed(None) if picked else bounded("fresh_dice", fresh_dice, MAX_SEED)
            steps[-1] = steps[-1].with_fresh_dice(seed)
        return game_on(Timeline(self.seed, steps))

    def save(self, path: PathLike) -> None:
        """Write the fight as a replay, which `Replay.load` and the board reopen."""
        from braziers.play.replay import Replay  # A replay is built on games.

        Replay.of(self).save(path)

    def __copy__(self) -> "Game":
        return self.branch()

    def __repr__(self) -> str:
        state = self.state
        stage = f"{state.outcome} on turn {state.turn}" if state.outcome else f"turn {state.turn}"
        hp = f"you {state.player_hp} HP, {self.design.enemy.name} {state.enemy_hp} HP"
        return f"<Game {self.design.name!r}, seed {self.seed}: {stage}, {hp}>"


def game_on(timeline: Timeline) -> Game:
    game = Game.__new__(Game)
    game._timeline = timeline
    return game


def timeline_of(game: Game) -> Timeline:
    """For this project's own layers above the game. Not public."""
    return game._timeline
