"""Saving over a file keeps its link, its mode and its comments, and a failed save keeps it all."""

import os
import stat
from pathlib import Path

import pytest

import braziers as bz
from tests.support import random_design

DESIGN = bz.Design("wells")
SAVES = {
    "design.toml": DESIGN.save,
    "replay.json": bz.Game(DESIGN, seed=1).save,
    "scenario.json": bz.Game(DESIGN, seed=1).save_scenario,
}


@pytest.mark.parametrize("name", SAVES)
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_link_stays_a_link_and_its_file_keeps_its_mode(name, mode):
    Path("shared").mkdir()
    (real := Path("shared", name)).write_text("old")
    real.chmod(mode)
    Path(name).symlink_to(real)
    SAVES[name](name)
    assert Path(name).is_symlink()
    assert "wells" in real.read_text(encoding="utf-8")
    assert stat.S_IMODE(real.stat().st_mode) == mode
    assert list(Path("shared").iterdir()) == [real]


def test_what_is_not_an_ordinary_file_is_not_replaced():
    os.mkfifo("pipe.json")
    Path("loop.json").symlink_to("loop.json")
    for name in ("pipe.json", "loop.json"):
        with pytest.raises(bz.ReplayError, match=f"Can't write {name}"):
            SAVES["replay.json"](name)
    assert Path("pipe.json").is_fifo()


def files():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize("table", ["cards.csv", "new.csv"])
@pytest.mark.parametrize("fault", ["a folder", "a locked file"])
def test_when_the_design_cannot_be_written_neither_is_its_table(table, fault, monkeypatch):
    DESIGN.save("design.toml", cards="cards.csv")
    Path("folder.toml").mkdir()
    before, replace = files(), Path.replace

    def locked(source, target):
        if target.name == "design.toml":
            raise PermissionError(13, "Permission denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    name = "folder.toml" if fault == "a folder" else "design.toml"
    with pytest.raises(bz.DesignError, match=f"Can't write {name}"):
        DESIGN.with_card("Noon Gale", damage=1).save(name, cards=table)
    assert files() == before


INLINE = """\
# Tuesday's try
Ruleset = "Wells"
cards = [
    { name = "Ash", element = "agni", damage = 3 },  # filler
    # the finisher
    { name = "Bolt #1", element = "vayu", damage = 9 },  # too good?
]

[rules]
# Mira found 3 too slow
POUR = 4  # was 3

# The first boss
[enemy]
name = "Imp"
hp = 40  # two hits
intents = [{ name = "Poke", damage = 2 }]
"""
HEADINGS = """\
ruleset = "wells"  # not braziers
rules.pour = 4  # was 3

[[cards]]
name = "Ash"  # filler
element = "agni"

# the finisher
[[cards]]
name = "Bolt #1"
element = "vayu"
damage = 9  # too good?

# The first boss
[enemy]
name = "Imp"
hp = 40  # two hits

[[enemy.intents]]
name = "Poke"  # gentle
"""


def saved_over(text, change, **options):
    Path("design.toml").write_bytes(text.encode())
    design = change(bz.load("design.toml"))
    design.save("design.toml", **options)
    assert bz.load("design.toml") == design
    return Path("design.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", [INLINE, INLINE.replace("\n", "\r\n"), HEADINGS])
def test_comments_stay_beside_what_they_are_about(text):
    def change(design):
        design = design.replace(pour=5, enemy_hp=50).with_card("Bolt #1", damage=8, weak=1)
        return design.replace(cards=[{"name": "New", "element": "jal"}, *design.cards])

    saved = saved_over(text, change)
    assert "= 5  # was 3\n" in saved
    assert "hp = 50  # two hits\n" in saved
    assert "# The first boss\n[enemy]\n" in saved
    assert "Bolt #1" in saved.split("# the finisher\n")[1].replace("[[cards]]\n", "").split("\n")[0]
    assert "damage = 8" in next(line for line in saved.splitlines() if "# too good?" in line)
    assert "jal_cap = 4" in saved


@pytest.mark.filterwarnings("ignore:.*never appears")
@pytest.mark.parametrize("text", [INLINE, HEADINGS], ids=["inline", "headings"])
@pytest.mark.parametrize("cards", [None, "cards.csv"])
def test_no_comment_is_lost_or_doubled_whatever_is_saved_over_it(text, cards, ruleset):
    comments = [line[line.index("# ") :] for line in text.splitlines() if "# " in line]
    for seed in range(3):
        text = saved_over(text, lambda _, seed=seed: random_design(ruleset, seed), cards=cards)
        assert [text.count(comment) for comment in comments] == [1] * len(comments)
    assert saved_over(text, lambda design: design, cards=cards) == text


def test_a_removed_cards_comment_is_set_aside_with_its_line():
    saved = saved_over(INLINE, lambda design: design.without_card("Ash"))
    assert saved.endswith('# { name = "Ash", element = "agni", damage = 3 },  # filler\n')


def test_comments_outlive_a_file_that_no_longer_loads():
    Path("design.toml").write_text(INLINE.replace("hp = 40", "hp = 4 0"))
    DESIGN.save("design.toml")
    assert bz.load("design.toml") == DESIGN
    assert "# Mira found 3 too slow" in Path("design.toml").read_text(encoding="utf-8")


def test_a_comment_added_to_a_saved_design_is_the_only_difference_after_a_change():
    DESIGN.save("design.toml")
    text = Path("design.toml").read_text(encoding="utf-8").replace("\npour = 3", "\npour = 3 # hm")
    saved = saved_over(text, lambda design: design.replace(pour=4).with_intent(5, damage=15))
    assert saved == text.replace("\npour = 3", "\npour = 4").replace(
        'Weight", damage = 14', 'Weight", damage = 15'
    )
