"""The weights that every training of a ruleset starts from."""

from functools import cache
from pathlib import Path

import numpy as np

from braziers.bots.learner.descriptors import column_names
from braziers.bots.learner.layout import PILES, NetworkLayout, SharedWeights
from braziers.bots.learner_state import HIDDEN_UNITS
from braziers.design import Design
from braziers.play.referee import Referee
from braziers.rulesets import ruleset_named

WEIGHTS_FOLDER = Path(__file__).with_name("weights")
HIDDEN_SPREAD, OUTPUT_SPREAD = 0.09, 0.26
"""Random weights are uniform within these distances of 0."""


@cache
def shipped_weights(ruleset: str) -> SharedWeights:
    """`tools/train_learner.py` makes them. A new system starts from random ones."""
    if (own := ruleset_named(ruleset).own) and own.built_in:
        return inherited_weights(Referee(Design(ruleset)), Referee(Design(own.built_in)))
    path = WEIGHTS_FOLDER / f"{ruleset}.npz"
    if not path.exists():
        return random_weights(NetworkLayout(Referee(Design(ruleset))))
    with np.load(path) as stored:
        return {name: rows.astype(np.float32) for name, rows in stored.items()}


def inherited_weights(variant: Referee, base: Referee) -> SharedWeights:
    """The base's. Those for the variant's own settings and resources start at 0."""
    weights, zeros = dict(shipped_weights(base.ruleset.name)), np.zeros(HIDDEN_UNITS, np.float32)
    for name in weights:
        if name == "bias" or name.endswith((".card", *PILES)):
            known = dict(zip(column_names(base, name), weights[name], strict=True))
            weights[name] = np.array(
                [known.get(each, zeros) for each in column_names(variant, name)]
            )
    return weights


def random_weights(layout: NetworkLayout) -> SharedWeights:
    generator, weights = np.random.default_rng(0), {}
    for name, block in layout.blocks.items():
        rows, spread = block.rows, HIDDEN_SPREAD
        if name == "outputs":
            spread = OUTPUT_SPREAD
        elif block.descriptors is not None:
            rows, spread = block.descriptors.shape[1], HIDDEN_SPREAD / 2
        weights[name] = generator.uniform(-spread, spread, (rows, HIDDEN_UNITS)).astype(np.float32)
    weights["bias"][0], weights["bias"][1:] = HIDDEN_SPREAD, 0
    return weights
