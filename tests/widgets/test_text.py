"""What the board is told of a design with text."""

import json
from itertools import islice

import pytest

import braziers as bz
from braziers.play.board.rulesets.view import MOST_LINES
from braziers.play.board.scene import live_scene
from braziers.play.game import timeline_of
from braziers.play.history import Player
from braziers_widgets import play
from tests.support import random_moves, with_text
from tests.text.generator import random_design
from tests.widgets.page import ask, click

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

IDLE = {"name": "Idle"}


def board_of(ruleset="braziers", does="", intents=(IDLE,), traits=(), rules=(), dice=(), **start):
    """You hold Test, a Jal card. Traits and house rules are named A, B and so on."""

    def named(texts, letters):
        return [{"name": name, "does": text} for name, text in zip(letters, texts, strict=False)]

    scenario = {
        "ruleset": ruleset,
        "default_cards": False,
        "cards": [{"name": "Test", "element": "jal", "does": does}],
        "enemy": {"name": "Post", "hp": 70, "intents": intents, "traits": named(traits, "YZ")},
        "house_rules": named(rules, "AB"),
        "start": {"hand": ["Test"], **start},
        "dice": dice,
    }
    return play(scenario, autosave=None)


def scene_of(*arguments, **options):
    return board_of(*arguments, **options)._view["scene"]


def numbers(effects):
    return {each["name"]: each["amount"] for each in effects}


def said(lines, key="text"):
    return [line[key] for line in lines]


def test_random_text_is_drawn_at_every_move_and_line_and_betrays_nothing_hidden(ruleset):
    for seed, design in enumerate(
        [with_text(ruleset), *(random_design(n, ruleset) for n in (1, 2))]
    ):
        board = play(design, seed=seed, autosave=None)
        timeline = timeline_of(board.game)
        for _ in islice(random_moves(board.game, seed), 12):
            scene, other = board._view["scene"], timeline.fight.copy()
            assert "problem" not in board._view
            legal = {move for move, reason in scene["refusals"].items() if not reason}
            assert legal == set(board.game.legal_moves())
            other.dice_key = other.shuffle_key = 99
            other.draw_pile.cards[: other.draw_pile.size] = other.draw_pile.listed()[::-1]
            assert live_scene(timeline.referee, other) == scene
        revision = board._view["revision"]
        for line in board._view["log"][-25:]:
            ask(board, "look", revision=revision, move=line["move"], entry=line["entry"])


def test_an_intent_shows_its_hits_after_modifiers_and_weak_but_before_your_block(ruleset):
    """Each hit is (3 + 1 Strength) × 1.5 for Vulnerable = 6, and then × 0.75 for Weak = 4."""
    intent = scene_of(
        ruleset,
        intents=[{"name": "Rake", "does": "Deal 3 damage twice. Apply 2 Weak."}],
        enemy_statuses={"Strength": 1},
        player_statuses={"Vulnerable": 1},
        enemy_weak=1,
        player_block=5,
    )["intent"]
    assert numbers(intent["effects"]) == {"damage": 8, "weak": 2}
    assert (intent["hits"], intent["beforeWeak"]) == ("4 × 2", 12)


def test_the_next_intent_counts_what_this_one_and_the_turns_end_will_give(ruleset):
    scene = scene_of(
        ruleset,
        intents=[{"name": "Brood", "does": "Gain 3 Strength."}, {"name": "Bite", "damage": 5}],
        traits=["At the end of the turn, gain 1 Strength."],
    )
    assert scene["intent"]["effects"] == []
    assert numbers(scene["nextIntent"]["effects"]) == {"damage": 5 + 3 + 2 * 1}


def test_an_intent_counts_what_the_end_of_the_turn_will_do_to_your_cards():
    intents = [{"name": "Trample", "does": "Deal 1 damage, plus 2 for each clog."}]
    board = board_of("wells", intents=intents, hand=["Test"] * 2, dice=[[1, "jal"]])
    shown = []
    for move in ("place Test 1", "place Test 2", "roll"):
        click(board, move)
        shown.append(numbers(board._view["scene"]["intent"]["effects"])["damage"])
    assert shown == [1 + 2, 1 + 2 * 2, 1 + 2]


def test_after_the_roll_an_intent_counts_the_card_that_will_resolve_even_past_a_choice():
    board = board_of(
        does="Apply 1 Weak.", intents=[{"name": "Bite", "damage": 8}], dice=[[2, "agni"]]
    )
    shown = []
    for move in ("place Test 2", "roll", "end"):
        click(board, move)
        shown.append(numbers(board._view["scene"]["intent"]["effects"])["damage"])
    assert (shown, board.game.state.phase) == ([8, 6, 6], "redirect")


def test_an_intent_is_shown_whole_even_if_a_fighter_would_fall_first(ruleset):
    intents = [{"name": "Hail", "does": "Deal 2 damage 5 times."}]
    scene = scene_of(
        ruleset, intents=intents, player_hp=3, enemy_hp=1, enemy_statuses={"Poison": 4}
    )
    assert scene["intent"]["hits"] == "2 × 5"


def test_a_preview_runs_the_text_where_the_card_would_be():
    does = "Deal 2 damage twice. If this is PURE, apply 3 Poison. If this is STRONG, gain 1 Regen."
    previews = scene_of(does=does, enemy_statuses={"Thorns": 1})["previews"]
    pure, charge = previews["place Test 2"], previews["place Test 3"]
    assert (numbers(pure["plain"]), numbers(charge["plain"])) == ({"damage": 8}, {"damage": 4})
    assert said(pure["later"], "tag")[:2] == ["enemy +3 Poison", "you lose 1 HP ×2"]
    assert "enemy +3 Poison" not in said(charge["later"], "tag")
    assert said(pure["strongAlso"], "tag") == ["+1 Regen"]
    assert "Thorns: you lose 1 HP, leaving 48." in said(pure["outcomes"][-1][1])


def test_a_preview_has_the_dice_that_would_pick_its_slot(ruleset):
    previews = scene_of(ruleset, "Apply 1 Weak for each pip.")["previews"]
    weak = [numbers(previews[f"place Test {slot}"]["plain"])["weak"] for slot in (1, 2, 3, 4)]
    assert weak == [1, 2, 3, 4]


def test_a_preview_takes_the_turn_to_be_ending():
    preview = scene_of(does="Gain 2 energy.")["previews"]["place Test 2"]
    assert said(preview["later"], "tag")[0] == "2 more ⚡ next turn"


def test_a_preview_counts_the_cards_that_would_be_drawn_and_names_none(ruleset):
    does = "When you place this card, draw 1 card. Draw 5 cards."
    preview = scene_of(ruleset, does, draw_pile=["Test"] * 3)["previews"]["place Test 2"]
    assert numbers(preview["plain"]) == {"draw": 2}
    assert "draw Test" not in json.dumps(preview)


def test_a_cards_chances_in_wells_follow_a_die_that_text_sets():
    previews = scene_of("wells", rules=["When you roll, set the number die to 2."])["previews"]
    assert (previews["place Test 1"]["clogs"], previews["place Test 2"]["clogs"]) == (1, 0)


def test_a_new_move_has_a_forecast_and_after_the_roll_that_of_ending_the_turn_too():
    rules = [
        "Once a turn, you may turn the number die up.",
        "Once a fight, you may discard a card to heal 5.",
    ]
    board = board_of(
        does="Deal 3 damage.", rules=rules, dice=[[1, None]], hand=["Test"] * 2, player_hp=9
    )
    assert [(each["move"], each["takesCard"]) for each in board._design["text"]["houseRules"]] == [
        ("use A", False),
        ("use B", True),
    ]
    offering = board._view["scene"]["forecasts"]["use B with Test"]
    assert (offering["healed"], "then" in offering) == (5, False)
    click(board, "place Test 2", "roll")
    forecasts = board._view["scene"]["forecasts"]
    assert (forecasts["end"]["dealt"], forecasts["use A"]["then"]["dealt"]) == (0, 3 * 2)
    click(board, "use A")
    assert board._view["scene"]["used"] == ["A"]


def test_statuses_and_waiting_sentences_are_in_the_scene_and_the_log_names_their_source():
    board = board_of(does="Apply 3 Poison. Next turn, heal 1.", dice=[[1, None]], player_hp=9)
    click(board, "place Test 1", "roll", "end")
    assert board._view["scene"]["enemy"]["statuses"] == [("Poison", 2)]
    [line] = [
        each for each in board._view["log"] if each["text"].startswith("Poison: Post loses 3 HP")
    ]
    then = ask(board, "look", revision=board._view["revision"], move=3, entry=line["entry"])
    assert then["scene"]["waiting"] == [{"name": "Test", "does": "Next turn, heal 1."}]
    assert board._design["cards"][0]["mentions"] == ["Poison"]


def test_text_that_loops_makes_no_endless_forecast():
    scene = scene_of(
        traits=["When you are hit, deal 1 damage."],
        intents=[{"name": "Tap", "damage": 1}],
        player_block=999,
    )
    assert {len(cell["lines"]) for cell in scene["odds"][0]["cells"]} == {MOST_LINES + 1}


def test_the_braziers_and_the_rules_have_the_designs_verbs():
    board = play(bz.load("braziers").replace(agni_verb="hold", jal_verb="none"), autosave=None)
    verbs = said(board._view["scene"]["table"]["braziers"], "verb")
    assert (verbs, board._design["text"]) == (["Hold", "None", "Displace", "Hold"], None)
    assert said(board._design["elements"].values(), "term")[:2] == ["Agni: Hold", "Jal"]


def test_the_log_says_which_moves_a_bot_made():
    board = board_of(dice=[[1, "jal"]])
    click(board, "place Test 2")
    timeline_of(board.game).play(["roll"], Player.BOT)
    moves = [line["text"] for line in board._view["log"] if line["tone"] == "move"]
    assert moves == ["You place Test in Jal (2): PURE.", "The bot rolls 1 and Jal."]
