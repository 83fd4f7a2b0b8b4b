"""One training of several designs, which share the rows of the readings that they have alike."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from braziers.bots.learner.shape import Shape, shipped_lore
from braziers.bots.learner.traits import Floats
from braziers.compiler.records import Integers
from braziers.design import Design
from braziers.play.referee import Referee

Reading = tuple[str, str]
"""The name of a block of rows, and of the card or the enemy that they are for."""

OF_THE_ENEMY = re.compile(r"\b(?:bias|turn|intent|next_intent)$|enemy")
"""Readings that mean something else against another enemy, so that only namesakes share them."""


def readings_of(shape: Shape) -> Iterator[tuple[Reading, int]]:
    """Each with its number of rows, in the network's order."""
    cards = [card.name for card in shape.referee.design.cards]
    enemy = shape.referee.design.enemy.name
    for name, block in shape.blocks.items():
        if block.traits is None or name == "bias":
            yield (name, enemy if OF_THE_ENEMY.search(name) else ""), block.rows
        else:
            yield from (((name, card), 1) for card in cards)


class Subject(NamedTuple):
    """How one design's network is made from the shared rows."""

    own: Integers
    shared: Integers
    """Row `own[i]` of its network is row `shared[i]` of those."""
    rest: Floats
    """What is added to them: how its own start differs from theirs."""

    def network(self, rows: Floats) -> Floats:
        network = self.rest.copy()
        network[self.own] += rows[self.shared]
        return network

    def give_back(self, network: Floats, rows: Floats) -> None:
        rows[self.shared] = (network - self.rest)[self.own]


class Syllabus:
    """With one design, the shared rows are just its network."""

    def __init__(self, designs: Sequence[Design]) -> None:
        self.designs, self._firsts = tuple(designs), dict[Reading, int]()
        self._lore, parts, size = shipped_lore(designs[0].ruleset), [], 0
        for design in designs:
            shape, at = Shape(Referee(design)), 0
            start = shape.network(self._lore)
            for reading, rows in readings_of(shape):
                if reading not in self._firsts:
                    self._firsts[reading], size = size, size + rows
                    parts.append(start[at : at + rows])
                at += rows
        self.start: Floats = np.concatenate(parts)

    def subject(self, design: Design) -> Subject:
        """Any design of the ruleset. A reading that none of these has stays as it starts."""
        shape = Shape(Referee(design))
        places = np.concatenate(
            [
                np.arange(rows) + self._firsts.get(reading, -rows)
                for reading, rows in readings_of(shape)
            ]
        )
        own, rest = np.flatnonzero(places >= 0), shape.network(self._lore)
        rest[own] -= self.start[places[own]]
        return Subject(own, places[own], rest)
