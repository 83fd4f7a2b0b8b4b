"""Text that is valid, but is not what its writer meant or can never matter."""

from collections.abc import Sequence
from typing import NamedTuple

from braziers.text.faults import Caution
from braziers.text.tree import Text


class Piece(NamedTuple):
    """One text of a design, with what its cautions depend on."""

    name: str
    text: Text
    own_slot: int | None = None
    """The slot of a card's element, if slots have one."""
    in_play: bool = True
    """False for a card that is never dealt and does not arrive."""
    once: bool = False
    """Of a `when`: its intent is picked only once."""


def cautions(pieces: Sequence[Piece]) -> list[Caution]:
    """Give every status that is declared or used, even one with a blank text."""
    return []
