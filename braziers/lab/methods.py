"""What decides each question's answer, besides its designs, seed and bot. A journal records it."""

OTHER_BOTS = {
    "report": ("random", "greedy"),
    "exploits": ("random", "greedy"),
    "card_values": ("casual",),
}
"""The built-in bots that a question always plays, besides the one that it is given."""
