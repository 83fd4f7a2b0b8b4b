"""Carrying what was learnt of one design over to another design of the same ruleset."""

from collections.abc import Iterator

import numpy as np

from braziers.bots.learner.shape import Shape, shipped_lore
from braziers.bots.learner.traits import Floats
from braziers.design import Design
from braziers.play.referee import Referee


def row_names(shape: Shape) -> Iterator[tuple[str, str | int]]:
    """For each row of the network: its block, and its card or its place in the block."""
    cards = [card.name for card in shape.referee.design.cards]
    for name, block in shape.blocks.items():
        is_by_card = block.traits is not None and name != "bias"
        for row in cards if is_by_card else range(block.rows):
            yield name, row


def transferred(networks: list[Floats], learnt: Design, design: Design) -> list[Floats]:
    """Each row that both designs have moves as far from its start as it did in training."""
    source, target = Shape(Referee(learnt)), Shape(Referee(design))
    weights = shipped_lore(design.ruleset)
    source_start, target_start = source.network(weights), target.network(weights)
    places = {name: place for place, name in enumerate(row_names(source))}
    sources = np.array([places.get(name, -1) for name in row_names(target)])
    is_shared = (sources >= 0)[:, None]
    return [target_start + is_shared * (each - source_start)[sources] for each in networks]
