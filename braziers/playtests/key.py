"""A playtest's players know its designs only by letter. Its key tells the designer their names."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from braziers.design import Design, from_data, to_data
from braziers.errors import BraziersError, raised_as
from braziers.files import json_by_key, parse_json
from braziers.models import Entries, Model, between, checked, refuse_newer

FORMAT = "braziers-playtest-key"
VERSION = 1
LETTERS = ("A", "B")


class KeyFile(Model):
    format: Literal["braziers-playtest-key"]
    version: Annotated[int, between(1, VERSION)]
    designs: Annotated[Entries[Any], Field(min_length=1, max_length=len(LETTERS))]


def blinded(designs: Sequence[Design]) -> list[Design]:
    """The designs as their players get them: in order, and named by letter."""
    if not 1 <= len(designs) <= len(LETTERS):
        raise BraziersError(f"A playtest has one design or two, and this has {len(designs)}.")
    return [design.replace(name=letter) for design, letter in zip(designs, LETTERS, strict=False)]


def key_text(designs: Sequence[Design]) -> str:
    """It holds the designs whole, so that it fits no other playtest's A or B."""
    stored = [to_data(design) for design in designs]
    return json_by_key({"format": FORMAT, "version": VERSION, "designs": stored})


def parse_key(text: str, where: str) -> list[Design]:
    """The designs that `key_text` was given."""
    data = parse_json(text, BraziersError, where)
    refuse_newer(data, VERSION, BraziersError, where)
    stored = checked(KeyFile, data, BraziersError, where)
    with raised_as(BraziersError, f"{where}, "):
        return [from_data(design) for design in stored.designs]
