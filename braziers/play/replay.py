"""A saved fight, opened: its summary, and the game that it plays back to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from braziers.core.dice import next_roll
from braziers.core.fight import Fight
from braziers.core.moves import Action
from braziers.design import Design, from_data, to_data
from braziers.errors import IllegalMove, ReplayError, UnknownMove, quoted, raised_as
from braziers.files import PathLike, as_path, parse_json, read_text
from braziers.models import checked, refuse_newer
from braziers.play.formats import REPLAY_FORMAT
from braziers.play.game import Game, game_on, timeline_of
from braziers.play.history import first_step
from braziers.play.played import Played
from braziers.play.puzzle import Puzzle, puzzle_of
from braziers.play.record import VERSION, played_back, record_of
from braziers.play.referee import Referee
from braziers.play.replay_file import ReplayFile
from braziers.play.upgrades import checks_from_version_2
from braziers.render.table import Table
from braziers.schema.position import Outcome, check_of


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
    _stored: ReplayFile
    _puzzle: Puzzle | None = None

    @classmethod
    def of(cls, game: Game) -> "Replay":
        return cls(game.design, ReplayFile(**record_of(timeline_of(game))), game.puzzle)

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
        timeline, divergence = played_back(self._stored.data(), Referee(self.design), self._puzzle)
        if divergence:
            raise ReplayDiverged(self, divergence.move, game_on(timeline), divergence.cause)
        return game_on(timeline)

    def save(self, path: PathLike) -> None:
        self._stored.save(path)

    def _result(self) -> str:
        turn = self.turns[-1].get("turn", len(self.turns))
        return f"{self.outcome or 'unfinished'} on turn {turn}"

    def __repr__(self) -> str:
        return f"<Replay {self.design.name!r}, seed {self.seed}: {self._result()}>"


def replay_text(replay: Replay) -> str:
    return replay._stored.text()


def replay_data(replay: Replay) -> dict[str, Any]:
    return replay._stored.data()


def played_of(replay: Replay) -> Played | None:
    return replay._stored.played


def fresh_dice_of(replay: Replay) -> dict[int, int]:
    """As `Game.fresh_dice` has them."""
    return {point.at: point.seed for point in replay._stored.fresh_dice}


def scenario_in(replay: Replay) -> dict[str, Any] | None:
    """The scenario that a puzzle was opened from, without its design."""
    scenario: dict[str, Any] | None = replay._stored.scenario
    return scenario


def has_seeded_luck(replay: Replay) -> bool:
    """Whether its seed alone gave every shuffle and roll."""
    return scenario_in(replay) is None and not fresh_dice_of(replay)


def positions_in(replay: Replay, referee: Referee) -> Iterator[tuple[Fight, Action | None]]:
    """Each position, with the move made there. A position is valid only until the next is taken.

    This is quicker than `Replay.game`, which spends most of its time on the log and on copies. That
    is called only for luck that is not the seed's, or to raise `ReplayDiverged`.
    """
    if not has_seeded_luck(replay):
        steps = timeline_of(replay.game()).steps
        yield from zip_longest((step.fight for step in steps), (step.action for step in steps[1:]))
        return
    fight = referee.opening(replay.seed)
    for check, move in zip_longest(replay._stored.checks, replay.moves):
        if check_of(referee.describe(fight)) != check:
            replay.game()
        try:
            action = None if move is None else referee.allowed(fight, move)
        except (IllegalMove, UnknownMove):
            replay.game()
            raise
        yield fight, action
        if action:
            referee.ruleset.play(fight, action, next_roll(fight))


def parse_replay(text: str, where: str) -> Replay:
    return replay_from(parse_json(text, ReplayError, where), where)


def replay_from(data: object, where: str) -> Replay:
    if not isinstance(data, dict) or data.get("format") != REPLAY_FORMAT:
        raise ReplayError(f'{where}: this is not a replay, which has "format": "{REPLAY_FORMAT}".')
    refuse_newer(data, VERSION, ReplayError, where)
    stored = checked(ReplayFile, data, ReplayError, where)
    with raised_as(ReplayError, f"{where}, "):
        design = from_data(stored.design)
    with raised_as(ReplayError, f"{where}, scenario: "):
        puzzle = None if stored.scenario is None else puzzle_of(Referee(design), stored.scenario)
    replay = Replay(design, stored, puzzle)
    return replay if stored.version == VERSION else upgraded(replay)


def upgraded(replay: Replay) -> Replay:
    """A replay of version 1 or 2, as version 3 has it."""
    referee, stored = Referee(replay.design), replay._stored
    first = first_step(referee, replay.seed, replay._puzzle)
    start = first.fight, first.chance
    checks = checks_from_version_2(
        referee, start, stored.moves, fresh_dice_of(replay), stored.checks
    )
    changes = {"version": VERSION, "checks": checks, "design": to_data(replay.design)}
    return replace(replay, _stored=stored.model_copy(update=changes))
