"""One board: it runs a page's commands on a game, and hands each new view to its host."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from braziers.checks import bounded
from braziers.errors import BraziersError, quoted
from braziers.files import json_by_key
from braziers.limits import MAX_SEED
from braziers.play.game import Game, new_game, timeline_of
from braziers.play.history import Step, at_event, turn_rows
from braziers.play.record import Record, codes_of, record_of

from . import history
from .commands import command, explained
from .data import Data
from .scene import live_scene, scene


@dataclass(frozen=True)
class Host:
    """The callbacks of the program that shows a board. Each is called with the game locked."""

    show_design: Callable[[], None]
    """Another fight is on the board, perhaps of another design. Its first view follows."""
    record: Callable[[Record, bool], Data]
    """The fight has changed. Takes its replay's data and whether to save it, and returns any
    entries to add to the view. It comes before drawing, so that a failure to draw loses no move."""
    show_view: Callable[[Data], None]


class BoardController:
    """Call `show` to draw the first fight. Moves made directly on the game are drawn too."""

    def __init__(self, game: Game, host: Host) -> None:
        self.game = self.first_game = game
        self.revision = 0
        """Counts the views, so that a command from a page that is out of date can be refused."""
        self._host = host
        self._view: Data = {}
        self._drawn_steps: tuple[Step, ...] = ()

    def show(self, game: Game, **extras: object) -> None:
        """Put a game on the board. `extras` are entries of the view that last until it changes."""
        timeline = timeline_of(game)
        # Another thread may be drawing a move of the last game, which must finish first.
        with timeline_of(self.game).lock, timeline.lock:
            self.stop_watching()
            self.game, self._drawn_steps = game, ()
            self._host.show_design()
            self._draw(extras, save=game.outcome is None and "diverged" not in extras)
            timeline.watch(self._changed)

    def stop_watching(self) -> None:
        timeline_of(self.game).unwatch(self._changed)

    @contextmanager
    def game_at(self, revision: int) -> Iterator[Game]:
        """The game, locked. Raises if the page's revision is not the latest."""
        with timeline_of(self.game).lock:
            if revision != self.revision:
                raise BraziersError("The fight moved on before that arrived, so it was not done.")
            yield self.game

    def _changed(self) -> None:
        """The move has been made, so a failure to draw it is shown on the board, not raised."""
        try:
            self._draw({}, save=True)
        except Exception as failure:
            problem = {"revision": self.revision, "problem": explained(failure)}
            self._host.show_view(self._view | problem)

    def _draw(self, extras: Data, save: bool) -> None:
        game, timeline = self.game, timeline_of(self.game)
        steps, earlier_steps = timeline.steps, self._drawn_steps
        self.revision += 1
        self._drawn_steps = steps
        record = record_of(timeline)
        codes = codes_of(record, timeline.referee.encoded.identity)
        from_host = self._host.record(record, save)
        self._view = {
            **from_host,
            "revision": self.revision,
            "seed": str(game.seed),
            "whyNoUndo": "" if len(steps) > 1 else "No move has been made.",
            "canRedo": bool(timeline.undone),
            "notice": history.undo_notice(timeline.undone),
            "codes": codes,
            "scene": live_scene(timeline.referee, steps[-1].fight),
            "rows": list(turn_rows([step.record for step in steps])),
            "log": history.log(steps, game.notes),
            "notes": [{"move": move, "text": note} for move, note in game.notes.items()],
            "pins": history.pins(steps, game.notes),
            "puzzle": history.puzzle(game),
            "justPlayed": history.just_played(earlier_steps, steps),
            "summary": history.summary(steps) if game.outcome else None,
            "replay": {"name": f"{file_stem(game)}-{codes[-1]}.json", "text": json_by_key(record)},
            **extras,
        }
        self._host.show_view(self._view)

    @command
    def _do_play(self, revision: int, move: str) -> None:
        with self.game_at(revision) as game:
            game.play(move)

    @command
    def _do_undo(self, revision: int) -> None:
        with self.game_at(revision) as game:
            game.undo()

    @command
    def _do_redo(self, revision: int) -> None:
        with self.game_at(revision) as game:
            game.redo()

    @command
    def _do_look(self, revision: int, move: int, entry: int) -> Data:
        """The board as it was at one line of the log."""
        with self.game_at(revision) as game:
            timeline = timeline_of(game)
            move = bounded("move", move, len(timeline.steps) - 1)
            fight, records = at_event(timeline.steps, move, max(0, entry))
            return {"scene": scene(timeline.referee, fight), "rows": list(turn_rows(records))}

    @command
    def _do_branch(self, revision: int, move: int, fresh: bool) -> None:
        with self.game_at(revision) as game:
            steps = timeline_of(game).steps
            if fresh and history.is_roll(steps[bounded("move", move, len(steps) - 1)]):
                move -= 1  # Branch before the roll, so that it is made with the fresh dice.
            self.show(game.branch(move, fresh_dice=fresh))

    @command
    def _do_new(self, seed: str) -> None:
        """A new fight under the design that the board was opened with, or its puzzle again."""
        first = self.first_game
        referee = timeline_of(first).referee
        self.show(first.branch(0) if first.puzzle else new_game(referee, typed_seed(seed)))

    @command
    def _do_again(self) -> None:
        """The present fight from its start, with the same seed."""
        game = self.game
        self.show(game.branch(0) if game.puzzle else new_game(timeline_of(game).referee, game.seed))

    @command
    def _do_note(self, revision: int, move: int, text: str) -> bool:
        with self.game_at(revision) as game:
            game.note(text, at=move)
        return True


def file_stem(game: Game) -> str:
    return f"{timeline_of(game).referee.ruleset.name}-seed{game.seed}"


def typed_seed(text: str) -> int | None:
    """Seeds travel as text, since JavaScript rounds large numbers. No text means any seed."""
    digits = text.strip()
    if not digits:
        return None
    if not digits.isdecimal() or len(digits) > len(str(MAX_SEED)):
        raise BraziersError(f"seed: {quoted(text)} is not a whole number from 0 to {MAX_SEED:,}.")
    return int(digits)
