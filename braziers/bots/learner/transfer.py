"""Carrying what was learnt of one design over to another design of the same ruleset."""

from collections.abc import Iterator

import numpy as np

from braziers.bots.learner.layout import NetworkLayout
from braziers.bots.learner.network import Floats
from braziers.bots.learner.pretrained import shipped_weights
from braziers.design import Design
from braziers.play.referee import Referee

NO_ROW = -1


def row_names(layout: NetworkLayout) -> Iterator[tuple[str, str | int]]:
    """For each row of the network: its block, and its card or its index in the block."""
    cards = [card.name for card in layout.referee.design.cards]
    for name, block in layout.blocks.items():
        is_by_card = block.descriptors is not None and name != "bias"
        for row in cards if is_by_card else range(block.rows):
            yield name, row


def transferred(networks: list[Floats], learnt: Design, design: Design) -> list[Floats]:
    """Each row that both designs have moves as far from its start as it did in training."""
    source, target = NetworkLayout(Referee(learnt)), NetworkLayout(Referee(design))
    weights = shipped_weights(design.ruleset)
    source_start, target_start = source.network(weights), target.network(weights)
    indexes = {name: index for index, name in enumerate(row_names(source))}
    source_rows = np.array([indexes.get(name, NO_ROW) for name in row_names(target)])
    is_shared = (source_rows != NO_ROW)[:, None]
    changes = [(network - source_start)[source_rows] for network in networks]
    return [np.where(is_shared, target_start + change, target_start) for change in changes]
