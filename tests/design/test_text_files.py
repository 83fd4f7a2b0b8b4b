"""Text in design files, card tables, replays, scenarios and journals."""

import json
import re
import tomllib
from pathlib import Path

import pytest

import braziers as bz
from braziers.design import to_data
from braziers.journal.designs import search_text
from tests.design.test_workbooks import WORKBOOK_FOLDER, altered
from tests.support import played_out, with_text

DEFAULT = bz.load("braziers")


def saved(design, **options):
    design.save("design.toml", **options)
    return tomllib.loads(Path("design.toml").read_text(encoding="utf-8"))


def from_table(text, design=DEFAULT):
    Path("cards.csv").write_text(text, encoding="utf-8")
    return design.replace(cards="cards.csv").cards


@pytest.mark.parametrize("table", [None, "cards.csv"])
def test_a_design_with_text_loads_back(ruleset, table):
    design = with_text(ruleset).with_card("Ash", does='Draw 1 card,\nthen add 1 "Ash" to your hand')
    written = saved(design, cards=table)
    assert (written["version"], bz.load("design.toml")) == (3, design)
    assert [each["name"] for each in written["statuses"]] == [
        "Heat",
        "Strength",
        "Poison",
        "Thorns",
    ]
    assert written["statuses"][1]["does"] == "Deal 1 more damage for each Strength."


def test_optional_keys_at_their_defaults_are_not_written(ruleset):
    stored = Path(__file__).parents[1] / "fixtures" / "v1" / f"{ruleset}.toml"
    written, released = saved(bz.load(stored)), tomllib.loads(stored.read_text(encoding="utf-8"))
    assert (written["version"], written.keys()) == (3, released.keys())
    assert written["rules"].keys() == bz.load(ruleset).rules.keys()
    assert list(written["cards"][0]) == [
        "name",
        "element",
        "copies",
        "damage",
        "block",
        "weak",
        "draw",
    ]
    assert list(written["enemy"]) == ["name", "hp", "growth", "intents"]
    assert list(written["enemy"]["intents"][0]) == ["name", "damage", "block", "weak"]


MINE = '''\
version = 1  # as I wrote it
ruleset = "braziers"

[[cards]]  # the star
name = "Nettle"
element = "jal"
does = """
Deal 2 damage.
Apply 3 Poison.
"""

[enemy]
name = "Post"
hp = 30
intents = [{ name = "Tap", damage = 1 }]  # too mild?
'''


def test_text_is_read_in_version_1_and_saving_over_it_keeps_the_comments():
    Path("design.toml").write_text(MINE)
    design = bz.load("design.toml").with_house_rule("Balm", "At the start of the turn, heal 1.")
    design = design.with_trait("Mend", "After the enemy acts, heal 2.").with_intent(
        1, does="Heal 1"
    )
    assert saved(design)["version"] == 3
    text = Path("design.toml").read_text()
    for kept in ("3  # as I wrote it", "[[cards]]  # the star", "]  # too mild?", "damage.\nApply"):
        assert kept in text
    assert bz.load("design.toml") == design


def test_our_comments_on_text_go_with_it():
    saved(DEFAULT)
    plain = Path("design.toml").read_text()
    saved(with_text("braziers"))
    saved(DEFAULT)
    assert Path("design.toml").read_text() == plain


def test_house_rules_at_the_end_of_a_file_are_sent_to_its_top():
    Path("design.toml").write_text(f"{MINE}house_rules = []")
    with pytest.raises(bz.DesignError, match='move "house_rules" above the first'):
        bz.load("design.toml")


def test_a_tables_text_may_name_its_cards_and_the_designs_statuses():
    table = 'Name;Element;Does\nFan;vayu;"Gain 1 Heat, then add 1 ""ash"" to your hand."\nAsh;agni;'
    design = with_text("braziers")
    assert [card.does for card in from_table(table, design)] == [
        'Gain 1 Heat, then add 1 "ash" to your hand.',
        "",
    ]


def test_a_workbook_has_a_does_column_too():
    def with_does(xml):
        return re.sub(">Deal 3[^<]*<", ">Draw 1 card.<", xml.replace(">Text (note)<", ">Does<"))

    path = altered(WORKBOOK_FOLDER / "deck.xlsx", "xl/sharedStrings.xml", with_does)
    assert "Draw 1 card." in [card.does for card in DEFAULT.replace(cards=path).cards]


def test_a_table_is_saved_over_when_a_status_that_its_text_names_has_gone():
    saved(with_text("braziers"), cards="cards.csv")
    saved(DEFAULT, cards="cards.csv")
    assert bz.load("design.toml") == DEFAULT


def test_every_faulty_cell_is_listed():
    table = "name,element,does\nA,jal,Apply 1 Posion.\nB,jal,Exhaust.\nC,jal,Sings.\n,,Heal 1."
    with pytest.raises(bz.DesignError) as error:
        from_table(table)
    first, second, third, *_ = str(error.value).splitlines()
    assert first.startswith('cards.csv, row 2, column "does": A, sentence 1: "Posion" is not')
    assert second.startswith('cards.csv, row 4, column "does": C, sentence 1: ')
    assert third == 'cards.csv, row 5, column "name": this is required.'


def test_a_does_column_of_prose_is_never_overwritten():
    table = f"name,element,damage,does\nA,jal,3,Apply 1 Posion\nB,agni,4,{'la ' * 400}\n,,,a note\n"
    Path("cards.csv").write_text(table)
    with pytest.raises(bz.DesignError, match="holds more than cards"):
        DEFAULT.save("design.toml", cards="cards.csv")
    assert Path("cards.csv").read_text() == table


def test_a_journal_finds_a_design_by_its_text_and_refuses_faulty_text():
    data = json.loads(json.dumps(to_data(with_text("wells"))))
    assert "Apply 3 Poison." in search_text(data)
    del data["statuses"], data["house_rules"]
    with pytest.raises(bz.DesignError, match="Heat"):
        search_text(data)


def test_a_replay_and_its_scenarios_hold_text_and_the_enemys_random_picks(ruleset):
    game = played_out(with_text(ruleset), seed=2)
    game.save("fight.json")
    assert json.loads(Path("fight.json").read_text(encoding="utf-8"))["version"] == 3
    assert bz.Replay.load("fight.json").game().log == game.log
    scenario = game.scenario(since=0)
    assert (scenario["version"], set(scenario["picks"])) == (3, {1, 2})
    for seed in range(3):
        again = bz.Game.from_scenario(scenario, seed=seed)
        again.play(*scenario["moves"])
        assert again.state == game.state


def test_a_replay_and_a_scenario_without_text_are_written_in_the_newest_versions(ruleset):
    game = played_out(ruleset)
    game.save("fight.json")
    replay = json.loads(Path("fight.json").read_text(encoding="utf-8"))
    assert (replay["version"], replay["design"]["version"], game.scenario()["version"]) == (3, 3, 3)


@pytest.mark.parametrize(
    ("design", "picks", "message"),
    [
        (DEFAULT, [1], 'order is not "random"'),
        (with_text("wells"), [3], "no intent 3 to pick at random"),
        (with_text("wells"), [1, 4], "no intent 4 to pick at random"),
    ],
)
def test_a_scenario_picks_only_what_luck_could(design, picks, message):
    with pytest.raises(bz.ScenarioError, match=message):
        bz.Game.from_scenario(bz.Game(design, seed=1).scenario() | {"picks": picks})
