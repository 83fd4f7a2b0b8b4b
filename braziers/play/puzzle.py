"""A scenario kept with a game, as a puzzle to solve."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from braziers.checks import checked, encodable, folded, plain
from braziers.core.fight import Fight
from braziers.errors import ScenarioError, quoted
from braziers.limits import MAX_SEED
from braziers.play.referee import Referee
from braziers.play.scenario import NOT_A_FIELD, Plan, arranged, differences, ending, script_of
from braziers.play.script import Script

DEEPEST = 4
"""A scenario holds a position, which holds slots, each of which holds values."""


@dataclass(frozen=True, repr=False)
class Puzzle:
    """What a scenario asks of the game that was opened from it."""

    _plan: Plan
    _text: str
    """The scenario without its design, as JSON, for a replay to keep."""

    @property
    def name(self) -> str:
        return self._plan.name

    @property
    def moves(self) -> list[str]:
        """The scenario's own moves: its solution."""
        return list(self._plan.moves)

    @property
    def expect(self) -> dict[str, Any]:
        return dict(written(self).get("expect", {}))

    def __repr__(self) -> str:
        return f"<Puzzle {self.name!r}>"


def written(puzzle: Puzzle) -> dict[str, Any]:
    return dict(json.loads(puzzle._text))


def storable(value: object, depth: int = DEEPEST) -> Any:
    """The value in JSON's own types, or a ValueError if no scenario could mean it."""
    value = plain(value)
    if isinstance(value, str):
        return encodable(value)
    if value is None or (isinstance(value, (int, float)) and abs(value) <= MAX_SEED):
        return value
    if depth and isinstance(value, (list, tuple)):
        return [storable(entry, depth - 1) for entry in value]
    if depth and isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return {encodable(key): storable(entry, depth - 1) for key, entry in value.items()}
    raise ValueError(f"{quoted(value)} has no meaning here.")


def puzzle_of(referee: Referee, data: object) -> Puzzle:
    """From a scenario without its design. Its moves need not work, but its start must."""
    checked(Plan, data, ScenarioError)
    assert isinstance(data, Mapping)
    try:
        stored = storable({folded(key): value for key, value in data.items()})
    except ValueError as fault:
        raise ScenarioError(str(fault)) from None
    puzzle = Puzzle(checked(Plan, stored, ScenarioError), json.dumps(stored))
    start = ending(referee, opening(puzzle, referee)[0])
    for line in differences("", puzzle._plan.expect, start):
        if NOT_A_FIELD in line:
            raise ScenarioError(f"expect, {line}")
    return puzzle


def opening(puzzle: Puzzle, referee: Referee) -> tuple[Fight, Script]:
    return arranged(referee, puzzle._plan.start), script_of(referee, puzzle._plan)


def unmet(puzzle: Puzzle, referee: Referee, fight: Fight) -> list[str]:
    return list(differences("", puzzle._plan.expect, ending(referee, fight)))
