"""How a rule setting is declared, and the settings that every ruleset has.

A setting is one annotated field. Its validation, the integer the rules read and its row in the rule
book all come from that declaration; its default is in the ruleset's `design.toml`.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Annotated, Any, Protocol

from braziers import checks
from braziers.core.elements import BLANK, ELEMENT_FACES, NUMBER_FACES, SLOTS
from braziers.core.rule import annotations_of
from braziers.core.settings import PERCENT, Die, SharedSettings
from braziers.errors import quoted
from braziers.limits import MAX_CARDS, MAX_FACES, MAX_HP, MAX_MULTIPLIER, MAX_NUMBER, MAX_TURNS


class Source(StrEnum):
    ORIGINAL = "original"
    RULING = "ruling"


ORIGINAL, RULING = Source.ORIGINAL, Source.RULING


class Kind(Protocol):
    """The values a setting can take."""

    def check(self, value: object) -> Any:
        """The value as a design stores it, or a ValueError that says what is wrong."""

    def encode(self, value: Any) -> Any:
        """A checked value as the rules read it."""

    def __str__(self) -> str:
        """The range, for the rule book."""


@dataclass(frozen=True)
class Whole:
    low: int = 0
    high: int = MAX_NUMBER

    def check(self, value: object) -> int:
        return checks.whole(value, self.low, self.high)

    def encode(self, value: int) -> int:
        return value

    def __str__(self) -> str:
        return f"{self.low} to {self.high:,}"


class Multiplier:
    def check(self, value: object) -> float:
        number = float(checks.number_between(value, 0, MAX_MULTIPLIER))
        if not math.isclose(number, round(number, 2), abs_tol=1e-9):
            raise ValueError(f"{quoted(value)} has more than two decimals.")
        return round(number, 2)

    def encode(self, value: float) -> int:
        return round(value * PERCENT)

    def __str__(self) -> str:
        return f"0 to {MAX_MULTIPLIER}, two decimals"


class OnOff:
    def check(self, value: object) -> bool:
        return checks.flag(value)

    def encode(self, value: bool) -> bool:
        return value

    def __str__(self) -> str:
        return "true, false"


@dataclass(frozen=True)
class Switch:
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
class Faces:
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


@dataclass(frozen=True, slots=True)
class CommonSettings(SharedSettings):
    player_hp: Annotated[int, Setting("C1", ORIGINAL, Whole(high=MAX_HP), "Your starting HP")]
    opening_hand: Annotated[
        int, Setting("C3", RULING, Whole(high=MAX_CARDS), "Cards drawn when the fight opens")
    ]
    draw_per_turn: Annotated[
        int, Setting("C3", RULING, Whole(high=MAX_CARDS), "Cards drawn as each later turn starts")
    ]
    hand_limit: Annotated[
        int, Setting("C3", RULING, Whole(high=MAX_CARDS), "Cards in hand at which draws stop")
    ]
    number_die: Annotated[Die, Setting("C4", ORIGINAL, NUMBER_DIE, "The number die's faces")]
    element_die: Annotated[Die, Setting("C4", RULING, ELEMENT_DIE, "The element die's faces")]
    weak_multiplier: Annotated[
        int, Setting("C5", RULING, Multiplier(), "Scales the damage a Weak fighter deals")
    ]
    turn_limit: Annotated[
        int, Setting("C7", RULING, Whole(high=MAX_TURNS), "The turn that ends in a timeout")
    ]

    def conflict(self) -> str:
        """What is wrong with these settings taken together; empty if nothing is."""
        return ""


def declarations(settings: type[CommonSettings]) -> dict[str, Setting]:
    """Each setting's declaration by name, in the order written."""
    return annotations_of(settings)
