"""What a designer types means one thing, or gets an error that offers each meaning."""

import json
from pathlib import Path

import pytest

import braziers as bz
from braziers.cli import main
from braziers.play.scenario import run

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

WELLS = bz.Design("wells")


@pytest.mark.parametrize("name", ["wells", "wells-expansion"])
def test_a_shipped_name_beside_a_design_of_that_name_asks_which(name):
    Path(name).mkdir()
    shipped = bz.load(name)
    bz.Design("braziers", name="Mine").save(f"{name}/design.toml")
    with pytest.raises(bz.DesignError, match=f'"./{name}".*"builtin:{name}"'):
        bz.load(name)
    assert (bz.load(f"./{name}").name, bz.load(f"builtin:{name}")) == ("Mine", shipped)
    assert bz.expansion(name)[0].ruleset == "wells"
    assert main(["new", f"builtin:{name}", "copy"]) == 0
    assert bz.load("copy") == shipped


def test_a_misspelt_shipped_name_is_corrected():
    with pytest.raises(bz.DesignError, match='Did you mean "wells"'):
        bz.load("builtin:wels")


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ("d.pdf", r'save\("d.toml"\).*sheets\(\).save\("d.html"\)'),
        ("out/d.json", r'save\("out/d.toml"\)'),
        ("try 1.5", r'save\("try 1.5.toml"\)'),
    ],
)
def test_saving_under_a_name_for_another_kind_of_file_asks_what_is_meant(name, offered):
    with pytest.raises(bz.DesignError, match=offered):
        WELLS.save(name, cards="cards.csv")
    assert list(Path().iterdir()) == []


def test_a_design_that_already_has_such_a_name_is_saved_over():
    Path("d.txt").write_text('ruleset = "wells"')
    WELLS.replace(pour=4).save("d.txt")
    assert bz.load("d.txt").rules.pour == 4


IMP = {"Name": "Imp", "hp": 9, "intents": [{"name": "Poke", "damage": 1}]}


@pytest.mark.parametrize(
    ("changes", "growth"),
    [
        ({"enemy": IMP}, 0),
        ({"enemy": IMP | {"growth": 2}}, 2),
        ({"enemy": IMP, "enemy_growth": 3}, 3),
        ({"enemy": {"name": "Imp", "hp": 9}}, 6),
    ],
)
def test_a_whole_new_enemy_has_no_growth_unless_given(changes, growth):
    assert WELLS.replace(**changes).enemy.growth == growth


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('ruleset =\u00a0"wells"', "a no-break space"),
        ('\u202fruleset = "wells"', "a narrow no-break space"),
        ('ruleset = "wells"\u200b', "a zero width space"),
    ],
)
def test_an_invisible_character_in_a_design_file_is_named(line, named):
    Path("d.toml").write_text(f"name = 'A\u00a0B'\n{line}\n", encoding="utf-8")
    with pytest.raises(bz.DesignError, match=f"line 2 has {named}") as error:
        bz.load("d.toml")
    assert "slashes" not in str(error.value)


def test_one_inside_quotes_is_not_blamed():
    Path("d.toml").write_text('ruleset = "wells"\nname = "A\u00a0B" True\n', encoding="utf-8")
    with pytest.raises(bz.DesignError, match="not valid TOML") as error:
        bz.load("d.toml")
    assert "no-break" not in str(error.value)


@pytest.mark.parametrize(("own", "typed"), ["’'", "'’", "ʼ'", "'‘"])
def test_a_name_is_found_whichever_apostrophe_is_typed(own, typed):
    gold, luck, mark, jab = (f"Fool{own}s {word}" for word in ("Gold", "Luck", "Mark", "Jab"))
    Path("cards.csv").write_text(f"name,element,copies,damage\n{gold},agni,4,1", encoding="utf-8")
    design = bz.Design(
        "wells",
        statuses=[{"name": mark, "does": "Deal 1 more damage."}],
        house_rules=[{"name": luck, "does": f"Once a turn, you may gain 1 {mark}."}],
    )
    design = design.replace(cards="cards.csv").with_intent(1, name=jab)
    gold, luck, mark, jab = (name.replace(own, typed) for name in (gold, luck, mark, jab))
    assert design.with_card(gold, damage=2) == design.replace(**{f"{gold}.damage": 2}) != design
    assert design.with_intent(jab, damage=2) == design.replace(**{f"{jab}.damage": 2}) != design
    assert design.without_card(gold).cards == ()
    assert len(design.with_house_rule(luck, design.house_rules[0].does).house_rules) == 1
    assert WELLS.with_part(f"Gambler{typed}s Ghost").enemy.name == "Gambler's Ghost"
    game = bz.Game(design, seed=1)
    game.play(f"place {gold} 1", f"use {luck}")
    scenario = json.dumps(game.scenario(since=0), ensure_ascii=False)
    played = json.loads(scenario.replace(own, typed))
    parts = {key: played[key] for key in ("start", "moves", "expect")}
    assert run(json.dumps(json.loads(scenario) | parts), "typed").faults == []


def test_names_that_differ_only_in_their_apostrophe_stay_apart():
    twins = [{"name": f"Fool{mark}s Gold", "element": "agni", "copies": 2} for mark in "'’"]
    design = bz.Design("wells", cards=twins)
    for changed in (
        design.with_card("Fool’s Gold", damage=2),
        design.replace(**{"fool’s gold.damage": 2}),
    ):
        assert [card.damage for card in changed.cards] == [0, 2]
    game = bz.Game(design, seed=1)
    game.play("place Fool's Gold 1", "place Fool’s Gold 2")
    assert [slot["card"] for slot in game.state.slots[:2]] == ["Fool's Gold", "Fool’s Gold"]
    design.save("d.toml", cards="cards.csv")
    assert bz.load("d.toml") == design


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Deal 8 damage\nExhaust", "Deal 8 damage.\nExhaust"),
        ("Heal 2 \r\n\r\nDraw 1 card\nStays.", "Heal 2. \n\nDraw 1 card.\nStays."),
        ("Deal 4 damage\nfor each pip", "Deal 4 damage\nfor each pip"),
        ("Deal 4 damage\nand heal 1\nExhaust", "Deal 4 damage\nand heal 1.\nExhaust"),
        ("Heal 1 for each pip\nYou gain 2 Block", "Heal 1 for each pip.\nYou gain 2 Block"),
        (
            "If you have Block,\nheal 1\nOtherwise, heal 2",
            "If you have Block,\nheal 1.\nOtherwise, heal 2",
        ),
    ],
)
def test_a_line_gets_a_full_stop_only_where_its_sentence_cannot_go_on(typed, read):
    assert WELLS.with_new_card("Flare", "agni", does=typed).cards[-1].does == read


def test_lines_need_no_full_stops_in_any_text():
    lines = "When you roll, heal 1\nAt the start of the turn, gain 1 Heat"
    design = bz.Design(
        "wells",
        statuses=[{"name": "Heat", "does": lines}],
        house_rules=[{"name": "Balm", "does": lines}],
    )
    design = design.with_trait("Mend", lines).with_intent(1, does="Heal 1\nApply 1 Weak")
    rules = (design.statuses[0], design.house_rules[0], design.enemy.traits[0])
    assert {rule.does for rule in rules} == {lines.replace("\n", ".\n")}
    assert design.enemy.intents[0].does == "Heal 1.\nApply 1 Weak"


def test_a_line_that_is_not_a_sentence_is_still_an_error():
    with pytest.raises(bz.DesignError, match='sentence 2: "Exhuast"'):
        WELLS.with_new_card("Flare", "agni", does="Deal 8 damage\nExhuast")


def test_new_writes_a_does_column(ruleset):
    assert main(["new", ruleset, "mine"]) == 0
    table = Path("mine/cards.csv")
    header, first, *rest = table.read_text(encoding="utf-8-sig").splitlines()
    assert header == "name,element,copies,damage,block,weak,draw,does"
    table.write_text("\n".join([header, f"{first}Apply 3 Poison.", *rest]))
    assert bz.load("mine").cards[0].does == "Apply 3 Poison."
