"""A deck gives the same cards however a spreadsheet saved it, or an error that says where."""

from pathlib import Path

import pytest

import braziers as bz
from braziers.design.files.data import entry_data

CLEAN = """\
name,element,copies,damage,block,weak,draw
Écume,jal,2,3,0,1,0
अग्नि बाण,agni,1,6,2,0,1
"""
CARDS = [("Écume", "jal", 2, 3, 0, 1, 0), ("अग्नि बाण", "agni", 1, 6, 2, 0, 1)]


def deck(text, encoding="utf-8"):
    Path("cards.csv").write_bytes(text.encode(encoding))
    Path("design.toml").write_text('ruleset = "braziers"\ncards = "cards.csv"')
    return [tuple(entry_data(card).values()) for card in bz.load("design.toml").cards]


SAVED = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "Excel's separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "a title": "Deck, third try; softer,,,\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,,,,\n\n"),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "padding": CLEAN.replace(",", " ,\u00a0 "),
    "all quoted": "".join('"' + line.replace(",", '","') + '"\n' for line in CLEAN.splitlines()),
    "letter case": CLEAN.replace("name,element", "NAME,Element").replace("jal", "JAL"),
    "empty cells": CLEAN.replace(",0", ","),
    "decimals": CLEAN.replace(",3,", ",3.0,").replace(",6,", ",6.00,").replace(",0,", ",0.000,"),
    "decimal commas": CLEAN.replace(",", ";").replace(";3;", ";3,0;"),
    "scientific": CLEAN.replace(",6,", ",6.00E+00,"),
    "decomposed accents": CLEAN.replace("É", "E\u0301"),
    "a name on two lines": CLEAN.replace("अग्नि बाण", '"अग्नि\nबाण"'),
    "other order, other columns, short rows": (
        "id,draw,Damage,element,name,weak,block,copies,notes\n"
        '1,,3,jal,Écume,1,,2,"too good, or not?\nCompare with agni"\n'
        ",,,,,,,,a row of notes alone\n"
        "2,1,6,agni,अग्नि बाण,,2\n"
    ),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_table_gives_the_same_deck_however_it_was_saved(text):
    assert deck(text) == CARDS


def test_blank_copies_is_one_but_none_for_shunya_and_other_blanks_are_zero():
    assert deck("name,element,copies\nSpark,agni,\nSHUNYA,akasha,") == [
        ("Spark", "agni", 1, 0, 0, 0, 0),
        ("SHUNYA", "akasha", 0, 0, 0, 0, 0),
    ]


def test_a_column_of_words_is_notes_though_its_header_is_like_one_of_ours():
    assert deck("name,element,damage,drawn\nA,agni,2,in ink") == [("A", "agni", 1, 2, 0, 0, 0)]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text",
    [
        "name,element\nA,agni",
        "name,element,notes,spare\nA,agni,3,\nB,jal,weak,",
        "name,element,id,copies,damage,block,weak,draw\nA,agni,2",
        "name,element,copies\nA,agni,0",
        "name,element,copies\nVoid,akasha,0\nShunya,akasha,0",
        "name,element,copies\nVoid,akasha,1",
    ],
)
def test_absent_columns_extra_columns_and_cards_switched_off_are_no_cause_for_warning(text):
    assert deck(text)


def test_a_renamed_shunya_is_warned_of_in_a_table_or_a_design_file():
    with pytest.warns(UserWarning, match='^cards.csv: "Śūnya" has 0 copies, so it never') as heard:
        deck("name,element,copies\nŚūnya,akasha,0")
    assert heard[0].filename == __file__
    with pytest.warns(UserWarning, match='^"Void" has 0 copies'):
        bz.load("wells").with_card("Shunya", name="Void").save("inline.toml")
    with pytest.warns(UserWarning, match='^inline.toml: "Void" has 0 copies'):
        bz.load("inline.toml")


@pytest.mark.parametrize(
    ("written", "meant"),
    [("damge", "damage"), ("DMG", "damage"), ("Block (base)", "block"), ("Qty", "copies")],
)
def test_numbers_under_a_misnamed_header_are_never_dropped(written, meant):
    with pytest.raises(bz.DesignError, match=f'is not a column. Did you mean "{meant}"'):
        deck(f"name,element,{written}\nSpark,agni,3")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("\nA,angi,3", 'row 4, column "element": "angi" is not an element. Did you mean "agni"?'),
        ("A,agni,lots", 'row 3, column "damage": "lots" is not a number.'),
        ("A,agni,2.5", 'row 3, column "damage": 2.5 is not a whole number.'),
        ("A,agni,-1", 'row 3, column "damage": -1 is out of range: use 0 to 999.'),
        ("A,agni,1.000", 'row 3, column "damage": "1.000" could be thousands or decimals.'),
        (",agni,3", 'row 3, column "name": this is required.'),
        ("Shunya,jal,3", 'row 3: Shunya\'s element must be "akasha", not "jal".'),
        ("A,agni\n a ,jal", 'row 4: "a" is also in row 3.'),
        ("Hit, hard,agni,3,note", "row 3: more cells than columns."),
        ('"A,agni,3\nB,jal,4', "row 3: a cell runs on into the next card. Is a quote left open?"),
        ('A,agni,3,"hmm\nB,jal,4', "row 3: a cell runs on into the next card."),
        ("".join(f"C{n},agni\n" for n in range(121)), "row 123: the limit is 120 cards."),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named_by_file_row_and_column(rows, message):
    with pytest.raises(bz.DesignError) as error:
        deck(f"My deck\nname,element,damage,notes\n{rows}")
    assert str(error.value).startswith(f"cards.csv, {message}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", 'no row has the headers "name" and "element"'),
        ("name,elemnt,damage\nA,agni,3", '"elemnt" is not a column. Did you mean "element"'),
        ("Card,element,damage\nA,agni,3", '"card" is not a column. Did you mean "name"'),
        ("name,damage\nA,3", 'there is no "element" column'),
        ("name,element,damage,Damage\nA,agni,3,4", 'there are two "damage" columns'),
    ],
)
def test_a_faulty_header_is_named(text, message):
    with pytest.raises(bz.DesignError, match=f"^cards.csv: {message}"):
        deck(text)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_refused_and_not_guessed(encoding):
    with pytest.raises(bz.DesignError, match=r'Save it as UTF-8\. In Excel, choose "CSV UTF-8"'):
        deck("name,element\nÉcume,jal", encoding)


def test_every_mistake_is_reported_at_once():
    with pytest.raises(bz.DesignError) as error:
        deck(
            "name,element,damage,Qty,weak\n"
            "A,angi,lots,1,1.000\nB,jal,1\na,jal,2\nHit, hard,agni,3,1,1\n,vayu,-1"
        )
    assert [line.split(": ")[0] for line in str(error.value).splitlines()] == [
        "cards.csv",
        'cards.csv, row 2, column "element"',
        'cards.csv, row 2, column "damage"',
        'cards.csv, row 2, column "weak"',
        "cards.csv, row 4",
        "cards.csv, row 5",
        'cards.csv, row 6, column "name"',
        'cards.csv, row 6, column "damage"',
    ]


def test_a_missing_column_is_one_mistake_and_too_many_copies_is_another():
    with pytest.raises(bz.DesignError) as error:
        deck("name,damage\nA,3\nB,x")
    assert str(error.value).splitlines() == [
        'cards.csv: there is no "element" column.',
        'cards.csv, row 3, column "damage": "x" is not a number.',
    ]
    with pytest.raises(bz.DesignError, match=r"(?s)row 4.*the deck has 200 cards"):
        deck("name,element,copies\nA,agni,100\nB,agni,100\nC,fire,1")


def test_every_mistake_of_the_largest_table_is_listed():
    with pytest.raises(bz.DesignError) as error:
        deck("name,element,damage\n" + "".join(f"C{n},fire,x\n" for n in range(120)))
    assert len(str(error.value).splitlines()) == 2 * 120
