"""Files stored in each format version open whole. Add fixtures; never edit or regenerate one."""

import csv
import json
import tomllib
from pathlib import Path

import pytest

import braziers as bz
from braziers.design import to_data
from braziers.play.scenario import run_file

FIXTURES = Path(__file__).with_name("fixtures")


def stored(pattern):
    paths = sorted(FIXTURES.glob(f"*/{pattern}"))
    return pytest.mark.parametrize(
        "path", paths, ids=lambda path: f"{path.parent.name}/{path.name}"
    )


def holds(got, written):
    """Everything written is there. A later release may add keys."""
    if isinstance(written, dict):
        return all(holds(got[key], value) for key, value in written.items() if key != "version")
    if isinstance(written, list):
        return len(got) == len(written) and all(map(holds, got, written))
    return str(got) == str(written)


def test_every_ruleset_has_a_stored_file_of_each_kind(ruleset):
    for kind in (".toml", "-replay.json", "-scenario.json"):
        assert list(FIXTURES.glob(f"*/{ruleset}{kind}"))


@stored("*.toml")
def test_a_stored_design_keeps_every_value(path):
    written = tomllib.loads(path.read_text(encoding="utf-8"))
    if isinstance(written["cards"], str):
        table = path.with_name(written["cards"]).read_text(encoding="utf-8-sig")
        rows = csv.DictReader(table.splitlines())
        written["cards"] = [{key: cell for key, cell in row.items() if cell} for row in rows]
    assert holds(to_data(bz.load(path)), written)


@pytest.mark.filterwarnings("error")
@stored("passed-over/*.toml")
def test_a_stored_design_goes_on_passing_over_its_tables_other_columns(path):
    cards = [(card.name, card.damage, card.block, card.does) for card in bz.load(path).cards]
    assert cards == [("Jab", 4, 0, ""), ("Guard", 0, 5, ""), ("Wound", 0, 0, "")]


def test_an_enemy_that_took_its_growth_from_the_one_before_keeps_it():
    stored = FIXTURES / "v2"
    designs = [
        bz.load(stored / "inherited-growth.toml"),
        bz.Replay.load(stored / "inherited-growth-replay.json").design,
        bz.Game.from_scenario(stored / "inherited-growth-scenario.json").design,
    ]
    assert [design.enemy.growth for design in designs] == [6, 6, 6]


@stored("*-replay.json")
def test_a_stored_replay_plays_to_the_same_end(path):
    written = json.loads(path.read_text(encoding="utf-8"))
    game = bz.Replay.load(path).game()
    assert (game.seed, game.moves) == (written["seed"], written["moves"])
    assert game.fresh_dice == {point["at"]: point["seed"] for point in written["fresh_dice"]}
    assert game.notes == {note["at"]: note["text"] for note in written.get("notes", [])}
    if scenario := written.get("scenario"):
        assert (game.puzzle.name, game.puzzle.expect) == (scenario["name"], scenario["expect"])
        assert game.puzzle.moves == scenario["moves"]
    assert holds(to_data(game.design), written["design"])
    assert holds({"outcome": game.outcome, "turns": game.turns}, written["summary"])


@stored("*-scenario.json")
def test_a_stored_scenario_passes(path):
    assert [result.faults for result in run_file(path)] == [[]]
