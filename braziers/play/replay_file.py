"""A fight as a small JSON file: the design in full, the seed, the moves and a summary."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from braziers.errors import ReplayError
from braziers.files import PathLike, as_path, json_by_key, write_text
from braziers.limits import MAX_COLUMNS, MAX_MOVES, MAX_NUMBER, MAX_TURNS
from braziers.models import Entries, Model, Name, Seed, Text, between
from braziers.play.played import Played
from braziers.play.record import OPTIONAL, VERSION
from braziers.schema.position import Outcome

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
    turns: Annotated[Entries[Row], Field(min_length=1, max_length=MAX_TURNS)]


class ReplayFile(Model):
    format: Literal["braziers-replay"]
    version: Annotated[int, between(1, VERSION)]
    rules_version: Annotated[int, between(1, MAX_NUMBER)]
    seed: Seed
    moves: Annotated[Entries[Text], Field(max_length=MAX_MOVES)]
    fresh_dice: Entries[FreshDice] = ()
    notes: Entries[Note] = ()
    played: Played | None = None
    checks: Entries[Text]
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
        if self.played and len(self.played.seconds) != len(self.moves):
            raise ValueError("played must have seconds for each move.")
        if self.played and any(undo.at > len(self.moves) for undo in self.played.undos):
            raise ValueError("played has an undo at a move that is not in the file.")
        return self

    def data(self) -> dict[str, Any]:
        return self.model_dump(exclude={key for key in OPTIONAL if not getattr(self, key)})

    def text(self) -> str:
        return json_by_key(self.data())

    def save(self, path: PathLike) -> None:
        write_text(as_path(path, ReplayError), self.text(), ReplayError)
