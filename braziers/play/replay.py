"""A fight as a small JSON file: the design in full, the seed, the moves and a summary."""

from dataclasses import dataclass
from hashlib import blake2s
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from braziers.checks import Model, Name, Seed, Text, between, checked, refuse_newer
from braziers.design import Design, design_file
from braziers.design.design import from_parts, to_data
from braziers.errors import (
    DesignError,
    IllegalMove,
    ReplayError,
    ScenarioError,
    UnknownMove,
    quoted,
)
from braziers.files import (
    REPLAY_FORMAT,
    TOO_LARGE,
    PathLike,
    as_path,
    json_by_key,
    parse_json,
    read_text,
    write_text,
)
from braziers.limits import MAX_COLUMNS, MAX_FILE_BYTES, MAX_MOVES, MAX_NUMBER, MAX_TURNS
from braziers.play.game import Game, Timeline, game_on, timeline_of
from braziers.play.history import first_step, next_step
from braziers.play.notes import gathered
from braziers.play.puzzle import Puzzle, puzzle_of, written
from braziers.play.referee import Referee
from braziers.render.table import Table
from braziers.schema.position import Outcome

VERSION = 1
CODE_LENGTH = 6

Cell = Annotated[int, between(0, 2**63 - 1)]
Row = Annotated[dict[Name, Cell], Field(max_length=MAX_COLUMNS)]


class FreshDice(Model):
    at: Annotated[int, between(0, MAX_MOVES)]
    seed: Seed


class Note(Model):
    at: Annotated[int, between(0, MAX_MOVES)]
    text: Text


class Summary(Model):
    outcome: Outcome | None
    turns: Annotated[tuple[Row, ...], Field(min_length=1, max_length=MAX_TURNS)]


class Stored(Model):
    format: Literal["braziers-replay"]
    version: Annotated[int, between(1, VERSION)]
    rules_version: Annotated[int, between(1, MAX_NUMBER)]
    seed: Seed
    moves: Annotated[tuple[Text, ...], Field(max_length=MAX_MOVES)]
    fresh_dice: Annotated[tuple[FreshDice, ...], Field(max_length=MAX_MOVES + 1)] = ()
    notes: Annotated[tuple[Note, ...], Field(max_length=MAX_MOVES + 1)] = ()
    checks: tuple[Text, ...]
    summary: Summary
    design: Any
    scenario: Any = None

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        for key in ("fresh_dice", "notes"):
            moves = [entry.at for entry in getattr(self, key)]
            if max(moves, default=0) > len(self.moves):
                raise ValueError(f"{key} names a move that is not in the file.")
            if len(set(moves)) < len(moves):
                raise ValueError(f"{key} names a move twice.")
        if len(self.checks) != len(self.moves) + 1:
            raise ValueError("checks must have one entry for the opening and one for each move.")
        return self


class ReplayDiverged(ReplayError):
    """Today's rules do not reproduce a replay.

    `move` counts from 1 (0 is the opening), `game` is the fight as far as it still agrees, and
    `replay` holds the summary of what happened when it was saved.
    """

    def __init__(self, replay: "Replay", move: int, game: Game, cause: str) -> None:
        self.replay, self.move, self.game, self._cause = replay, move, game, cause
        where = f"move {move}, {quoted(replay.moves[move - 1])}" if move else "the opening deal"
        saved, now = replay._stored.rules_version, timeline_of(game).referee.ruleset.version
        self.reason = (
            f"This replay (rules version {saved}; now {now}) diverges at {where}. {cause} "
            f"As saved: {replay._result()}."
        )
        super().__init__(f"{self.reason}\n{replay.turns!r}")

    def __reduce__(self) -> tuple[Any, ...]:
        return ReplayDiverged, (self.replay, self.move, self.game, self._cause)


@dataclass(frozen=True, repr=False)
class Replay:
    """A saved fight. Its summary can always be read; `game()` plays it again."""

    design: Design
    _stored: Stored
    _puzzle: Puzzle | None = None

    @classmethod
    def of(cls, game: Game) -> "Replay":
        timeline = timeline_of(game)
        with timeline.lock:
            notes = gathered(timeline.notes, timeline.steps + timeline.undone, timeline.steps)
            stored = Stored.model_construct(
                format=REPLAY_FORMAT,
                version=VERSION,
                rules_version=timeline.referee.ruleset.version,
                seed=game.seed,
                moves=tuple(game.moves),
                fresh_dice=tuple(FreshDice(at=at, seed=s) for at, s in game.fresh_dice.items()),
                notes=tuple(Note(at=at, text=text) for at, text in notes.items()),
                checks=tuple(step.check for step in timeline.steps),
                summary=Summary(outcome=game.outcome, turns=tuple(game.turns)),
                design=to_data(game.design),
                scenario=game.puzzle and written(game.puzzle),
            )
        return cls(game.design, stored, game.puzzle)

    @classmethod
    def load(cls, path: PathLike) -> "Replay":
        path = as_path(path, ReplayError)
        return parse_replay(read_text(path, ReplayError), path.name)

    @property
    def seed(self) -> int:
        return self._stored.seed

    @property
    def moves(self) -> list[str]:
        return list(self._stored.moves)

    @property
    def notes(self) -> dict[int, str]:
        return dict(sorted((note.at, note.text) for note in self._stored.notes))

    @property
    def outcome(self) -> Outcome | None:
        return self._stored.summary.outcome

    @property
    def turns(self) -> Table:
        """The per-turn table as it was when the fight was saved."""
        return Table(dict(row) for row in self._stored.summary.turns)

    def game(self) -> Game:
        """The fight, exactly as it was. Raises `ReplayDiverged` if today's rules differ."""
        fresh = {point.at: point.seed for point in self._stored.fresh_dice}
        steps = [first_step(Referee(self.design), self.seed, self._puzzle)]

        def diverged(move: int, cause: str) -> ReplayDiverged:
            return ReplayDiverged(
                self, move, game_on(Timeline(self.seed, steps, self.notes)), cause
            )

        for move in range(len(self._stored.moves) + 1):
            try:
                step = next_step(steps[-1], self._stored.moves[move - 1]) if move else steps[0]
            except (IllegalMove, UnknownMove) as fault:
                raise diverged(move, str(fault)) from None
            if self._stored.checks[move] != step.check:
                raise diverged(move, "It leads to a different position.")
            steps[move:] = [step.with_fresh_dice(fresh[move]) if move in fresh else step]
        return game_on(Timeline(self.seed, steps, self.notes))

    def save(self, path: PathLike) -> None:
        write_text(as_path(path, ReplayError), replay_text(self), ReplayError)

    def _result(self) -> str:
        turn = self.turns[-1].get("turn", len(self.turns))
        return f"{self.outcome or 'unfinished'} on turn {turn}"

    def __repr__(self) -> str:
        return f"<Replay {self.design.name!r}, seed {self.seed}: {self._result()}>"


def replay_text(replay: Replay) -> str:
    unused = {key for key in ("notes", "scenario") if getattr(replay._stored, key) in ((), None)}
    return json_by_key(replay._stored.model_dump(exclude=unused))


def fight_codes(replay: Replay) -> list[str]:
    """A short code for the fight as it stood at the opening and after each move.

    Two fights have a code in common as far as their design, dice and moves are the same.
    """
    stored, codes = replay._stored, []
    fresh = {point.at: point.seed for point in stored.fresh_dice}
    digest = blake2s(ascii((to_data(replay.design), stored.seed, stored.scenario)).encode())
    for at, move in enumerate(("", *stored.moves)):
        digest.update(ascii((str(move), fresh.get(at))).encode())
        codes.append(digest.hexdigest()[:CODE_LENGTH])
    return codes


def parse_replay(text: str, where: str) -> Replay:
    if len(text) > MAX_FILE_BYTES:
        raise ReplayError(f"{where}: {TOO_LARGE}")
    return replay_from(parse_json(text, ReplayError, where), where)


def replay_from(data: object, where: str) -> Replay:
    if not isinstance(data, dict) or data.get("format") != REPLAY_FORMAT:
        raise ReplayError(f'{where}: this is not a replay, which has "format": "{REPLAY_FORMAT}".')
    refuse_newer(data, VERSION, ReplayError, where)
    stored = checked(Stored, data, ReplayError, where)
    try:
        design = from_parts(design_file.parts(stored.design, "design"), "design")
    except DesignError as fault:
        raise ReplayError(f"{where}, {fault}") from None
    try:
        puzzle = None if stored.scenario is None else puzzle_of(Referee(design), stored.scenario)
    except ScenarioError as fault:
        raise ReplayError(f"{where}, scenario: {fault}") from None
    return Replay(design, stored, puzzle)
