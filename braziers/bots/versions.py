"""The version of each built-in bot, which a journal's entry records."""

BOT_VERSIONS = {"random": 1, "greedy": 2, "learner": 3, "expert": 2, "training": 2}
"""Raise one whenever the same design and seed could be played differently.

"learner" covers the casual player, "expert" its search alone, and "training" how the weights are
trained. `tests/sim/test_bot_versions.py` pins the play of each version.
"""
