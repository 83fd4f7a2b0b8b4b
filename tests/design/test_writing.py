"""A saved design loads back equal, and `braziers new` writes one to edit."""

import csv
import json
from pathlib import Path

import pytest

import braziers as bz
from braziers.cli import main
from braziers.rulesets import RULESETS
from tests.support import random_design

NAMES = [
    "=1+1",
    "+1 Sword",
    "-Curse",
    "@SUM(A1)",
    "＝Wide",
    "'=quoted",
    "''=twice",
    "007",
    "1/2",
    "-",
    "—",
    "'Tis",
    "7 Sins",
    "a;=1+1",
    "a, b",
    'say "no"',
    "back\\slash",
    "अग्नि 🔥",
    "name",
    "." * 60,
]


@pytest.mark.filterwarnings("ignore:.*never appears")
@pytest.mark.parametrize("cards", [None, "deck.csv", "decks/first try.csv"])
def test_any_design_loads_back_equal(ruleset, cards):
    for seed in range(8):
        design = random_design(ruleset, seed)
        design.save("kept/design.toml", cards=cards)
        assert bz.load("kept/design.toml") == design


@pytest.mark.parametrize("cards", [None, "deck.csv"])
def test_awkward_names_load_back_equal(cards):
    deck = [{"name": name, "element": "jal"} for name in NAMES]
    design = bz.Design("wells", name='"""#', cards=deck).with_intent(1, name="'''\\")
    design.save("design.toml", cards=cards)
    assert bz.load("design.toml") == design


@pytest.mark.parametrize("separator", ",;")
def test_a_spreadsheet_finds_no_formula_or_number_among_the_names(separator):
    deck = [{"name": name, "element": "jal"} for name in NAMES]
    bz.Design("wells", cards=deck).save("design.toml", cards="deck.csv")
    with Path("deck.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter=separator))
    assert not any(cell.startswith(tuple("=+-@＝")) for row in rows for cell in row)
    starts = [row[0].split(",")[0] for row in rows[8:14]]
    assert starts == ["'007", "'1/2", "'-", "'—", "'Tis", "7 Sins"]


@pytest.mark.parametrize(
    ("path", "cards", "message"),
    [
        ("deck.csv", None, "a design is a TOML file"),
        ("design.toml", "design.toml", 'ends in ".csv"'),
        ("design.toml", True, "True is not a path"),
    ],
)
def test_a_save_that_would_not_load_back_writes_nothing(path, cards, message):
    with pytest.raises(bz.DesignError, match=message):
        bz.load("wells").save(path, cards=cards)
    assert list(Path().iterdir()) == []


NOTED = "Name;Element;Damage;Notes\r\nAsh;Agni;3;too weak?\r\n"


def own_files(table):
    Path("s").mkdir()
    Path("s/cards.csv").write_bytes(table.encode())
    Path("s/design.toml").write_text('ruleset = "braziers"\ncards = "cards.csv"')
    return bz.load("s/design.toml")


@pytest.mark.parametrize("cards", [None, "cards.csv"])
def test_saving_back_leaves_a_table_untouched_and_in_use_if_no_card_changed(cards):
    changed = own_files(NOTED).replace(rupture_recoil=2)
    changed.save("s/design.toml", cards=cards)
    assert Path("s/cards.csv").read_bytes() == NOTED.encode()
    Path("s/cards.csv").write_text(NOTED.replace("3", "9"))
    assert bz.load("s/design.toml") == changed.with_card("Ash", damage=9)


@pytest.mark.parametrize(
    "table",
    [
        NOTED.encode(),
        b"My deck\nname,element\nAsh,agni",
        b"name,element,\nAsh,agni,under no header",
        b"name,element\nAsh,agni,past the header",
        "name,element,notes\nAsh,agni,écume".encode("cp1252"),
        b"name,element,damage\nAsh,agni,3 or maybe 4",
        b"some,other,table",
    ],
)
def test_changed_cards_are_never_written_over_anything_but_cards(table):
    changed = own_files(NOTED).with_card("Ash", damage=9)
    Path("s/cards.csv").write_bytes(table)
    before = {path: path.read_bytes() for path in Path("s").iterdir()}
    with pytest.raises(bz.DesignError, match=r"would be lost\. .* name another table"):
        changed.save("s/design.toml", cards="cards.csv")
    assert {path: path.read_bytes() for path in Path("s").iterdir()} == before


def test_changed_cards_replace_a_table_of_cards_alone():
    changed = own_files("Name;Element;\nAsh;Agni;").with_card("Ash", damage=9)
    changed.save("s/design.toml", cards="cards.csv")
    assert changed.replace(cards="s/cards.csv") == changed == bz.load("s/design.toml")


def test_a_design_that_parts_from_its_table_says_so_and_leaves_the_table():
    changed = own_files(NOTED).with_card("Ash", damage=9)
    with pytest.warns(UserWarning, match=r"no longer reads cards\.csv"):
        changed.save("s/design.toml")
    assert bz.load("s/design.toml") == changed
    assert Path("s/cards.csv").read_bytes() == NOTED.encode()


def test_new_writes_the_default_design_with_each_setting_explained(ruleset, capsys):
    assert main(["new", ruleset, "my game"]) == 0
    assert "cards.csv" in capsys.readouterr().out
    assert bz.load("my game/design.toml") == bz.load(ruleset)
    lines = Path("my game/design.toml").read_text(encoding="utf-8").splitlines()
    assert 'cards = "cards.csv"' in lines
    above = {line.split(" =")[0]: lines[at - 1] for at, line in enumerate(lines)}
    for name, setting in RULESETS[ruleset].declared().items():
        assert all(str(part) in above[name] for part in vars(setting).values())


@pytest.mark.parametrize("name", ["design.toml", "cards.csv"])
def test_new_never_overwrites(name, capsys):
    Path(name).write_text("mine")
    assert main(["new", "wells", "."]) == 1
    assert f"{name} is already there" in capsys.readouterr().err
    assert {path.name: path.read_text() for path in Path().iterdir()} == {name: "mine"}


def test_cards_on_a_command_swaps_the_deck(capsys):
    Path("deck.csv").write_text("name,element\nDud,agni")
    assert main(["simulate", "braziers", "--cards", "deck.csv", "--fights", "20", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["mean_enemy_hp"] == 70


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a." * 20_000 + "a = 1", "16 dotted parts"),
        ("[" + "a . " * 20_000 + "a]", "16 dotted parts"),
        ('name = """a""""\n' + "'#'.\"=\"." * 2_000 + "a = 1", "16 dotted parts"),
        ("a = [" + "1," * 50_000 + "]", "limit is 50,000"),
        ("\n" * 1_000_000, "limit is 50,000"),
    ],
    ids=["key", "table", "quoted", "values", "lines"],
)
def test_a_file_that_would_be_slow_to_parse_is_refused_first(text, message, monkeypatch):
    monkeypatch.delattr("braziers.design.files.reading.tomllib")
    Path("slow.toml").write_text(text)
    with pytest.raises(bz.DesignError, match=message):
        bz.load("slow.toml")


def test_dots_in_comments_and_names_are_no_key():
    Path("a.toml").write_text(f"ruleset = 'wells' # {'.' * 80}\nname = '''{'a.' * 20}'''")
    assert bz.load("a.toml").name == "a." * 20
