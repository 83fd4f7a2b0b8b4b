"""A workbook gives the cards that its CSV would. The samples are in workbooks/."""

import re
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

import braziers as bz
from braziers.cli import main

WORKBOOK_FOLDER = Path(__file__).with_name("workbooks")
WELLS = bz.Design("wells")
DECK = WELLS.replace(
    cards=[
        {"name": "Écume", "element": "jal", "copies": 2, "damage": 3},
        {"name": "अग्नि बाण", "element": "agni", "damage": 6},
        {"name": "7", "element": "vayu", "copies": 3, "block": 4},
    ]
)
SHEET, STRINGS, CONTENT = "xl/worksheets/sheet2.xml", "xl/sharedStrings.xml", "content.xml"

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture(params=["xlsx", "ods"])
def kind(request):
    return request.param


@pytest.fixture
def deck(kind):
    """On a second sheet, under a title, with formulas, comments and a cell of two lines."""
    return shutil.copy(WORKBOOK_FOLDER / f"deck.{kind}", f"deck.{kind}")


def altered(source, part, change):
    """A copy of a workbook, with one part's XML changed."""
    with ZipFile(source) as old, ZipFile(source.name, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            content = old.read(name)
            new.writestr(name, change(content.decode()) if name == part else content)
    return source.name


def deck_with(part, pattern, replacement):
    source = WORKBOOK_FOLDER / ("deck.ods" if part == CONTENT else "deck.xlsx")
    return altered(source, part, lambda xml: re.sub(pattern, replacement, xml, count=1))


def test_a_workbook_is_taken_wherever_a_table_is(deck):
    Path("design.toml").write_text(f'ruleset = "wells"\nname = "Wells"\ncards = "{deck}"')
    assert WELLS.replace(cards=deck) == bz.load("design.toml") == DECK
    assert main(["new", "design.toml", "copy"]) == 0
    assert bz.load("copy") == DECK
    with pytest.raises(bz.DesignError, match=f"is a card table, not a design.*--cards {deck}"):
        bz.load(deck)


@pytest.mark.filterwarnings("error")
def test_reading_a_workbook_gives_no_warning(deck):
    assert WELLS.replace(cards=deck) == DECK


def test_a_table_is_known_by_what_it_holds(deck):
    Path(deck).rename("deck.csv")
    Path(deck).write_text("name,element\nAsh,agni")
    assert WELLS.replace(cards="deck.csv") == DECK
    assert WELLS.replace(cards=deck).cards[0].name == "Ash"


def test_an_error_or_a_date_in_a_cell_is_a_mistake_and_never_a_zero(kind):
    with pytest.raises(bz.DesignError) as error:
        WELLS.replace(cards=WORKBOOK_FOLDER / f"mistakes.{kind}")
    assert str(error.value).replace(f"mistakes.{kind}, ", "").splitlines() == [
        'row 2, column "damage": "#DIV/0!" is not a number.',
        'row 3, column "damage": "2026-01-02" is not a number.',
        'row 5, column "element": "angi" is not an element. Did you mean "agni"?',
        'row 5, column "damage": 2.5 is not a whole number.',
    ]


def test_nor_is_a_formula_that_was_never_worked_out():
    with pytest.raises(bz.DesignError, match=r'"Deck", row 5, column "damage": "=E4\*0.1\*20"'):
        WELLS.replace(cards=deck_with(SHEET, "</f><v>6</v>", "</f><v></v>"))


def test_nor_is_a_formula_that_polars_saved_as_0():
    with pytest.raises(bz.DesignError) as error:
        WELLS.replace(cards=WORKBOOK_FOLDER / "uncalculated-formula.xlsx")
    lines = str(error.value).splitlines()
    assert len(lines) == 4
    assert all('column "damage"' in line and "no saved result" in line for line in lines)


def test_a_formula_that_was_worked_out_as_0_is_0():
    assert WELLS.replace(cards=deck_with(SHEET, "</f><v>6<", "</f><v>0<")).cards[1].damage == 0


@pytest.mark.parametrize(
    ("name", "column", "rows"),
    [
        ("merged.xlsx", "damage", [3]),
        ("merged.ods", "damage", [3]),
        ("merged-number-as-text.xlsx", "damage", [3, 4, 5]),
        ("merged-text.xlsx", "does", [3]),
    ],
)
def test_each_card_that_a_merged_cell_covers_is_a_mistake(name, column, rows):
    with pytest.raises(bz.DesignError) as error:
        WELLS.replace(cards=WORKBOOK_FOLDER / name)
    found = re.findall(rf'row (\d), column "{column}": this cell is merged', str(error.value))
    assert list(map(int, found)) == rows


def with_merged(*areas):
    merges = "".join(f'<mergeCell ref="{area}"/>' for area in areas)
    return deck_with(SHEET, "</sheetData>", f"</sheetData><mergeCells>{merges}</mergeCells>")


def test_so_is_a_number_merged_across_columns():
    with pytest.raises(bz.DesignError, match='row 4, column "block": this cell is merged'):
        WELLS.replace(cards=with_merged("E4:F4"))


def test_a_title_notes_and_empty_cells_may_be_merged():
    assert WELLS.replace(cards=with_merged("B2:G2", "G4:G6", "F4:F5", "B6:B900000")) == DECK


def test_a_formulas_rounding_error_is_no_fraction():
    assert WELLS.replace(cards=deck_with(SHEET, "</f><v>6<", "</f><v>6.000000000000001<")) == DECK


def test_two_sheets_of_cards_are_refused_until_one_is_hidden():
    source = WORKBOOK_FOLDER / "merged.xlsx"
    with pytest.raises(bz.DesignError, match=r'"Deck": there are cards in sheet "Old" too.* hide'):
        WELLS.replace(cards=source)
    hidden = altered(source, "xl/workbook.xml", lambda xml: xml.replace("visible", "hidden", 1))
    assert WELLS.replace(cards=hidden).cards[0].name == "Z"


def test_an_earlier_design_still_reads_the_first_of_two_sheets():
    path = altered(
        WORKBOOK_FOLDER / "merged.ods", CONTENT, lambda xml: xml.replace('ned="2"', 'ned="1"')
    )
    Path("design.toml").write_text(f'version = 2\nruleset = "wells"\ncards = "{path}"')
    with pytest.warns(UserWarning, match='cards in sheet "Old" too'):
        assert [card.name for card in bz.load("design.toml").cards] == ["A", "B"]


@pytest.mark.parametrize("named", [False, True])
def test_saving_keeps_naming_a_workbook_and_never_writes_it(deck, named):
    before = Path(deck).read_bytes()
    Path("design.toml").write_text(f'ruleset = "wells"\ncards = "{deck}"')
    DECK.replace(pour=4).save("design.toml", cards=deck if named else None)
    assert f'cards = "{deck}"' in Path("design.toml").read_text(encoding="utf-8")
    changed = DECK.with_card("7", block=5)
    with pytest.raises(bz.DesignError, match="a workbook is only ever read"):
        changed.save("design.toml", cards=deck)
    with pytest.raises(bz.DesignError, match="a design is a TOML file"):
        changed.save(deck)
    with pytest.warns(UserWarning, match=f"no longer reads {deck}"):
        changed.save("design.toml")
    assert bz.load("design.toml") == changed
    assert Path(deck).read_bytes() == before


def ods_row(rows, columns, text):
    return (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}" office:value-type="string">'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row>"
    )


TOP = "(?=<table:table-row )"
FAR = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
OUTSIZED = {
    "bytes": (SHEET, "<sheetData>", lambda _: "<sheetData>" + " " * 20_000_000, "20 MB"),
    "tags": (SHEET, "<sheetData>", lambda _: "<sheetData>" + "<row/>" * 500_000, "500,000 XML"),
    "a far cell": (SHEET, "</sheetData>", FAR, "reaches row 1,048,576 and column 16,384"),
    "repeated cells": (CONTENT, TOP, ods_row(10**6, 999, "x"), "1,000,000 cells"),
    "repeated text": (CONTENT, TOP, ods_row(999, 99, "x" * 999), "20 MB"),
    "spaces": (CONTENT, TOP, ods_row(1, 1, '<text:s text:c="999999999"/>'), "20 MB"),
}


@pytest.mark.parametrize("case", OUTSIZED)
def test_a_workbook_that_unpacks_huge_is_refused_before_it_is_read(case, monkeypatch):
    monkeypatch.delattr("python_calamine.CalamineWorkbook")
    *change, message = OUTSIZED[case]
    with pytest.raises(bz.DesignError, match=message):
        WELLS.replace(cards=deck_with(*change))


def test_so_is_one_long_text_in_many_cells():
    Path("long").mkdir()
    long = Path(deck_with(STRINGS, "Third try", "x" * 100_000)).rename("long/deck.xlsx")
    row = "<row>" + '<c t="s"><v>0</v></c>' * 201 + "</row></sheetData>"
    with pytest.raises(bz.DesignError, match="20 MB"):
        WELLS.replace(cards=altered(long, SHEET, lambda xml: xml.replace("</sheetData>", row)))


def test_a_sheet_has_a_tables_limit_of_filled_cells():
    path = deck_with(
        CONTENT, "(?<=Prithvi.</text:p>)(.*?</table:table-row>)", r"\1" + ods_row(20_001, 1, "note")
    )
    with pytest.raises(bz.DesignError, match="limit is 20,000 filled cells"):
        WELLS.replace(cards=path)


def test_tags_nested_as_no_spreadsheet_nests_them_are_damage():
    with pytest.raises(bz.DesignError, match="it is damaged"):
        WELLS.replace(
            cards=deck_with(SHEET, "</sheetData>", "</sheetData>" + "<a>" * 50 + "</a>" * 50)
        )


def test_a_damaged_workbook_or_one_with_a_password_says_so(deck):
    for content in (Path(deck).read_bytes()[:2_000], bytes.fromhex("d0cf11e0a1b11ae1") * 64):
        Path(deck).write_bytes(content)
        with pytest.raises(bz.DesignError, match="it is damaged, has a password"):
            WELLS.replace(cards=deck)
