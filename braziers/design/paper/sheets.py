"""`Design.sheets`: everything needed to play a design at a table."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from braziers.core.words import counted
from braziers.design.content import Enemy
from braziers.design.in_play import contents_of
from braziers.design.paper import tracks
from braziers.design.paper.cards import face, printed_cards
from braziers.design.paper.dice import readings
from braziers.design.parts import Parts
from braziers.design.rulebook import (
    INTENTS,
    condition,
    face_name,
    named,
    own_rules,
    pattern,
    sections_of,
)
from braziers.design.showing import showing
from braziers.errors import DesignError
from braziers.files import PathLike, as_path, write_text
from braziers.render.paper import sheets_page, sheets_preview
from braziers.rulesets import ruleset_named
from braziers.schema.rulebook import Slot

MOST_GROWTH_STEPS = 10
"""Rows in the table of growth. The sentence beside it gives the rule for later turns."""


class Sheets:
    """A design's rules, board, enemy and cards, to print at true size on A4 or Letter."""

    def __init__(self, design: Parts) -> None:
        self._design = design

    def to_html(self) -> str:
        """All the sheets as one page, which needs no other file, no script and no network."""
        return sheets_page(self._data)

    def save(self, path: PathLike) -> Path:
        file = as_path(path, DesignError)
        if file.suffix.lower() not in (".html", ".htm", ""):
            raise DesignError(
                f'Can\'t write {file}: the sheets are a web page, so end the name with ".html". '
                "For a PDF, open that in a browser and print it to a file."
            )
        if not (file.suffix or os.path.lexists(file)):
            file = file.with_suffix(".html")  # Or a browser would not know what it is.
        write_text(file, self.to_html(), DesignError)
        return file

    @cached_property
    def _data(self) -> dict[str, Any]:
        design, contents = self._design, contents_of(self._design)
        own, ruleset = own_rules(contents), ruleset_named(design.ruleset)
        columns = list(filter(tracks.is_short, own.tracks))[: tracks.MOST_COLUMNS]
        long = (track for track in own.tracks if track not in columns)
        return {
            "name": design.name,
            "sections": [each for each in sections_of(contents, own) if each.heading != INTENTS],
            "slots": own.slots,
            "is_wheel": bool(ruleset.slot_elements),
            "arrows": arrows(own.slots),
            "columns": list(map(tracks.laid_out, columns)),
            "tracks": list(map(tracks.laid_out, (*tracks.fighters_tracks(contents), *long))),
            "borne": tracks.counted_on_fighters(contents),
            "used_up": tracks.used_up(contents),
            "enemy": enemy_sheet(showing(design).enemy(design.enemy), contents.last_turn),
            "dice": {
                "Number die": die_sheet(design.rules.number_die),
                "Element die": die_sheet(design.rules.element_die),
            },
            "cards": list(printed_cards(contents)),
        }

    def _repr_html_(self) -> str:
        return sheets_preview(self._data)

    def __repr__(self) -> str:
        cards = counted(len(self._data["cards"]), "card")
        return f"<Sheets of {self._design.name!r}: rules, board, enemy and {cards}>"


def arrows(slots: Sequence[Slot]) -> list[str]:
    """Which way the arrow between each slot and the next points, if either feeds the other."""
    ways = {(True, False): "forwards", (False, True): "backwards"}
    return [
        ways.get((slot.feeds == after, slots[after].feeds == at), "")
        for at, slot in enumerate(slots)
        for after in [(at + 1) % len(slots)]
    ]


def die_sheet(faces: Iterable[int | str]) -> dict[str, Any]:
    ways = Counter(faces)
    return {"faces": list(map(face_name, ways)), "read": readings(list(ways.values()))}


def enemy_sheet(enemy: Enemy, turn_limit: int) -> dict[str, Any]:
    weights = {at: each.weight for at, each in enumerate(enemy.intents) if not each.once}
    read = readings(list(weights.values())) if enemy.order == "random" else None
    rolls = dict(zip(weights, read.outcomes, strict=True)) if read else {}
    period = len(enemy.intents)
    first_turns = range(1, turn_limit + 1, period)[:MOST_GROWTH_STEPS] if enemy.growth else ()
    return {
        "name": enemy.name,
        "hp": enemy.hp,
        "pattern": pattern(enemy),
        "traits": named(enemy.traits),
        "read": read,
        "intents": [
            face(each) | {"when": condition(each, enemy), "once": each.once, "roll": rolls.get(at)}
            for at, each in enumerate(enemy.intents)
        ],
        "growth": [
            (first, min(first + period - 1, turn_limit), step * enemy.growth)
            for step, first in enumerate(first_turns)
        ],
    }
