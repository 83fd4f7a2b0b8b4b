"""Files that release 0.1.0 wrote, with text that now reads differently, keep their meaning."""

import json
import shutil
from pathlib import Path

import pytest

import braziers as bz
from braziers.play.scenario import run, run_file
from braziers.playtests.analysis.contents import read_file

FIXTURES = Path(__file__).parents[1] / "fixtures"
EARLIER = FIXTURES / "v2/earlier-text"
REPLAY = json.loads((EARLIER / "replay.json").read_text(encoding="utf-8"))

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def turns_in(design):
    game = bz.Game(design, seed=REPLAY["seed"])
    game.play(*REPLAY["moves"])
    return [(row["player_hp"], row["enemy_hp"]) for row in game.turns]


TURNS = [(row["player_hp"], row["enemy_hp"]) for row in REPLAY["summary"]["turns"]]


@pytest.mark.parametrize("file", ["inline.toml", "with-table.toml"])
def test_a_design_plays_as_it_did_and_shows_what_was_restated(file):
    with pytest.warns(UserWarning, match="is of an earlier version") as caught:
        design = bz.load(EARLIER / file)
    [warning] = caught
    assert f'Echo: "Deal 3 damage." is now "{design.cards[0].does}"' in str(warning.message)
    assert turns_in(design) == TURNS
    design.save("new.toml", cards="new.csv")
    assert bz.load("new.toml") == design


@pytest.mark.parametrize("file", ["inline.toml", "with-table.toml"])
@pytest.mark.parametrize("version", ["", "version = 3"])
def test_a_design_that_does_not_say_it_is_earlier_is_read_the_new_way(file, version):
    shutil.copy(EARLIER / "cards.csv", ".")
    Path(file).write_text((EARLIER / file).read_text().replace("version = 2", version))
    with pytest.raises(bz.DesignError, match="Echo, sentence 1"):
        bz.load(file)


def test_a_design_saved_over_itself_does_not_read_its_old_table_the_new_way():
    shutil.copytree(EARLIER, "mine")
    with pytest.warns(UserWarning, match="is of an earlier version"):
        design = bz.load("mine/with-table.toml")
    with pytest.warns(UserWarning, match="now holds its own cards"):
        design.save("mine/with-table.toml")
    assert bz.load("mine/with-table.toml") == design


def test_a_replay_plays_as_it_did_and_is_saved_in_the_new_words():
    bz.Replay.load(EARLIER / "replay.json").save("again.json")
    game = bz.Replay.load("again.json").game()
    assert (game.moves, turns_in(game.design)) == (REPLAY["moves"], TURNS)


def test_a_players_fights_play_as_they_did():
    [found] = read_file(EARLIER / "fights.jsonl", "fights.jsonl")
    assert found.replay.game().moves == REPLAY["moves"]


def test_a_scenario_passes_only_while_it_says_that_it_is_earlier():
    assert [result.faults for result in run_file(EARLIER / "scenario.json")] == [[]]
    scenario = json.loads((EARLIER / "scenario.json").read_text(encoding="utf-8"))
    del scenario["version"]
    assert "Echo, sentence 1" in run(json.dumps(scenario), "typed").faults[0]


@pytest.mark.parametrize("words", ["a-fight", "a-number", "a-modifier", "a-pool"])
def test_a_journal_entry_reruns_as_it_did(words):
    shutil.copytree(FIXTURES / "v4/journal-earlier-text", "journal")
    [entry] = [each for each in bz.Journal("journal") if words in each.id]
    assert bz.Journal("journal").rerun(entry.id).status == "identical"


def with_a_table(cell, damage=3):
    Path("cards.csv").write_text(f'name,element,damage,does\nJab,agni,{damage},"{cell}"')
    Path("design.toml").write_text('version = 2\nruleset = "braziers"\ncards = "cards.csv"')
    return bz.load("design.toml")


ONCE_PROSE = [
    "Deal 3",
    "Does 5 dmg",
    "Draw 2",
    "Gain 3 HP",
    "Poison 3",
    "Innate",
    "Apply 1 Poison and 2 Weak",
    f"{'Heal 1 and ' * 40}discard a card",
]
"""Release 0.1.0 loads each table with no text on its card."""


@pytest.mark.parametrize("cell", ONCE_PROSE)
def test_a_column_that_was_prose_stays_unread_though_it_is_now_card_text(cell):
    with pytest.warns(UserWarning, match='"does" column is not read'):
        design = with_a_table(cell)
    assert design.cards[0].does == ""
    with pytest.warns(UserWarning, match='"does" column is not read'):
        design.save("design.toml")
    with pytest.warns(UserWarning, match='"does" column is not read'):
        assert bz.load("design.toml") == design


def test_a_card_that_was_blank_is_not_given_the_text_of_its_prose():
    with pytest.raises(bz.DesignError, match=r'`version = 3`.*"does \(note\)"'):
        with_a_table("Deal 3", damage=0)


@pytest.mark.parametrize(
    "cell",
    [
        "Heal 2",
        "Whenever a Jal card fires in brazier 2, draw a card. Stays",
        "If you have at least 2 Block then deal 4 damage, plus 1 per pip, and apply 1 Weak.",
    ],
)
def test_a_column_that_was_text_is_still_read(cell):
    assert with_a_table(cell).cards[0].does == cell


def test_a_status_may_still_be_called_round():
    shoot = "When you roll, deal 1 damage for each Round you have and deal 10 damage for each turn."
    rules = [
        {"name": "Load", "does": "At the start of the fight, gain 3 Rounds."},
        {"name": "Shoot", "does": shoot},
    ]
    misfire = {"name": "Round", "does": "When you roll, lose 1 HP for each Round."}
    game = bz.Game(bz.Design("braziers", statuses=[misfire], house_rules=rules), seed=1)
    before = game.state
    game.play("roll")
    assert before.enemy_hp - game.state.enemy_hp == 3 + 10
    assert before.player_hp - game.state.player_hp == 3
