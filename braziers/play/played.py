"""What a replay says of the person who played it: who, when, how fast, and what they thought."""

from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from braziers.checks import number_between
from braziers.errors import quoted
from braziers.limits import (
    BEST_RATING,
    MAX_MOVES,
    MAX_NOTE_LENGTH,
    MOST_ROUNDS,
    MOST_SECONDS,
    MOST_UNDOS,
)
from braziers.models import Entries, Model, Name, Text, between


def moment(text: str) -> str:
    try:
        if datetime.fromisoformat(text).tzinfo:
            return text
    except ValueError:
        pass
    raise ValueError(f'{quoted(text)} is not a time, such as "2026-05-01T18:30:00+00:00".')


def short(comment: str) -> str:
    if len(comment) > MAX_NOTE_LENGTH:
        raise ValueError(
            f"it has {len(comment):,} characters, and the limit is {MAX_NOTE_LENGTH:,}."
        )
    return comment


Seconds = Annotated[float, BeforeValidator(lambda value: number_between(value, 0, MOST_SECONDS))]


class Undo(Model):
    """`move` was taken back, which left `at` moves standing.

    If those were undone in their turn, `at` is the last position that the fight still shares.
    """

    at: Annotated[int, between(0, MAX_MOVES)]
    move: Text


class Played(Model):
    id: Name
    """Picked at random as the fight begins. Every copy of the fight has it, and no other does."""
    revision: Annotated[int, between(0, 2**31)] = 0
    """Rises with every change, so that the later of two copies is known without a clock."""
    player: Name
    started: Annotated[Text, AfterValidator(moment)]
    round: Annotated[int, between(1, MOST_ROUNDS)]
    """A round is one fight on each of a playtest's designs."""
    fight: Annotated[int, between(1, 2 * MOST_ROUNDS)]
    """Its place among this player's fights."""
    seconds: Annotated[Entries[Seconds | None], Field(max_length=MAX_MOVES)]
    """The time before each move, with any spent on undone moves. None if untimed."""
    thinking: Seconds | None = None
    """What the next move's seconds will start from, after an undo."""
    undos: Annotated[Entries[Undo], Field(max_length=MOST_UNDOS)] = ()
    rating: Annotated[int, between(1, BEST_RATING)] | None = None
    comment: Annotated[Text, AfterValidator(short)] = ""
