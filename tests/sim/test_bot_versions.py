"""Each version of a built-in bot plays in one way, since a journal's entries rely on that.

If one of these fails, a bot or a rule has changed. Raise the bot's version in `bots/versions.py`,
or the ruleset's `version`, and then write the new figures here.
"""

import pytest

import braziers as bz
from braziers.bots.versions import BOT_VERSIONS
from tests.sim.support import simulate

BOTS = {
    "random": (bz.Bot("random"), 200),
    "greedy": (bz.Bot("greedy"), 200),
    "learner": (bz.Bot("learner", budget=0, skill=0.9), 200),
    "expert": (bz.Bot("expert", budget=40), 10),
    "training": (bz.Bot("learner"), 200),
}
"""A bot that shows each versioned part at work, and its fights."""

PLAYED = {
    ("random", 1): {"braziers": [(5768, 63), (5818, 66)], "wells": [(4951, 0), (4962, 0)]},
    ("greedy", 2): {
        "braziers": [(6862, 2245), (7076, 1681)],
        "wells": [(7888, 2966), (7920, 2759)],
    },
    ("learner", 3): {
        "braziers": [(7102, 1592), (7281, 1176)],
        "wells": [(9055, 2370), (9155, 2370)],
    },
    ("expert", 2): {"braziers": [(335, 130), (398, 98)], "wells": [(370, 239), (389, 189)]},
    ("training", 2): {"braziers": [(7427, 1757)], "wells": [(8448, 3563)]},
}
"""By part, version, ruleset and design: the moves of all the fights, and your final HP in all."""


def played(part, designs):
    bot, fights = BOTS[part]
    runs = [simulate(design, fights, bot=bot) for design in designs]
    return [(run.decisions, run.table["player_hp"].sum()) for run in runs]


@pytest.mark.parametrize("part", ["random", "greedy", "learner", "expert"])
def test_a_bot_plays_as_its_version_always_has(part, ruleset, monkeypatch):
    monkeypatch.setattr("braziers.sim.training.FIGHTS", 0)  # It plays by the shipped weights.
    plain = bz.load(ruleset)
    with_text = plain.with_new_card("Venom", "jal", copies=2, does="Apply 3 Poison.")
    assert played(part, [plain, with_text]) == PLAYED[part, BOT_VERSIONS[part]][ruleset]


def test_training_gives_what_its_version_always_has(ruleset, shipped_training):
    assert (
        played("training", [bz.load(ruleset).replace(enemy_hp=80)])
        == PLAYED["training", BOT_VERSIONS["training"]][ruleset]
    )


def test_every_versioned_part_is_pinned():
    assert set(BOT_VERSIONS.items()) <= set(PLAYED)
