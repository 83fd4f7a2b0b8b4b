"""What is valid, but may not be what was meant, is said and still done."""

import warnings
from pathlib import Path

import pytest

import braziers as bz
from braziers.design.cautions import deck_cautions


def test_a_default_design_has_no_cautions(ruleset):
    assert deck_cautions(bz.load(ruleset).cards) == []


def test_a_renamed_shunya_is_a_caution():
    design = bz.Design("wells", cards=[{"name": "Void", "element": "akasha", "copies": 0}])
    (caution,) = deck_cautions(design.cards)
    assert caution.startswith('"Void" has 0 copies, so it never appears.')


def heard(attempt):
    """What the attempt gives, and its warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        return attempt(), [str(each.message) for each in caught]


def table(text):
    Path("cards.csv").write_text(text, encoding="utf-8")
    return heard(lambda: bz.load("wells").replace(cards="cards.csv").cards)


SEVEN = "name,element,copies,damage,block,weak,draw"


@pytest.mark.parametrize(
    "text",
    [
        f"{SEVEN}\nAsh,agni,2,6,0,0,0\nPyre Tongue,agni,17,0,0,0\nWall,jal,1,0,4,0,0",
        f"{SEVEN}\nAsh,agni,2,6,0,0,0\nPyre Tongue,agni,17,0,0,0",
        f"{SEVEN},notes\nAsh,agni,2,6,0,0,0,good\nPyre Tongue,agni,17,0,0,0,",
        f"{SEVEN},notes\nAsh,agni,2,6,0,0,0\nPyre Tongue,agni,17,0,0,0\nWall,jal,1,0,4,0,0",
        f"{SEVEN}\nAsh,agni,2,6,0,0,0\nPyre Tongue,agni,17,0,0\nWall,jal,1,0,4,0,0",
    ],
)
@pytest.mark.parametrize(("separator", "word"), [(",", "comma"), (";", "semicolon")])
def test_a_dropped_separator_among_full_rows_is_warned_of(text, separator, word):
    cards, (warning,) = table(text.replace(",", separator))
    assert (cards[1].copies, cards[1].damage) == (17, 0)
    assert warning.startswith('cards.csv, row 3: "Pyre Tongue" has ')
    assert warning.endswith(f"is read as 17 × Agni: no effect. Is a {word} missing?")


@pytest.mark.parametrize(
    ("text", "unread", "inert"),
    [
        ("name,element,copies,power\nA,agni,1,5\nB,jal,1,2\nC,vayu,1,*", '"power"', True),
        ("name,element,copies,cost,effect\nA,agni,1,2,Deal 3\nB,jal,1,X,Draw", '"cost"', True),
        ("name,element,effect\nA,agni,Deal 3", '"effect"', True),
        (f"id,{SEVEN},heal,cost\n1,A,agni,1,5,0,0,0,2,1", '"heal", "cost"', False),
        (f"{SEVEN},heal\nA,agni,1,5,0,0,0,\nB,jal,2,0,0,0,0,3 HP", '"heal"', False),
        ("Number,name,element,damage\n2,A,agni,5\n2,B,jal,5", '"number"', False),
    ],
)
def test_a_column_that_is_not_read_is_named(text, unread, inert):
    cards, (warning,) = table(text)
    assert cards
    assert f"under {unread} are not read" in warning
    assert ("No card does anything." in warning) == inert


@pytest.mark.parametrize(
    "text",
    [
        f"{SEVEN}\nA,agni,2,6\nB,jal,1,0,4\nC,vayu,1,1,0,0,1",
        f"{SEVEN},notes\nA,agni,2,6,0,0,0,good\nB,jal,1,0,4,0,0\nC,jal,1,0,4,0,0,bad",
        "Card ID,name,element,damage,text,effect\n7,A,agni,5,Deal 5.,Burns",
        ",name,element,damage\n0,A,agni,5\n1,B,jal,5",
        "name,element,damage,cost (note)\nA,agni,5,2",
        'name,element,damage,text\nA,agni,3,"Deal 3.\nThen choose Jal, Vayu, or Prithvi."',
    ],
)
def test_ragged_rows_ids_notes_and_prose_are_no_cause_for_warning(text):
    cards, said = table(text)
    assert (cards[0].name, said) == ("A", [])


def test_a_card_inside_a_cell_is_valid_csv_and_is_warned_of():
    cards, (warning,) = table('name,element,damage,notes\nA,agni,3,"hmm\nB,jal,4,yes"\nC,jal,1,')
    assert [card.name for card in cards] == ["A", "C"]
    assert warning.startswith('cards.csv, row 2: the line "B,jal,4,yes" looks like a card')


def test_an_open_quote_that_swallows_other_lines_is_warned_of():
    _, said = table('name,element,damage,notes\nA,agni,3,"hmm\nB,jall,4,')
    assert said == [
        "cards.csv, row 2: a cell runs on into the lines below it. Is a quote left open?"
    ]


def test_a_rulesets_name_beside_a_design_of_that_name_says_which_was_loaded():
    Path("wells").mkdir()
    assert heard(lambda: bz.load("wells")) == (bz.Design("wells"), [])
    bz.Design("wells", name="Mine").save("wells/design.toml")
    design, (warning,) = heard(lambda: bz.load("wells"))
    assert design == bz.Design("wells")
    assert '"./wells"' in warning
    assert heard(lambda: bz.load("./wells").name) == ("Mine", [])


IMP = {"Name": "Imp", "hp": 9, "intents": [{"name": "Poke", "damage": 1}]}


def test_a_whole_new_enemy_that_keeps_the_old_growth_is_warned_of():
    design, (warning,) = heard(lambda: bz.load("wells").replace(enemy=IMP))
    assert design.enemy.growth == 6
    assert warning.startswith('"Imp" keeps the growth of the enemy that it replaces, 6.')


@pytest.mark.parametrize(
    "changes",
    [{"enemy": IMP | {"growth": 6}}, {"enemy": IMP, "enemy_growth": 6}, {"enemy": {"hp": 9}}],
)
def test_an_enemy_with_its_own_growth_or_only_some_keys_is_not(changes):
    assert heard(lambda: bz.load("wells").replace(**changes))[1] == []
