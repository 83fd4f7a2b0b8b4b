"""A design that is saved over itself is never parted from its table by that table's mistakes."""

import tomllib
from pathlib import Path

import pytest

import braziers as bz
from tests.design.test_workbooks import WORKBOOK_FOLDER, altered

UNREAD = "name,element,damage,speed\nJab,agni,3,1"
PASSED_OVER = [
    UNREAD,
    "name,element,damage,text\nJab,agni,3,Exhaust.",
    "name,element,damage,does\nJab,agni,3,hits first",
    'name,element,damage,does\nJab,agni,3,"Draw 1 card\nExhaust"',
]

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def stored(table, version):
    Path("cards.csv").write_text(table)
    Path("design.toml").write_text(f'version = {version}\nruleset = "wells"\ncards = "cards.csv"')
    return bz.load("design.toml")


def written(key):
    return tomllib.loads(Path("design.toml").read_text(encoding="utf-8")).get(key)


def files():
    return {path: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize("table", PASSED_OVER)
@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("cards", [None, "cards.csv", "./cards.csv"])
def test_an_earlier_design_keeps_its_table_and_its_meaning(table, version, cards):
    design = (
        stored(table, version).replace(pour=4).with_house_rule("Balm", "When you roll, heal 1.")
    )
    for _ in range(2):
        design.save("design.toml", cards=cards)
        assert bz.load("design.toml") == design
    assert Path("cards.csv").read_text() == table
    Path("cards.csv").write_text(table.replace("agni,3", "agni,9"))
    assert bz.load("design.toml") == design.with_card("Jab", damage=9)


def test_it_keeps_a_workbook_and_its_comments_too():
    Path("design.toml").write_text('version = 1\nruleset = "wells"  # mine\ncards = "deck.xlsx"')
    altered(
        WORKBOOK_FOLDER / "deck.xlsx",
        "xl/sharedStrings.xml",
        lambda xml: xml.replace("Text (note)", "Text"),
    )
    design = bz.load("design.toml")
    design.save("design.toml")
    assert (written("cards"), bz.load("design.toml")) == ("deck.xlsx", design)
    assert (written("version"), written("lenient_table")) == (3, True)
    assert "# mine" in Path("design.toml").read_text(encoding="utf-8")


def test_it_is_written_in_the_newest_version_and_is_lenient_until_its_table_is_mended():
    design = stored(UNREAD, 1)
    design.save("design.toml")
    assert (written("version"), written("lenient_table")) == (3, True)
    Path("cards.csv").write_text(UNREAD.replace("speed", "speed (note)"))
    design.save("design.toml")
    assert (written("lenient_table"), written("cards")) == (None, "cards.csv")


@pytest.mark.parametrize("cards", [None, "cards.csv"])
def test_changed_cards_are_refused_with_a_way_out(cards):
    changed = stored(UNREAD, 2).with_card("Jab", damage=9)
    before = files()
    with pytest.raises(bz.DesignError, match=r'(?s)name another table.*"speed" is not a column'):
        changed.save("design.toml", cards=cards)
    assert files() == before
    changed.save("design.toml", cards="new.csv")
    assert (written("lenient_table"), bz.load("design.toml")) == (None, changed)


def test_so_is_a_new_design_whose_table_has_gained_a_mistake():
    design = stored("name,element,damage\nJab,agni,3", 3)
    Path("cards.csv").write_text(UNREAD)
    before = files()
    with pytest.raises(bz.DesignError, match='"speed" is not a column'):
        design.save("design.toml")
    assert files() == before


@pytest.mark.parametrize(("path", "cards"), [("new.toml", "cards.csv"), ("design.toml", "new.csv")])
def test_no_other_design_or_table_starts_to_pass_over_a_column(path, cards):
    design = stored(UNREAD, 2)
    Path("new.csv").write_text(UNREAD)
    with pytest.raises(bz.DesignError, match='"speed" is not a column'):
        design.save(path, cards=cards)


def test_a_design_whose_table_has_gone_is_saved_with_its_cards():
    design = stored(UNREAD, 2)
    Path("cards.csv").unlink()
    with pytest.warns(UserWarning, match="no longer reads cards.csv"):
        design.save("design.toml")
    assert bz.load("design.toml") == design


@pytest.mark.parametrize("table", PASSED_OVER)
@pytest.mark.parametrize("cards", [None, "cards.csv"])
def test_a_passed_over_column_is_neither_left_nor_written_over(table, cards):
    changed = stored(table, 2).with_card("Jab", damage=9)
    before = files()
    with pytest.raises(bz.DesignError, match="name another table"):
        changed.save("design.toml", cards=cards)
    assert files() == before
