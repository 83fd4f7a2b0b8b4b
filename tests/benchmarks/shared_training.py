"""What sharing a training costs: python -m tests.benchmarks.shared_training [RULESET...]

It sets `matchups` and `card_values` against a training for each design, on the same dice.
"""

import sys

import numpy as np

import braziers as bz
from braziers.rulesets import RULESETS

OPTIONS = {"fights": 4000, "seed": 7, "progress": False}
CARDS = 4


def report(what, shared, own):
    gaps = 100 * (np.array(shared) - np.array(own))
    print(f"{what}: {gaps.mean():+.1f} points, from {gaps.min():+.1f} to {gaps.max():+.1f}")


def of_matchups(ruleset):
    parts = bz.expansion(ruleset)
    grids = [bz.matchups(parts, parts, train_each=each, **OPTIONS) for each in (False, True)]
    report(f"{ruleset}, matchups", *(grid.table["win_rate"] for grid in grids))
    print(*(grid.sentence for grid in grids), sep="\n", flush=True)


def of_card_values(ruleset):
    """Of the expansion's cards in its own design: the best, the worst and some between."""
    design = bz.load(f"{ruleset}-expansion")
    table = bz.card_values(design, bz.expansion(ruleset), pairs=[], **OPTIONS).table
    tried = table[np.linspace(0, len(table) - 1, CARDS).astype(int)]
    held = {card.name: card.copies for card in design.cards}
    decks = (
        design.with_part(name).with_card(name, copies=held.get(name, 0) + 1)
        for name in tried["card"]
    )
    base, *rates = (bz.simulate(each, **OPTIONS).win_rate.value for each in (design, *decks))
    report(f"{ruleset}, card values", tried["worth"], np.array(rates) - base)


if __name__ == "__main__":
    for name in sys.argv[1:] or RULESETS:
        of_matchups(name)
        of_card_values(name)
