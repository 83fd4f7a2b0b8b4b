"""What follows from a setting's declaration: its check, its integer and its range in words."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cache
from typing import Any, get_type_hints

from braziers import checks
from braziers.core.elements import BLANK, ELEMENT_FACES, NUMBER_FACES, SLOTS
from braziers.core.rule import annotations_of
from braziers.core.settings import PERCENT, CommonSettings, Declaration, Die, Hundredths
from braziers.errors import quoted
from braziers.limits import MAX_FACES, MAX_MULTIPLIER, MAX_NUMBER


class Source(StrEnum):
    ORIGINAL = "original"
    RULING = "ruling"
    OWN = "own"


RULING = Source.RULING


class Kind(ABC):
    """The values a setting can take. Its `str` is their range, for the rule book."""

    @abstractmethod
    def check(self, value: object) -> Any:
        """The value as a design stores it, or a ValueError that says what is wrong."""

    def encode(self, value: Any) -> Any:
        """A checked value as the rules read it."""
        return value


@dataclass(frozen=True)
class Whole(Kind):
    low: int = 0
    high: int = MAX_NUMBER

    def check(self, value: object) -> int:
        return checks.whole(value, self.low, self.high)

    def __str__(self) -> str:
        return f"{self.low} to {self.high:,}"


class Multiplier(Kind):
    def check(self, value: object) -> float:
        number = float(checks.number_between(value, 0, MAX_MULTIPLIER))
        if not math.isclose(number, round(number, 2), abs_tol=1e-9):
            raise ValueError(f"{quoted(value)} has more than two decimals.")
        return round(number, 2)

    def encode(self, value: float) -> int:
        return round(value * PERCENT)

    def __str__(self) -> str:
        return f"0 to {MAX_MULTIPLIER}, two decimals"


class OnOff(Kind):
    def check(self, value: object) -> bool:
        return checks.flag(value)

    def __str__(self) -> str:
        return "true, false"


@dataclass(frozen=True)
class Switch(Kind):
    readings: type[IntEnum]

    def words(self) -> list[str]:
        return [reading.name.lower() for reading in self.readings]

    def check(self, value: object) -> str:
        return checks.one_of(value, self.words(), "a choice for this switch")

    def encode(self, value: str) -> IntEnum:
        return self.readings[value.upper()]

    def __str__(self) -> str:
        return ", ".join(self.words())


@dataclass(frozen=True)
class Faces(Kind):
    codes: Mapping[str, int]

    def check(self, value: object) -> tuple[int | str, ...]:
        if isinstance(value, str) or not isinstance(value, Sequence):
            raise ValueError(f"{quoted(value)} is not a list of faces.")
        if not 1 <= len(value) <= MAX_FACES:
            raise ValueError(f"a die has 1 to {MAX_FACES} faces, not {len(value):,}.")
        return tuple(self.face(entry) for entry in value)

    def face(self, value: object) -> int | str:
        """One face. None is blank, as scenarios write it."""
        if value is None:
            return "blank"
        if "1" in self.codes and not isinstance(value, str):
            return checks.whole(value, 1, SLOTS)
        word = checks.one_of(value, self.codes, "a face of this die")
        return int(word) if word.isdigit() else word

    def code(self, face: int | str) -> int:
        return self.codes[str(face)]

    def encode(self, value: tuple[int | str, ...]) -> Die:
        faces = tuple(map(self.code, value))
        return Die(faces, len(faces), tuple(map(faces.count, range(BLANK, SLOTS))))

    def __str__(self) -> str:
        return f"1 to {MAX_FACES} faces from {', '.join(self.codes)}"


NUMBER_DIE, ELEMENT_DIE = Faces(NUMBER_FACES), Faces(ELEMENT_FACES)


@dataclass(frozen=True)
class Setting:
    rule: str
    source: Source
    """Whether the default is the original text's or a ruling."""
    kind: Kind
    meaning: str


def kind_of(held: Any, mark: Declaration) -> Kind:
    """The values a setting takes, from the type in which the rules hold it."""
    if held is int:
        return Whole(mark.low, mark.high)
    if held is Die:
        return Faces(mark.faces)
    if held is Hundredths:
        return Multiplier()
    return OnOff() if held is bool else Switch(held)


@cache
def declarations(settings: type[CommonSettings]) -> Mapping[str, Setting]:
    """Each setting by name, in the order written."""
    held = get_type_hints(settings)
    return {
        name: Setting(mark.rule, Source(mark.source), kind_of(held[name], mark), mark.meaning)
        for name, mark in annotations_of(settings).items()
    }
