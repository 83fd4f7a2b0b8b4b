"""A game's steps and its place among them. Boards read and watch this; users see `Game`."""

import threading
from collections.abc import Callable, Iterable, Sequence
from typing import Any
from weakref import WeakMethod

from braziers.checks import bounded
from braziers.core.fight import Fight, is_over
from braziers.errors import IllegalMove
from braziers.limits import MAX_MOVES
from braziers.play.history import Player, Step, next_step, turn_rows
from braziers.play.notes import Notes, carried_over, up_to
from braziers.render.table import Table

Played = dict[str, Any]
"""The data of the model of that name, in `played.py`."""


class Timeline:
    def __init__(self, seed: int, steps: Sequence[Step], notes: Notes | None = None) -> None:
        self.seed = seed
        self.referee = steps[0].referee
        self.puzzle = steps[0].puzzle
        self.steps = tuple(steps)
        self.undone: tuple[Step, ...] = ()
        self.notes = up_to(notes or {}, len(steps) - 1)
        """With the notes on undone moves. Like the steps, it is replaced and never changed."""
        self.lock = threading.RLock()
        """Held over a change and the watchers' response, as cells and boards run on two threads."""
        self._played: tuple[Played, tuple[Step, ...]] | None = None
        self._watchers: list[WeakMethod[Callable[[], None]]] = []

    @property
    def fight(self) -> Fight:
        return self.steps[-1].fight

    @property
    def played(self) -> Played | None:
        """A playtest's record of these moves. None once any of them has changed."""
        if self._played is None:
            return None
        played, steps = self._played
        same = len(steps) == len(self.steps) and steps[-1] is self.steps[-1]
        return played if same else None

    @played.setter
    def played(self, played: Played | None) -> None:
        self._played = None if played is None else (played, self.steps)

    @property
    def fresh_dice(self) -> dict[int, int]:
        steps = enumerate(self.steps)
        return {at: step.fresh_seed for at, step in steps if step.fresh_seed is not None}

    @property
    def turns(self) -> Table:
        return Table(turn_rows([step.record for step in self.steps])[1:])

    @property
    def unmet(self) -> list[str]:
        mismatches = self.puzzle._mismatches(self.referee, self.fight) if self.puzzle else []
        return [mismatch.message for mismatch in mismatches]

    def first(self, moves: int | None) -> list[Step]:
        """The opening and that many moves, or all of them."""
        steps = list(self.steps)
        return steps if moves is None else steps[: bounded("at", moves, len(steps) - 1) + 1]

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

    def play(self, moves: Iterable[str], player: Player) -> None:
        with self.lock:
            steps, undone = list(self.steps), self.undone
            for move in moves:
                if len(steps) > MAX_MOVES and not is_over(steps[-1].fight):
                    raise IllegalMove(f"Can't go on: a fight is limited to {MAX_MOVES:,} moves.")
                steps.append(next_step(steps[-1], move, player))
                undone = ()
            if self.undone and not undone:
                self.notes = carried_over(self.notes, self.steps + self.undone, steps)
            self.change(steps, undone)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle has its own lock, and nobody watching."""
        state = {"undone": self.undone, "notes": self.notes, "_played": self._played}
        return Timeline, (self.seed, self.steps), state
