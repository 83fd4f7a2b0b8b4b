"""What a journal holds besides results: a fight, a design, a table, a chart or a note."""

import os
from typing import Annotated, Any

from pydantic import Field

from braziers.journal.items.chart import Chart
from braziers.journal.items.fight import Fight
from braziers.journal.items.frame import Frame
from braziers.journal.items.item import BareDesign, Item, Note

__all__ = ["AnyItem", "Fight", "as_item"]

AnyItem = Annotated[Note | BareDesign | Fight | Frame | Chart, Field(discriminator="kind")]


def as_item(thing: object) -> tuple[type[Item], dict[str, Any]]:
    """Its kind of item, and what a file would hold of it."""
    for kind in (Note, BareDesign, Fight, Frame, Chart):
        if data := kind.data_of(thing):
            return kind, data
    if isinstance(thing, os.PathLike):
        raise ValueError("this is a path. Open a file first, with bz.load or bz.Replay.load.")
    raise ValueError(
        "a journal takes a result, a fight, a design, a data frame, an Altair chart or text, "
        f"and this is of type {type(thing).__name__}."
    )
