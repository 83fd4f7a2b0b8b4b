"""What the board, the tuner, a cell and the printed sheets show of a designer's ruleset."""

import random
import re
import threading
from pathlib import Path
from unittest.mock import patch

import pytest

import braziers as bz
from braziers.frame.registry import LOADED
from braziers.play.board.design import design_data
from braziers.play.board.history import third_person
from braziers.play.board.scene import live_scene
from braziers.play.game import timeline_of
from braziers.play.text_preview.lines import preview
from braziers.rules import RulesError, load_rules
from braziers.text.tree import Home
from braziers_widgets.pages.tuner.controls import grouped_settings
from braziers_widgets.pages.tuner.estimates import Estimates
from tests.own.support import STARTER, load_all, loaded

SHAPES = Path(__file__).with_name("shapes.py")
NAMES = ["embers", "widdershins", "keep-a-die", "oiled-braziers", "offerings", "shapes"]


@pytest.fixture(autouse=True, scope="module")
def rulesets():
    load_all()
    load_rules(SHAPES)


def scene_of(game):
    return live_scene(timeline_of(game).referee, timeline_of(game).fight)


def staged(ruleset, start, *moves, dice=()):
    game = bz.Game.from_scenario({"ruleset": ruleset, "start": start, "dice": list(dice)})
    game.play(*moves)
    return game


def numbers(prospect):
    return {each["name"]: (each["amount"], each.get("most")) for each in prospect["plain"]}


def tags(found):
    return [each["tag"] for each in found]


@pytest.mark.parametrize("name", NAMES)
def test_every_legal_move_has_a_control_and_says_what_it_does(name):
    design, chance = bz.load(name), random.Random(1)
    game, moves = bz.Game(design, seed=1), design_data(design)["legend"]["moves"]
    assert all(each["does"] for each in moves if not each["isAnswer"])
    keys = [each["key"] for each in moves if not each["isAnswer"]]
    assert len(set(keys)) == len(keys)
    words = ("place", "roll", "end", *(each["word"] for each in moves))
    while game.outcome is None and len(game.moves) < 8:
        scene, legal = scene_of(game), game.legal_moves()
        told = {*scene["previews"], *scene["forecasts"], *(each["move"] for each in scene["odds"])}
        assert told == set(legal)
        assert all(move.startswith(words) for move in legal)
        game.play(chance.choice(legal))


def test_a_card_shows_its_glow_and_its_chance_of_firing():
    slots = [{"card": "Forge Breath"}, {}, {}, {}]
    start = {"slots": slots, "glow": [2, 0, 0, 0], "hand": ["Camphor Flare"], "heat": 5}
    game = staged("embers", start, dice=[[2, "jal"]])
    slot, placing = scene_of(game)["table"]["slots"][0], scene_of(game)["previews"]
    assert slot["marks"] == [{"key": "glow", "label": "Glow", "value": 2}]
    assert (slot["prospect"]["chance"], numbers(slot["prospect"])) == (0.2, {"damage": (22, None)})
    assert numbers(placing["place Camphor Flare 2"]) == {"damage": (13, None)}
    game.play("roll")
    table = scene_of(game)["table"]
    prospect = table["slots"][0]["prospect"]
    assert (prospect["chance"], numbers(prospect)) == (0, {"damage": (22, None)})
    assert tags(table["changes"]["kindle 1"]) == ["−5 Heat", "−2 Glow in slot 1", "deal 22"]
    assert tags(table["changes"]["reroll"]) == ["−1 Heat"]


def test_a_variant_is_previewed_by_its_own_rules():
    start = {"hand": ["Ember Lash"]}
    pairings = {
        name: scene_of(staged(name, start))["previews"]["place Ember Lash 4"]["pairing"]
        for name in ("keep-a-die", "widdershins")
    }
    assert pairings == {"keep-a-die": "DOUSE", "widdershins": "CHARGE"}
    stoked = staged("oiled-braziers", start | {"oil": {"agni": 3}}, "stoke 1")
    # 6 damage, doubled by PURE and by the stoking, and once more if it is STRONG.
    assert numbers(scene_of(stoked)["previews"]["place Ember Lash 1"]) == {"damage": (24, 48)}
    assert "You stoke Agni." in [entry.text for entry in stoked.log]


def test_a_rules_own_damage_is_not_among_a_cards_numbers():
    slots = [{"card": "Forge Breath"}, {"card": "Noon Gale", "status": "clogged"}, {}, {}]
    game = staged("offerings", {"slots": slots}, "roll", dice=[[1, "agni"]])
    scene = scene_of(game)
    assert numbers(scene["table"]["slots"][0]["prospect"]) == {"damage": (16, None)}
    assert scene["forecasts"]["end"]["dealt"] == 17


@pytest.mark.parametrize("name", NAMES)
def test_a_scene_does_not_depend_on_the_order_of_the_draw_pile(name):
    cards = [card.name for card in bz.load(name).cards if card.name != "Shunya"]
    one, other = (
        scene_of(staged(name, {"hand": cards[4:7], "draw_pile": pile}))
        for pile in (cards, cards[::-1])
    )
    assert one == other


def test_a_rule_that_raises_is_shown_and_the_other_moves_can_be_played():
    text = STARTER.read_text().replace("self.flare(self.number)", "self.glow[self.number] += 1")
    game = staged(
        loaded(text.replace("class Embers", "class Faulty")),
        {"hand": ["Forge Breath"]},
        dice=[["blank", "jal"]],
    )
    scene = scene_of(game)
    assert re.search(
        r"In end_turn, .*\n.*self.glow\[self.number\] \+= 1\nIndexError", scene["fault"]
    )
    assert scene["previews"]["place Forge Breath 1"]["chance"] is None
    assert "Strike: 8 damage" in game._repr_html_()
    game.play("roll")
    with pytest.raises(RulesError, match="In end_turn"):
        game.play("end")
    assert "vent" in scene_of(game)["forecasts"]


def test_a_move_whose_word_starts_another_keeps_its_own_rule():
    does = {
        each["word"]: each["does"] for each in design_data(bz.load("shapes"))["legend"]["moves"]
    }
    assert does["spin again"] == "Roll the element die again."
    assert does["spin"] == "Gain 1 Sap, and roll the number die again."


def test_the_bot_makes_a_designers_moves_in_english():
    assert list(map(third_person, ["vent", "bury", "pay", "push"])) == [
        "vents",
        "buries",
        "pays",
        "pushes",
    ]


def test_a_design_differs_only_from_its_own_rulesets_default():
    assert design_data(bz.load("offerings"))["differences"] == []
    [difference] = design_data(bz.load("embers").replace(glow_bonus=4))["differences"]
    assert "glow_bonus" in difference


@pytest.mark.parametrize("name", NAMES)
def test_the_tuner_has_every_setting_once(name):
    design = bz.load(name)
    groups = {
        it["title"]: [each["name"] for each in it["settings"]] for it in grouped_settings(design)
    }
    assert sorted(each for names in groups.values() for each in names) == sorted(design.rules)
    if name == "oiled-braziers":
        assert next(iter(groups.items())) == ("Oiled Braziers", ["pour", "well_size", "stoke_cost"])


def test_text_is_previewed_with_a_rulesets_resources_or_with_none():
    def lines(ruleset, does):
        design = bz.load(ruleset).with_card("Shunya", does="Costs 2 HP.")
        design = design.with_house_rule("Rule", does)
        return " ".join(map(str, preview(design, Home.HOUSE_RULE, design.house_rules[0])))

    assert lines("embers", "When you reroll, gain 2 Heat.") == "When you reroll: you gain 2 Heat."
    assert "you pay 3 HP, not 4" in lines(loaded("class Bare(Ruleset): pass"), "Cards cost 1 less.")


def test_a_game_in_a_cell_names_what_the_ruleset_keeps():
    html = staged("oiled-braziers", {"oil": {"jal": 4}}, "stoke 2")._repr_html_()
    words = " ".join(re.sub(r"<[^>]*>", " ", html).split())
    assert "Jal Oil 1" in words
    assert "2 Jal stoked" in words


@pytest.mark.parametrize(
    ("name", "arrows"),
    [("keep-a-die", ["forwards"] * 4), ("widdershins", ["backwards"] * 4), ("embers", [])],
)
def test_the_printed_wheel_turns_as_the_rules_do(name, arrows):
    assert re.findall(r'class="feeds (\w+)"', bz.load(name).sheets().to_html()) == arrows


def test_an_open_tuner_keeps_to_its_rules_when_the_class_is_run_again():
    baseline = bz.load("embers")
    estimates = Estimates(baseline, bz.Bot("random"), seed=1)
    with patch.dict(LOADED):
        loaded(STARTER.read_text().replace("glow_bonus = setting(3", "glow_bonus = setting(9"))
        compared = estimates.compared(baseline, estimates.bot, 10, None, threading.Event())
    assert compared.a.design == baseline


WALKER = """class Walker(Ruleset):
    coin = resource("It pays.")
    goods = resource("Cargo.", per="element")
    town = state("Where you are.")
    sold = state(start=False)
    def end_turn(self):
        "The card in slot 2 fires."
        self.fire(1)
"""


def test_the_outline_is_on_the_slot_that_fires_whatever_the_number_die_says():
    card = bz.load("embers").cards[0].name
    game = staged(loaded(WALKER), {"slots": [{"card": card}] * 4}, "roll", dice=[[1, "jal"]])
    slots = scene_of(game)["table"]["slots"]
    assert [each["named"] for each in slots] == [False, True, False, False]


def test_state_with_no_meaning_is_not_shown_to_players():
    game = bz.Game(loaded(WALKER))
    assert [each["key"] for each in scene_of(game)["table"]["counts"]] == ["coin", "town"]
    assert "Sold" not in str(design_data(game.design))
    assert game.state.sold is False


def test_a_resource_has_one_name_and_a_colour_that_no_element_is_near():
    data = design_data(bz.load(loaded(WALKER)))
    levels = data["charts"][1]
    colours = {each["label"]: each["colour"] for each in levels["series"]}
    assert (levels["title"], colours["Prithvi Goods"]) == ("Levels", "prithvi")
    assert colours["Coin"] == data["legend"]["meanings"]["coin"]["colour"] == "akasha"
    rule = bz.load("walker").with_house_rule
    for name in ("Jal", "Jal Goods"):
        game = bz.Game(rule("Gift", f"At the start of your turn, gain 1 {name}."))
        assert "Gift: you gain 1 Jal Goods (now 1)." in [entry.text for entry in game.log]
