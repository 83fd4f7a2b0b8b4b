"""The learner's part of a workspace. These classes only describe a record's layout."""

from dataclasses import dataclass
from typing import Annotated

from braziers.core.fight import Phase
from braziers.core.rule import Capacity
from braziers.limits import MAX_CARDS

HIDDEN = 64
MAX_NUMBERS = 256
MAX_READINGS = MAX_NUMBERS + 3 * MAX_CARDS + 16
MAX_TERMS = 12 * MAX_READINGS
"""Two positions, each reading of which may take three rows away and add three."""
TRAIL = 128
"""The moves that are learnt from at a time. Few fights have more."""
NOTED_TURNS = 16_384
"""In one call to a kernel."""
UNSEEN = MAX_CARDS
"""Stands for any card of the draw pile or the discard pile."""


@dataclass(slots=True)
class Row:
    """What one feature adds to each hidden unit. A network is a list of rows."""

    units: Annotated[list[float], Capacity(HIDDEN)]


@dataclass(slots=True)
class Terms:
    """A sum of rows, each scaled."""

    size: int
    rows: Annotated[list[int], Capacity(MAX_TERMS)]
    scales: Annotated[list[float], Capacity(MAX_TERMS)]


@dataclass(slots=True)
class Sight:
    """All that the learner reads of a position."""

    readings: Annotated[list[int], Capacity(MAX_READINGS)]


@dataclass(slots=True)
class TextField:
    """Some bits of one of the fight's `text_words`."""

    place: int
    shift: int
    mask: int


@dataclass(slots=True)
class Senses:
    """Where a design's readings come from, and where their rows are. See `learner/shape.py`."""

    fields: int
    places: Annotated[list[int], Capacity(MAX_NUMBERS)]
    """Of each field, and then each slot's card, among the fight's scalars."""
    floors: Annotated[list[int], Capacity(MAX_NUMBERS)]
    text_fields: int
    text: Annotated[list[TextField], Capacity(MAX_NUMBERS)]
    numbers: int
    kinds: int
    readings: int
    first_rows: Annotated[list[int], Capacity(MAX_READINGS)]
    rows_a_sight: int
    rows: int
    passes: Annotated[list[int], Capacity(len(Phase))]
    """The move that lets the turn go on, in each phase after the roll."""


@dataclass(slots=True)
class Step:
    """A move to learn from."""

    terms: Terms
    best_chance: float
    best_margin: float
    strayed: int
    """It was not the best move, so what followed says nothing of the moves before it."""


@dataclass(slots=True)
class TurnNote:
    """What the learner made of one turn."""

    fight: int
    turn: int
    first_move: int
    chance: float
    """Of winning, as the turn began."""
    key_move: int
    """The one at which the best choice was furthest above the mean of them all."""
    best: float
    at_random: float
    risked: float
    """The rated cost of a move that it made at random on purpose, or 0."""


@dataclass(slots=True)
class Notes:
    are_taken: int
    strays: int
    """It makes up to one move of each fight at random, to test its ratings."""
    may_stray: int
    size: int
    turns: Annotated[list[TurnNote], Capacity(NOTED_TURNS)]


@dataclass(slots=True)
class Mind:
    senses: Senses
    temperature: float
    rate: float
    """Of learning. It is 0 outside training."""
    curiosity: float
    shunned: int
    """A kind of move that it is doing without in training, until the turn `shunned_until`."""
    shunned_until: int

    face_down: Annotated[list[int], Capacity(MAX_CARDS)]
    """How many of each card are in the draw pile and the discard pile together."""
    settled: Sight
    unsettled: Sight
    held: Annotated[list[Sight], Capacity(2)]
    """The two sights that `total` is the sum for."""
    terms: Terms
    total: Row
    spare: Row
    chance: float
    margin: float
    mean_chance: float
    """Over all the moves that were last rated together."""
    kept: Annotated[list[Sight], Capacity(2)]
    kept_total: Row

    steps: int
    trail: Annotated[list[Step], Capacity(TRAIL)]
