"""One fight, played a move at a time.

The web page loads this module without pydantic, so what needs it is imported where it is used.
"""

import secrets
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from braziers.checks import bounded
from braziers.errors import IllegalMove, ReplayError, ScenarioError, raised_as
from braziers.files import PathLike, as_path, json_by_key, parse_json, read_text, write_text
from braziers.limits import MAX_SEED, PICKED_SEEDS
from braziers.play.history import LogEntry, Player, first_step
from braziers.play.notation import Move
from braziers.play.notes import pinned, up_to
from braziers.play.record import record_of
from braziers.play.referee import Referee
from braziers.play.timeline import Timeline
from braziers.render.table import Table
from braziers.schema.position import Outcome, outcome_of
from braziers.values import Values

if TYPE_CHECKING:
    from braziers.design import Design
    from braziers.play.puzzle import Puzzle


def chosen_seed(seed: int | None) -> int:
    return secrets.randbelow(PICKED_SEEDS) if seed is None else bounded("seed", seed, MAX_SEED)


class Game:
    """A fight under one design (or a ruleset's name, or a design file's path).

    The seed fixes every shuffle and roll. With none given, the game picks one: see `seed`.
    """

    def __init__(self, design: "Design | PathLike", seed: int | None = None) -> None:
        from braziers.design import load

        self._timeline: Timeline = new_game(Referee(load(design)), seed)._timeline

    @staticmethod
    def from_scenario(source: Mapping[str, Any] | PathLike, seed: int | None = None) -> "Game":
        """A puzzle: a scenario or its `.json` file, at its start and with no move made.

        The scenario's dice come first, and then those of the seed.
        """
        if isinstance(source, Mapping):
            return puzzle_game(source, "scenario", seed)
        path = as_path(source, ScenarioError)
        data = parse_json(read_text(path, ScenarioError), ScenarioError, path.name)
        return puzzle_game(data, path.name, seed)

    @property
    def design(self) -> "Design":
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
        return self._timeline.fresh_dice

    @property
    def state(self) -> Values:
        """The position now, under the keys that scenarios use: `game.state.enemy_hp`."""
        return Values(self._timeline.referee.describe(self._timeline.fight))

    @property
    def outcome(self) -> Outcome | None:
        """None while the fight goes on."""
        return outcome_of(self._timeline.fight)

    @property
    def log(self) -> list[LogEntry]:
        return [entry for step in self._timeline.steps for entry in step.record.entries]

    @property
    def turns(self) -> Table:
        """A row for each turn: its income, and the levels as it ended or as they stand now."""
        return self._timeline.turns

    @property
    def notes(self) -> dict[int, str]:
        """By the number of the move that each is pinned to. 0 is the opening."""
        with self._timeline.lock:
            return up_to(self._timeline.notes, len(self._timeline.steps) - 1)

    @property
    def puzzle(self) -> "Puzzle | None":
        """None unless the game was opened from a scenario."""
        return self._timeline.puzzle

    @property
    def unmet(self) -> list[str]:
        """A line for each thing that the puzzle expects and the position now lacks."""
        return self._timeline.unmet

    @property
    def solved(self) -> bool:
        """Whether this is a puzzle that expects something, and the position now has all of it."""
        return bool(self.puzzle and self.puzzle.expect and not self.unmet)

    def legal_moves(self) -> list[Move]:
        """Each distinct legal move once. Empty only when the fight is over."""
        return self._timeline.referee.legal_moves(self._timeline.fight)

    def play(self, *moves: str) -> None:
        """Play moves in order. If any raises `UnknownMove` or `IllegalMove`, none is played."""
        self._timeline.play(moves, Player.YOU)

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

    def note(self, text: str, at: int | None = None) -> None:
        """Pin a note to move number `at` (by default, the last), in place of any there.

        Empty text removes it. If its move is undone and another is played, the note joins the move
        before, and says which move it was on.
        """
        with self._timeline.lock:
            timeline = self._timeline
            timeline.notes = pinned(timeline.notes, len(timeline.first(at)) - 1, text)
            timeline.change(timeline.steps, timeline.undone)

    def branch(self, at: int | None = None, *, fresh_dice: bool | int = False) -> "Game":
        """A new game that has made the first `at` moves of this one (by default, all of them).

        It has the same dice to come, unless `fresh_dice` is True or a seed to roll them from.
        Shuffles are the same either way. This game is not changed.
        """
        with self._timeline.lock:
            steps, notes = self._timeline.first(at), self._timeline.notes
        if fresh_dice is not False:
            picked = fresh_dice is True
            seed = chosen_seed(None) if picked else bounded("fresh_dice", fresh_dice, MAX_SEED)
            steps[-1] = steps[-1].with_fresh_dice(seed)
        return game_on(Timeline(self.seed, steps, notes))

    def save(self, path: PathLike) -> None:
        """Write the fight as a replay, which `Replay.load` and the board reopen."""
        write_text(as_path(path, ReplayError), json_by_key(record_of(self._timeline)), ReplayError)

    def scenario(
        self, at: int | None = None, *, since: int | None = None, name: str | None = None
    ) -> dict[str, Any]:
        """A scenario that expects the position after `at` moves (by default, all of them).

        It starts there, or after `since` moves. If the dice had been rolled by then, it starts
        where that turn did.
        """
        from braziers.play.scenario_export import scenario_of

        steps = self._timeline.first(at)
        last = len(steps) - 1
        title = f"{self.design.name}, seed {self.seed}, move {last}" if name is None else str(name)
        return scenario_of(steps, last if since is None else bounded("since", since, last), title)

    def save_scenario(
        self,
        path: PathLike,
        at: int | None = None,
        *,
        since: int | None = None,
        name: str | None = None,
    ) -> None:
        """Write what `scenario` gives, replacing any file there."""
        path, scenario = as_path(path, ScenarioError), self.scenario(at, since=since, name=name)
        if path.suffix.lower() == ".jsonl":
            raise ScenarioError(f'Can\'t write {path}: a file of one scenario ends in ".json".')
        write_text(path, json_by_key(scenario), ScenarioError)

    def __copy__(self) -> "Game":
        return self.branch()

    def _repr_html_(self) -> str:
        from braziers.play.player_view import game_html

        with self._timeline.lock:
            return game_html(self._timeline)

    def __repr__(self) -> str:
        state = self.state
        stage = f"{state.outcome} on turn {state.turn}" if state.outcome else f"turn {state.turn}"
        hp = f"you {state.player_hp} HP, {self.design.enemy.name} {state.enemy_hp} HP"
        return f"<Game {self.design.name!r}, seed {self.seed}: {stage}, {hp}>"


def game_on(timeline: Timeline) -> Game:
    game = Game.__new__(Game)
    game._timeline = timeline
    return game


def new_game(referee: Referee, seed: int | None) -> Game:
    seed = chosen_seed(seed)
    return game_on(Timeline(seed, [first_step(referee, seed)]))


def puzzle_game(scenario: object, where: str, seed: int | None) -> Game:
    from braziers.play.puzzle import puzzle_in

    seed = chosen_seed(seed)
    with raised_as(ScenarioError, f"{where}: "):
        referee, puzzle = puzzle_in(scenario)
    return game_on(Timeline(seed, [first_step(referee, seed, puzzle)]))


def timeline_of(game: Game) -> Timeline:
    """For this project's own layers above the game. Not public."""
    return game._timeline
