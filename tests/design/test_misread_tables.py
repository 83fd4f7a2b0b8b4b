"""A table gives the deck that its author sees, or an error with the cause and the way out."""

import re
from pathlib import Path

import pytest

import braziers as bz

SAMPLES = Path(__file__).with_name("tables")
SEVEN = "name,element,copies,damage,block,weak,draw"

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def sample(name):
    return (SAMPLES / f"{name}.csv").read_text(encoding="utf-8")


def deck(table, version=None):
    Path("cards.csv").write_text(table, encoding="utf-8")
    said = "" if version is None else f"version = {version}\n"
    Path("design.toml").write_text(f'{said}ruleset = "wells"\ncards = "cards.csv"')
    return bz.load("design.toml").cards


def refusal(table, version=None):
    with pytest.raises(bz.DesignError) as error:
        deck(table, version)
    return str(error.value)


@pytest.mark.parametrize("header", ["effect", "text", "dose", "Rules text", "Wirkung"])
@pytest.mark.parametrize("version", [None, 1, 2, 3])
def test_a_cards_only_text_under_another_header_is_refused(header, version):
    assert refusal(sample("text-under-effect").replace("effect", header), version) == (
        f'cards.csv: "{header.lower()}" is not a column. Row 3 has "Apply 3 Poison." under it. '
        f'Rename the column "does", or mark it as a note: "{header.lower()} (note)".'
    )


def test_both_ways_out_of_text_under_another_header_work():
    table = sample("text-under-effect")
    assert deck(table.replace("effect", "does"))[1].does == "Apply 3 Poison."
    assert deck(table.replace("effect", "effect (note)"))[1].does == ""


UNREAD = [
    ("Attack", "d6"),
    ("Attack", "X"),
    ("Count", "2x"),
    ("Count", "three"),
    ("Qty", "0"),
    ("Block (base)", "1d4+1"),
    ("power", "5"),
    ("power", "2d6"),
    ("amount", "x2"),
    ("heal", "3 HP"),
    ("speed", "2"),
    ("", "7"),
    ("effect", "Burns"),
    ("text", "Deal 6 damage."),
    ("text", "Deal 5 damage twice."),
    ("description", "Exhaust"),
    ("extra", "Gains 2 armour when hit"),
    ("Exhaust?", "x"),
    ("Exhaust?", "TRUE"),
    ("Exhausts", "ja"),
    ("poison", "yes"),
    ("poisoned", "a little"),
    ("piercing", "Y"),
    ("piercing", "✓"),
    ("special", "Double damage if PURE"),
    ("special", "Stuns"),
    ("keyword", "Pierce"),
    ("passive", "Lifesteal"),
    ("description", "Double damage if PURE"),
    ("description", "Cannot be blocked"),
    ("description", "A roaring blast of flame that deals 3 to everyone"),
    ("description", "Exhaust. It gutters and is gone for good."),
    ("wucht", "X"),
    ("wucht", "X+1"),
    ("wucht", "three"),
    ("wucht", "1d6 + 1 per charge"),
    ("wucht", "Burn 2"),
]


@pytest.mark.parametrize(("header", "cell"), UNREAD)
def test_a_number_or_an_effect_that_would_not_be_read_is_refused(header, cell):
    table = f"name,element,weak,{header}\nJab,agni,1,\nKick,jal,5,{cell}"
    message = refusal(table)
    assert f'Row 3 has "{cell}" under it' in message
    assert (f'"{header.lower()}"' if header else "column 4") in message
    assert len(deck(table.replace(f"{header}\n", f"{header} (note)\n", 1))) == 2


def test_a_mark_is_to_be_written_as_text_and_not_renamed():
    assert refusal("name,element,damage,Exhaust?\nJab,agni,3,FALSE\nKick,jal,5,TRUE") == (
        'cards.csv: "exhaust?" is not a column. Row 3 has "TRUE" under it. Say it as text under '
        '"does", or as a number under one of copies, damage, block, weak, draw, '
        'or mark it as a note: "exhaust? (note)".'
    )


def test_a_designs_own_status_is_a_word_of_the_game():
    Path("cards.csv").write_text("name,element,damage,heat\nJab,agni,3,lots")
    assert bz.load("wells").replace(cards="cards.csv").cards[0].damage == 3
    with pytest.raises(bz.DesignError, match='"heat" is not a column'):
        bz.load("wells").with_status("Heat").replace(cards="cards.csv")


@pytest.mark.parametrize(("header", "cell"), [each for each in UNREAD if each[0]])
def test_so_is_one_on_a_row_that_continues_a_card(header, cell):
    table = f"name,element,weak,{header}\nJab,agni,1,\n,,,{cell}\nKick,jal,5,"
    assert f'Row 3 has "{cell}" under it' in refusal(table)
    assert [card.weak for card in deck(table, version=2)] == [1, 5]


def test_text_that_continues_a_card_is_to_be_moved_to_its_row():
    table = "text,name,element,damage\nDeal 3 damage.,Jab,agni,3\nExhaust.,,,"
    assert 'Row 3 has "Exhaust." under it. Move it to its card\'s row' in refusal(table)


def test_a_continued_card_does_not_hide_one_that_an_earlier_design_leaves_blank():
    table = "name,element,damage,text\nJab,agni,,\n,,,Exhaust.\nNettle,jal,,Apply 3 Poison."
    assert "Row 4" in refusal(table, version=2)


@pytest.mark.parametrize("version", [None, 2])
@pytest.mark.parametrize("damage", [5, 0])
@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("picture", "01.png"),
        ("picture", "1"),
        ("icon", "🔥"),
        ("feedback", "too strong"),
        ("quote", "Deal 3 and be done."),
        ("role", "Attack"),
        ("date", "2026-01-02"),
        ("Bild", "01.png"),
        ("file", "cards/2 damage.JPEG"),
        ("source", "https://example.org/1/2"),
        ("Exhaust?", "FALSE"),
        ("poison", "no"),
        ("text", "none"),
    ],
)
def test_art_notes_and_cells_that_say_no_load_beside_any_card(header, cell, damage, version):
    assert deck(f"name,element,damage,{header}\nA,agni,{damage},{cell}", version)[0].name == "A"


def test_dice_under_attack_name_the_column_that_was_meant():
    assert refusal(sample("dice-under-attack")).startswith(
        'cards.csv: "attack" is not a column. Did you mean "damage"? Row 2 has "d6" under it.'
    )


def test_words_are_refused_if_they_are_all_that_a_card_has():
    assert '"Vergiftet"' in refusal("name,element,damage,art,wirkung\nNettle,jal,,x.png,Vergiftet")


@pytest.mark.parametrize(
    "table",
    [
        f"{SEVEN}\nA,agni,2,6\nB,jal,1,0,4\nC,vayu,1,1,0,0,1",
        f"{SEVEN},notes\nA,agni,2,6,0,0,0,good\nB,jal,1,0,4,0,0\nC,jal,1,0,4,0,0,bad",
        f"{SEVEN},does\nA,agni,2,6,0,0,0,\nB,jal,1,0,4,0,0,\nC,jal,1,0,4,0,0",
        "Card ID,name,element,damage\n7,A,agni,5",
        ",name,element,damage\n0,A,agni,5\n1,B,jal,5",
        "name,element,Flavour,Flavor text,Art,Notes\nA,agni,Deal me in.,Exhaust.,12,3",
        "name,element,type (note),rarity\nA,agni,Curse,2",
        "name,element,damage,description,mood\nA,agni,5,The fire remembers 3 kings.,grim",
        "name,element,damage,blurb\nA,agni,5,In the end the tide takes all that you have.",
        "name,element,damage,code,suit,printed\nA,agni,5,CORE-001,Agni,a",
        "name,element,damage,text\nA,agni,5,\n,,,Deal 5 damage.",
        "name,element,damage,notes\nA,agni,5,\n,,,Deal 9 damage?",
        "group,name,element,damage,\n,A,agni,5,\nTier 2,,,,\n,,,,try 6 damage",
        "name,element,damage,cost\nA,agni,5,0\nTotal,,5,3",
        "#,name,element,damage,Exhaust?\n1,A,agni,5,FALSE\n2,,,,FALSE",
        "name,element,damage,heal,effect\nA,agni,5,0,-",
        "name,element,damage,block,text\nA,agni,5,2,Deal 5 damage and gain 2 Block.",
        'name,element,does,notes\nA,agni,"Deal 4 damage","draw 1 card"',
        "name,element,does,notes\nA,agni,Deal 4 damage.,draw 1 card",
        "name,element,does,notes\nA,agni,Deal 4 damage, too strong",
        "name,element,does,notes\nA,agni,Deal 4 damage,then nerf it",
        'name,element,damage,notes\nA,agni,3,"hmm\n\n',
    ],
)
def test_flavour_art_notes_and_text_that_repeats_the_numbers_load(table):
    assert deck(table)[0].name == "A"


def test_a_header_alone_is_an_empty_deck():
    assert deck("name,element,damage") == ()


def test_a_card_inside_a_quoted_cell_is_valid_csv_and_is_read_as_written():
    cards = deck('name,element,damage,notes\nA,agni,3,"hmm\nB,jal,4,yes"\nC,jal,1,')
    assert [card.name for card in cards] == ["A", "C"]


def test_a_does_column_of_prose_is_refused():
    message = refusal("name,element,damage,does\nA,jal,3,Apply 1 Posion\nB,agni,4,sings")
    assert 'row 2, column "does": A, sentence 1: "Posion"' in message
    assert message.endswith('mark it as a note: "does (note)".')


@pytest.mark.parametrize(
    "text",
    [
        "Deal 4 damage, plus 2 for each pip.",
        "Deal 4 damage,draw 1 card",
        "Deal 4 damage, plus 2 for eech pip.",
        "When you roll, gain 1 Block.",
        "Stays. If you have 3 or more Block, deal 2 damage, then draw 1 card.",
    ],
)
def test_a_text_that_a_comma_cuts_is_refused_until_it_is_quoted(text):
    table = "name,element,does,notes,art\nJab,agni,{}\nNettle,jal,Apply 3 Poison.,fine,"
    (line,) = refusal(table.format(text)).splitlines()
    assert line.startswith('cards.csv, row 2, column "does": a comma cuts the text')
    assert "in double quotes" in line
    if "eech" not in text:
        assert deck(table.format(f'"{text}"'))[0].does == text


@pytest.mark.parametrize("rest", ["twice", "if this is PURE", "but only once", "gain 3 Blok"])
def test_a_text_is_cut_even_if_the_whole_would_not_be_valid(rest):
    table = f"name,element,does,notes\nJab,agni,Deal 4 damage, {rest}"
    assert "a comma cuts the text" in refusal(table)


def test_a_semicolon_cuts_a_text_too():
    table = "name;element;does;notes\nJab;agni;Deal 4 damage; draw 1 card"
    assert "a semicolon cuts the text" in refusal(table)


@pytest.mark.parametrize(
    "table",
    [
        f"{SEVEN}\nAsh,agni,2,6,0,0,0\nPyre Tongue,agni,17,0,0,0\nWall,jal,1,0,4,0,0",
        f"{SEVEN}\nAsh,agni,2,6,0,0,0\nPyre Tongue,agni,17,0,0,0",
        f"{SEVEN},does\nAsh,agni,2,6,0,0,0,\nPyre Tongue,agni,17,0,0,0,",
        f"{SEVEN},notes\nAsh,agni,2,6,0,0,0,good\nPyre Tongue,agni,17,0,0,0,",
        f"{SEVEN},notes\nAsh,agni,2,6,0,0,0\nPyre Tongue,agni,17,0,0,0\nWall,jal,1,0,4,0,0",
        f"{SEVEN}\nAsh,agni,2,6,0,0,0\nPyre Tongue,agni,17,0,0\nWall,jal,1,0,4,0,0",
    ],
)
@pytest.mark.parametrize(("separator", "word"), [(",", "comma"), (";", "semicolon")])
def test_a_dropped_separator_among_full_rows_is_refused(table, separator, word):
    message = refusal(table.replace(",", separator))
    assert re.match(
        rf"cards.csv, row 3: it has \d cells where .* have \d. Is a {word} missing", message
    )


DAMAGED = {
    "comma cuts": sample("comma-cuts-text"),
    "quote left open": 'name,element,damage,notes\nJab,agni,3,"hmm\nB,jall,4,',
    "above the header": "Ash,agni,2\nname,element,damage\nJab,agni,3",
    "comma missing": "name,element,copies,damage,block\nJab,agni,17,2\nB,jal,1,4,0",
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_a_damaged_table_is_refused_unless_an_earlier_design_names_it(cause):
    assert cause in refusal(DAMAGED[cause])
    with pytest.warns(UserWarning, match=cause):
        assert deck(DAMAGED[cause], version=2)[0].name == "Jab"


@pytest.mark.parametrize("dash", ["-", "–", "—", "−", "--", " - "])
def test_a_dash_is_a_blank_cell_in_any_column(dash):
    rows = [f"{SEVEN},does,cost", "Jab,agni,-,4,-,-,-,-,-", "-,-,-,-,-,-,-,-,-"]
    (jab,) = deck("\n".join(rows).replace("-", dash))
    assert (jab.copies, jab.damage, jab.block, jab.does) == (1, 4, 0, "")
    assert [card.does for card in deck(sample("dash-for-nothing"))] == ["", "Apply 3 Poison."]


@pytest.mark.parametrize("row", ["Total,,5,6", "TOTALS:,,5,6", ",Sum,5,6", "Total cards,-,5"])
def test_a_row_of_totals_is_skipped_and_never_written_over(row):
    table = sample("total-row").replace("Total,,5,6", row)
    assert [card.name for card in deck(table)] == ["Jab", "Kick"]
    with pytest.raises(bz.DesignError, match="holds more than cards"):
        bz.load("wells").save("design.toml", cards="cards.csv")


def test_a_card_is_never_taken_for_a_total():
    assert deck("name,element,damage\nTotal,agni,3")[0].name == "Total"
    assert '"element": this is required' in refusal("name,element,damage\nTotal Eclipse,,3")


def test_a_total_with_no_label_is_called_one():
    assert 'write "Total"' in refusal("name,element,damage\nJab,agni,3\n,,3")


def test_a_line_that_is_a_whole_sentence_needs_no_full_stop():
    flare, nettle = deck(sample("one-effect-a-line"))
    assert (flare.does, nettle.does) == ("Deal 8 damage.\nExhaust", "Apply 3 Poison")


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(("header", "cell"), [*UNREAD[:4], *UNREAD[5:], ("does", "Sings")])
def test_an_earlier_design_passes_over_a_column_unless_a_card_then_does_nothing(
    version, header, cell
):
    table = f"name,element,weak,{header}\nJab,agni,1,\nKick,jal,5,{cell}"
    assert [(card.weak, card.does) for card in deck(table, version)] == [(1, ""), (5, "")]
    assert cell in refusal(table.replace("jal,5", "jal,0"), version)


def test_an_earlier_design_may_end_a_blank_cards_row_early_but_not_drop_its_damage():
    table = f"{SEVEN}\nA,agni,2,6,0,0,0\nB,jal,1,0,4,0,0\n"
    with pytest.warns(UserWarning, match="Is a comma missing"):
        assert deck(f"{table}Wound,jal,2", version=1)[2].copies == 2
    assert "Is a comma missing" in refusal(f"{table}Pyre,agni,17,0,0,0", version=1)


def test_an_earlier_design_keeps_what_is_now_read_in_another_way():
    table = 'name,element,damage,does\n—,agni,3,"Draw 1 card\nExhaust"'
    assert [(card.name, card.does) for card in deck(table, version=2)] == [("—", "")]
