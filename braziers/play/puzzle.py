"""A scenario kept with a game, as a puzzle to solve."""

import json
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from braziers.checks import encodable, folded, folded_keys, plain
from braziers.core.fight import Fight
from braziers.errors import ScenarioError, quoted, raised_as
from braziers.limits import MAX_SEED
from braziers.models import checked
from braziers.play.expectations import Mismatch, mismatches_in
from braziers.play.referee import Referee
from braziers.play.scenario import PuzzleFields, opening, read_scenario, referee_of
from braziers.play.scripted_chance import ScriptedChance
from braziers.play.upgrades import upgraded_expect

DEEPEST = 4
"""A scenario holds a position, which holds slots, each of which holds values."""


@dataclass(frozen=True, repr=False)
class Puzzle:
    """What a scenario asks of the game that was opened from it."""

    _fields: PuzzleFields
    _text: str
    """The scenario without its design, as JSON, for a replay to keep."""

    @property
    def name(self) -> str:
        return self._fields.name

    @property
    def moves(self) -> list[str]:
        """The scenario's own moves: its solution."""
        return list(self._fields.moves)

    @property
    def expect(self) -> dict[str, Any]:
        return deepcopy(self._fields.expect)

    def _opening(self, referee: Referee) -> tuple[Fight, ScriptedChance]:
        return opening(referee, self._fields)

    def _mismatches(self, referee: Referee, fight: Fight) -> list[Mismatch]:
        return mismatches_in(self._fields.expect, referee, fight)

    def _data(self) -> dict[str, Any]:
        return dict(json.loads(self._text))

    def __repr__(self) -> str:
        return f"<Puzzle {self.name!r}>"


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


def puzzle_of(referee: Referee, data: Any) -> Puzzle:
    """From a scenario without its design. Its moves need not work, but its start must."""
    checked(PuzzleFields, data, ScenarioError)
    with raised_as(ScenarioError):
        stored = storable(folded_keys(data))
    fields = checked(PuzzleFields, stored, ScenarioError)
    start = opening(referee, fields)
    for mismatch in mismatches_in(fields.expect, referee, start[0]):
        if not mismatch.is_field:
            raise ScenarioError(f"expect, {mismatch.message}")
    expect = upgraded_expect(referee, start, fields.moves, fields.expect)
    return Puzzle(fields.model_copy(update={"expect": expect}), json.dumps(stored))


def puzzle_in(scenario: Any) -> tuple[Referee, Puzzle]:
    referee = referee_of(read_scenario(scenario))
    own = {key: scenario[key] for key in scenario if folded(key) in PuzzleFields.model_fields}
    return referee, puzzle_of(referee, own)
