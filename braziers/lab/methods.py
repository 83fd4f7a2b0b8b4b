"""What decides each question's answer, besides its designs, seed and bot. A journal records it."""

METHODS = {
    "simulate": 1,
    "sweep": 1,
    "skill_curve": 1,
    "feel": 1,
    "compare": 2,
    "tune": 2,
    "balance": 2,
    "report": 2,
    "matchups": 2,
    "card_values": 2,
    "exploits": 2,
    "playtest": 2,
}
"""Raise one whenever the same question and seed could get other figures or another finding."""

OTHER_BOTS = {
    "report": ("random", "greedy"),
    "exploits": ("random", "greedy"),
    "card_values": ("casual",),
}
"""The built-in bots that a question always plays, besides the one that it is given."""
