"""A card's tags, and the `tags` and `cost` columns of a table."""

import json
from pathlib import Path

import pytest

import braziers as bz
from braziers.design import from_data, to_data
from braziers.design.borrowing import against
from braziers.design.design import never_dealt

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

WELLS = bz.load("wells")
TAGGED = WELLS.with_new_card("Jab", "agni", damage=3, tags=["Attack", "Quick"])
DRILL = "When you place an Attack card, gain 1 Block."


def table(text, ruleset="wells", version=3):
    Path("cards.csv").write_text(text, encoding="utf-8")
    Path("d.toml").write_text(f'version = {version}\nruleset = "{ruleset}"\ncards = "cards.csv"')
    return bz.load("d.toml")


@pytest.mark.parametrize(
    "typed",
    [
        *(f"Attack{between}Skill" for between in (",", "; ", " / ", "|", " + ", " & ", "\n")),
        "#Attack #Skill",
        ["Attack", " Skill", "ATTACK"],
        ["Attack, Skill"],
    ],
)
def test_tags_are_a_list_or_are_typed_with_any_usual_separator(typed):
    assert TAGGED.with_card("Jab", tags=typed).cards[-1].tags == ("Attack", "Skill")


@pytest.mark.parametrize(
    ("tags", "message"),
    [
        (3, "3 is not a list of tags"),
        (["Attack", 3], "is not a list of tags"),
        ("Agni", "Jab, tags: .*Agni"),
        ([f"Kind{letter}" for letter in "abcdefghijklmnopq"], 'at most 16 .* "Kindq"'),
    ],
)
def test_bad_tags_are_refused(tags, message):
    with pytest.raises(bz.DesignError, match=message):
        TAGGED.with_card("Jab", tags=tags)


def test_a_space_separates_no_tags_and_gets_a_warning_if_it_seems_meant_to():
    design = TAGGED.with_new_card("Feint", "jal", block=1)
    with pytest.warns(UserWarning, match='is one tag.*write "Attack, Skill"'):
        design.with_card("Feint", tags="Attack Skill")


@pytest.mark.parametrize("cards", [None, "cards.csv"])
def test_tags_are_saved_and_loaded(cards):
    design = TAGGED.with_house_rule("Drill", DRILL.lower())
    design.save("d.toml", cards=cards)
    assert bz.load("d.toml") == design == from_data(json.loads(json.dumps(to_data(design))))


def test_changed_tags_are_saved_among_a_designers_comments():
    TAGGED.save("d.toml")
    Path("d.toml").write_text("# Mine.\n" + Path("d.toml").read_text())
    for tags in ("Skill", ()):
        changed = TAGGED.with_card("Jab", tags=tags)
        changed.save("d.toml")
        assert bz.load("d.toml") == changed
        assert Path("d.toml").read_text().startswith("# Mine.")


def test_tags_are_in_a_diff():
    plain = TAGGED.with_card("Jab", tags=())
    assert plain.diff(TAGGED).summary == "Jab tags – → Attack, Quick"
    assert WELLS.diff(TAGGED)[0].after == "1 × Agni, Attack, Quick: 3 damage"


def test_the_last_card_with_a_tag_that_text_names_stays():
    design = TAGGED.with_house_rule("Drill", DRILL)
    with pytest.raises(bz.DesignError, match='Drill names the tag "Attack", which no other card'):
        design.without_card("Jab")
    assert never_dealt(design, "Jab") == design.with_card("Jab", copies=0)


def test_a_borrowed_text_brings_a_card_with_its_tag_only_if_the_design_has_none():
    lender = TAGGED.with_trait("Parry", DRILL)
    assert against(WELLS, lender).cards[-1] == TAGGED.with_card("Jab", copies=0).cards[-1]
    own = WELLS.with_new_card("Slash", "vayu", damage=2, tags="attack")
    assert against(own, lender).cards == own.cards


def test_a_card_that_adds_itself_needs_no_other_and_has_spares():
    design = WELLS.with_new_card("Echo", "jal", does="Add a copy of this to your discard pile.")
    assert against(design, WELLS).cards == design.cards
    assert design.sheets().to_html().count("Keep apart: added by text") == 3


def test_a_tables_text_may_name_a_tag_of_a_later_row():
    rows = ["name,element,Tags,does", f'Drum,jal,none,"{DRILL}"', 'Jab,agni,"attack, Quick",Stays']
    assert [card.tags for card in table("\n".join(rows)).cards] == [(), ("attack", "Quick")]


@pytest.mark.parametrize(
    ("ruleset", "cost", "does", "text"),
    [
        ("braziers", "2", "", "Costs 2 energy."),
        ("braziers", "2.0", "Stays.", "Costs 2 energy. Stays."),
        ("braziers", "1 ⚡", "", "Costs 1 energy."),
        ("braziers", "2", "Stays. Costs 2 energy.", "Stays. Costs 2 energy."),
        ("wells", "2 Jal", "Stays", "Costs 2 Jal. Stays"),
        ("wells", "1 Jal + 2 HP", "", "Costs 1 Jal and 2 HP."),
        ("wells", '"1 Jal,2 Vayu"', "", "Costs 1 Jal and 2 Vayu."),
        ("wells", "0", "Stays.", "Stays."),
        ("wells", "Free", "", ""),
        ("wells", "", "Costs 1 Jal.", "Costs 1 Jal."),
    ],
)
def test_a_cost_column_is_shorthand_for_a_sentence(ruleset, cost, does, text):
    design = table(f"name,element,cost,damage,does\nJab,agni,{cost},3,{does}", ruleset)
    assert design.cards[0].does == text
    design.save("d.toml")
    assert "cost,damage" in Path("cards.csv").read_text(encoding="utf-8")
    assert bz.load("d.toml") == design


@pytest.mark.parametrize(
    ("cost", "does", "message"),
    [
        ("2", "", "does not say what is paid"),
        ("X", "", "is not a cost"),
        ("-1 Jal", "", "is not a cost"),
        ("1.5 Jal", "", "is not a cost"),
        ("2 Mana", "", 'it stands for "Costs 2 Mana."'),
        ("2 Jal. Stays", "", "is more than a cost"),
        ("2 Jal", "Costs 1 Jal.", "is not the cost that the card's text gives"),
        ("0", "Costs 1 Jal.", "is not the cost that the card's text gives"),
    ],
)
def test_a_cost_that_is_unclear_is_refused(cost, does, message):
    with pytest.raises(bz.DesignError, match=f'row 2, column "cost": .*{message}'):
        table(f"name,element,cost,damage,does\nJab,agni,{cost},3,{does}")


@pytest.mark.parametrize(
    ("columns", "cells", "message"),
    [
        ("tag", "Attack", 'Did you mean "tags"'),
        ("tags,tag 2", "Attack,Quick", 'Move it to "tags"'),
        ("tags,notes", "Attack, Quick", "a comma cuts the tags"),
        ("tags,notes", "Attack,Quick,", "a comma cuts the tags"),
        ("tags", "Jal", 'column "tags": .*Jal'),
        ("energy", "2", 'Did you mean "cost"'),
        ("type,does", f'Attack,"{DRILL}"', 'rename it "tags"'),
    ],
)
def test_tags_and_costs_that_would_be_lost_are_refused(columns, cells, message):
    with pytest.raises(bz.DesignError, match=message):
        table(f"name,element,damage,{columns}\nJab,agni,3,{cells}")


def test_a_column_of_types_gets_a_warning_until_it_is_tags_or_a_note():
    with pytest.warns(UserWarning, match='"card type" is not read, so row 2 .* tag "Attack"'):
        table("name,element,damage,Card type\nJab,agni,3,Attack")
    assert table("name,element,damage,type (note)\nJab,agni,3,Attack").cards[0].tags == ()
    assert table("name,element,type,tags\nJab,agni,Attack,attack").cards[0].tags == ("attack",)


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_design_passes_over_costs_and_tags_even_once_it_is_saved(version):
    rows = "name,element,damage,cost,tags\nJab,agni,3,2,Attack\nWound,jal,,1,Curse"
    design = table(rows, "braziers", version)
    assert [(card.does, card.tags) for card in design.cards] == [("", ()), ("", ())]
    design.save("d.toml")
    assert bz.load("d.toml") == design
