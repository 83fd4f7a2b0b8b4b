"""A design so small that its win rate can be worked out on paper."""

import braziers as bz

QUIET = {"seed": 1, "progress": False}
PLAIN = dict.fromkeys(
    (f"{name}_multiplier" for name in ("pure", "charge", "douse", "rupture", "strong")), 1
)
NO_REROLL = bz.Bot("greedy", forbid="reroll")


def one_shot(**changes):
    """One card that kills, and one turn with no energy to reroll.

    Wherever the card is put, it resolves on that brazier's number or on a blank: 2 faces of 5.
    """
    return bz.load("braziers").replace(
        **PLAIN
        | {
            "name": "One shot",
            "cards": [{"name": "Dart", "element": "agni", "damage": 10}],
            "enemy": {"hp": 10, "growth": 0, "intents": [{"name": "Wait"}]},
            "turn_limit": 1,
        }
        | changes
    )


def with_blanks(blanks):
    """The die on which `one_shot` hits with a chance of (1 + blanks) / (4 + blanks)."""
    return [1, 2, 3, 4, *["blank"] * blanks]


def holds(estimate, truth):
    return estimate.low <= truth <= estimate.high


def verdicts(result):
    return {each.subject: each.verdict for each in result.findings}


def caveats(result):
    return [each.kind for each in result.caveats]
