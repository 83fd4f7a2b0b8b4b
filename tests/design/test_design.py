"""Designs: loading them by name and from files, and changing them."""

import pickle
from pathlib import Path

import pytest

import braziers as bz


def written(text, name="design.toml"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return bz.load(name)


def test_a_name_in_any_case_gives_the_rulesets_default_design(ruleset):
    assert bz.load(f" {ruleset.upper()} ") == bz.Design(ruleset)


def test_what_a_file_omits_is_the_default_and_its_name_is_the_files(ruleset):
    design = written(f'ruleset = "{ruleset}"\n[rules]\nhand_limit = 3', "tight hand.toml")
    assert design == bz.load(ruleset).replace(name="tight hand", hand_limit=3)


def test_keys_and_words_may_be_in_any_case_and_whole_numbers_may_have_a_point():
    text = '\ufeffRuleset = "Wells"\r\n[Rules]\r\nPOUR = 4.0\r\nprime_fires = "Turn_Start"'
    rules = written(text).rules
    assert (repr(rules.pour), rules.prime_fires) == ("4", "turn_start")


def test_a_card_table_is_found_beside_the_design_and_not_in_the_working_folder():
    Path("cards.csv").write_text("name,element\nWrong,agni")
    Path("set").mkdir()
    Path("set/cards.csv").write_text("name,element\nRight,agni")
    design = written('ruleset = "wells"\ncards = "cards.csv"', "set/design.toml")
    assert [card.name for card in design.cards] == ["Right"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[rules]\nrupture_recol = 2", 'rules: "rupture_recol" is not known here. Did you mean "r'),
        ("[rules]\npour = 2", 'rules: "pour" is not known here'),
        ("[rules]\nroll_cost = 1\nRoll_Cost = 0", 'rules: "roll_cost" is given twice'),
        ("[rule]\nroll_cost = 0", '"rule" is not known here. Did you mean "rules"'),
        ('[rules]\nswift_verb = "no"', 'rules, swift_verb: "no" is not true or false'),
        ("[rules]\nplayer_hp = true", "rules, player_hp: True is not a number"),
        ("[rules]\nweak_multiplier = 0.755", "0.755 has more than two decimals"),
        ("[rules]\npure_multiplier = nan", "nan is out of range"),
        ('[rules]\npure_match = "boht"', 'Did you mean "both"'),
        ("[rules]\nnumber_die = [1, 5]", "rules, number_die: 5 is out of range: use 1 to 4"),
        ('[rules]\nelement_die = ["akasha"]', '"akasha" is not a face of this die'),
        ("[rules]\nroll_cost = 2", r"base_energy \(1\) must be at least roll_cost \(2\)"),
        ('[[cards]]\nname = "A"', "cards, entry 1, element: this is required"),
        ('[enemy]\nname = "Imp"\nhp = 9\nintents = []', "enemy, intents: this needs 1 or more"),
        ("version = 4\nnew_key = 1", "this is format 4, .* Upgrade braziers"),
        ("[rules\n", r"this is not valid TOML \(.*line 2"),
        ("a = True\nb = 1", 'That line is "a = True". Write true and false in lower case'),
        ("# \u2028\r\nname = “A”\r\n", 'That line is "name = “A”".*straight "quotes"'),
        ('cards = "C:\\Users"', r'That line is "cards = "C:\\Users"".*forward slashes'),
        ("cards = [\n\n", r'The last line is "cards = \["'),
        ("Roll_Cost = 0", r'"roll_cost" is a rule setting. Move it under \[rules\]'),
        ("[enemy]\nroll_cost = 0", r"enemy: .* Move it under \[rules\]"),
        ("[[enemy.intents]]\nroll_cost = 0", r"enemy, intents: .* Move it under \[rules\]"),
        ("[[cards]]\nroll_cost = 0", r"cards: .* Move it under \[rules\]"),
        ("[rules]\nenemy_hp = 60", r'"enemy_hp" is "hp" under \[enemy\]'),
    ],
)
def test_a_mistake_names_the_file_the_place_and_the_cause(text, message):
    with pytest.raises(bz.DesignError, match=rf"^design\.toml\b.*{message}"):
        written(f'ruleset = "braziers"\n{text}')


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("well", 'Did you mean "wells"'),
        ("absent.toml", "Can't read absent.toml: No such file"),
        (None, "None is not a design"),
    ],
)
def test_what_cannot_be_loaded_says_why(source, message):
    with pytest.raises(bz.DesignError, match=message):
        bz.load(source)


def test_replace_changes_what_it_names_in_a_copy():
    design = bz.load("braziers")
    softer = design.replace(rupture_recoil=2, number_die=[1, None])
    assert softer.rules == {**design.rules, "rupture_recoil": 2, "number_die": (1, "blank")}
    assert (softer.name, softer.cards, softer.enemy) == (design.name, design.cards, design.enemy)
    assert design == bz.load("braziers") != softer


def test_replace_keeps_the_enemys_other_keys():
    design = bz.load("wells")
    tougher = design.replace(enemy={"HP ": 90}).enemy
    assert tougher.model_dump() == design.enemy.model_dump() | {"hp": 90}


def test_settings_that_depend_on_each_other_can_change_together():
    assert bz.load("braziers").replace(roll_cost=2, base_energy=2).rules.roll_cost == 2


def test_replace_refuses_a_misspelt_setting():
    with pytest.raises(bz.DesignError, match='Did you mean "jal_cap"'):
        bz.load("wells").replace(jalcap=5)


def test_two_cards_cannot_share_a_name_in_any_case():
    cards = [{"name": "Hot Ash", "element": "agni"}, {"name": "hot  ash", "element": "jal"}]
    with pytest.raises(bz.DesignError, match='two cards are named "hot ash"'):
        bz.Design("wells", cards=cards)


def test_a_card_or_enemy_altered_by_copying_is_checked_again():
    design = bz.load("braziers")
    with pytest.raises(bz.DesignError, match=r"cards, entry 1, damage: .* out of range"):
        design.replace(cards=[design.cards[0].model_copy(update={"damage": 10**30})])
    with pytest.raises(bz.DesignError, match="enemy, hp: -5 is out of range"):
        design.replace(enemy=design.enemy.model_copy(update={"hp": -5}))


def test_a_design_cannot_be_changed_in_place():
    faces = [1, 2]
    design = bz.load("wells").replace(number_die=faces)
    faces.append(3)
    assert design.rules.number_die == (1, 2)
    for part, key in [(design, "name"), (design.rules, "pour"), (design.cards[0], "damage")]:
        with pytest.raises((AttributeError, ValueError)):
            setattr(part, key, 1)


def test_equal_designs_are_one_key_and_survive_pickling(ruleset):
    design = bz.load(ruleset)
    assert len({design, design.replace(), pickle.loads(pickle.dumps(design))}) == 1
