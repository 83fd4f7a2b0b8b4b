"""Commands and design files for a designer's own rules."""

from pathlib import Path
from unittest.mock import patch

import pytest

import braziers as bz
from braziers.cli import main
from braziers.frame.registry import LOADED
from braziers.rules import load_rules
from tests.own.support import STARTER, VARIANTS, loaded

MARKING = '\nopen("ran", "w").close()\n'


@pytest.fixture(autouse=True)
def _loaded_as_before():
    with patch.dict(LOADED):
        yield


@pytest.fixture
def mine(capsys):
    """The folder that `new` writes, with no designer's rules loaded."""
    assert main(["new", "--own-rules", "mine"]) == 0
    assert "simulate mine/design.toml --rules mine/rules.py" in capsys.readouterr().out
    LOADED.clear()
    return Path("mine")


def test_the_learner_wins_20_points_more_than_random_play_in_the_starter(mine):
    assert (mine / "rules.py").read_bytes() == STARTER.read_bytes()
    load_rules(mine / "rules.py")
    design = bz.load(mine)
    assert design == bz.load("embers").replace(enemy_hp=140)
    learner, random = (
        bz.simulate(design, bot=bot, fights=1000, seed=1, progress=False).win_rate
        for bot in (bz.Bot("learner", budget=5000), "random")
    )
    assert learner.low - random.high >= 0.2


@pytest.mark.parametrize("file", ["rules.py", "design.toml", "cards.csv"])
def test_new_writes_nothing_beside_a_file_that_is_there(file, capsys):
    Path(file).write_text("mine")
    assert main(["new", "--own-rules", "."]) == 1
    assert f"{file} is already there" in capsys.readouterr().err
    assert {each.name: each.read_text() for each in Path().iterdir()} == {file: "mine"}


@pytest.mark.parametrize("words", ["new", "new wells", "new wells --own-rules mine"])
def test_new_takes_a_design_and_a_folder_or_else_own_rules(words):
    with pytest.raises(SystemExit, match="2"):
        main(words.split())


@pytest.mark.parametrize(
    "words",
    [f"{each} mine" for each in ("simulate", "compare", "report", "share", "playtest", "print")]
    + ["new mine copy"],
)
def test_rules_beside_a_design_are_named_and_are_run_only_when_asked(mine, words, capsys):
    (mine / "rules.py").write_text(MARKING)
    assert main(words.split()) == 1
    assert '--rules "mine/rules.py"' in capsys.readouterr().err
    assert not Path("ran").exists()
    assert main([*words.split(), "--rules", "mine/rules.py"]) == 1
    assert "has no ruleset" in capsys.readouterr().err
    assert Path("ran").exists()


def test_a_scenario_needs_only_its_rulesets_name_and_several_files_are_loaded(mine, capsys):
    Path("a.jsonl").write_text('{"ruleset": "embers"}\n{"ruleset": "widdershins"}')
    assert main(["scenario", "a.jsonl"]) == 1
    assert "--rules" in capsys.readouterr().out
    assert main(["scenario", "--rules", "mine/rules.py", "a.jsonl", "--rules", str(VARIANTS)]) == 0


def test_a_design_is_saved_over_with_its_comments_and_its_text(mine):
    load_rules(mine / "rules.py")
    file = mine / "design.toml"
    file.write_text(file.read_text().replace("heat_limit = 6", "heat_limit = 6  # Or 5?"))
    design = bz.load(file).with_new_card("Coal", "agni", does="Gain 2 Heat.").replace(heat_limit=5)
    design.save(file, cards="cards.csv")
    assert bz.load(file) == design
    assert "heat_limit = 5  # Or 5?" in file.read_text()
    assert "Gain 2 Heat." in (mine / "cards.csv").read_text()
    assert "digest" not in file.read_text()


def test_the_comments_on_an_earlier_edits_settings_are_not_taken_for_the_designers():
    source = 'class Tides(Wells):\n    {} = setting(1, "{}")\n'
    bz.load(loaded(source.format("ebb", "One\\nline"))).save("a.toml")
    assert bz.load("a.toml").rules.ebb == 1
    design = bz.load(loaded(source.format("flow", "Another")))
    design.save("a.toml")
    design.save("b.toml")
    assert Path("a.toml").read_text() == Path("b.toml").read_text()


def test_a_misplaced_setting_is_found_unless_it_shares_a_name_with_a_key_there():
    source = "class Growing(Wells):\n    growth = setting(7)\n    sap = setting(1)\n"
    design = bz.load(loaded(source))
    design.save("a.toml")
    assert bz.load("a.toml") == design
    Path("a.toml").write_text(Path("a.toml").read_text() + "sap = 2\n")
    with pytest.raises(bz.DesignError, match=r'"sap" is a rule setting. Move it under \[rules\]'):
        bz.load("a.toml")
