"""What the board and a cell show of costs, options, picks, neighbours and what lasts."""

import json
import random

import pytest

import braziers as bz
from braziers.play.board.design import design_data
from braziers.play.board.history import log
from braziers.play.board.scene import live_scene, scene
from braziers.play.game import timeline_of
from braziers.play.history import Player, at_event
from braziers.play.player_view import PlayerView
from tests.rules.text_support import TURN, board, firing
from tests.support import BURN, random_moves, slots, with_advanced_text
from tests.text.generator import random_design

FORK = "Costs 3 HP. Choose one: deal 5 damage; or gain 4 Block."


def shown(position):
    return live_scene(position.referee, position.fight)


def printed(position):
    return str(PlayerView(position.referee, position.fight))


def numbers(preview):
    return {each["name"]: each["amount"] for each in preview["plain"]}


def tags(preview):
    return [each["tag"] for each in preview["now"] + preview["later"]]


def test_each_option_has_a_preview_and_the_slot_shows_the_one_chosen(ruleset):
    position = board(ruleset, {"Fork": FORK}, hand=["Fork"])
    first, second = (shown(position)["previews"][f"place Fork 1 option {n}"] for n in (1, 2))
    assert (numbers(first), numbers(second)) == ({"damage": 5}, {"block": 4})
    heading, lines = first["outcomes"][0]
    assert heading == "When it is placed"
    assert [line["text"] for line in lines] == ["Fork: you pay 3 HP, leaving 47."]
    position.play("place Fork 1 option 2")
    assert [note["option"] for note in shown(position)["slotNotes"]] == [2, None, None, None]
    assert "option 2" in printed(position)


def test_the_log_keeps_a_cost_and_an_option_with_their_move_and_its_player(ruleset):
    fork = {"name": "Fork", "element": "agni", "does": FORK}
    timeline = timeline_of(bz.Game(bz.load(ruleset).replace(cards=[fork])))
    timeline.play(["place Fork 1 option 2"], Player.BOT)
    assert [line["text"] for line in log(timeline.steps, {}) if "leads" in line] == [
        "Fork: you pay 3 HP, leaving 47.",
        "The bot chooses option 2.",
    ]


def test_a_card_shows_its_price_as_things_stand_and_why_it_cannot_be_placed(ruleset):
    cards = {"Fork": {"does": FORK, "tags": ["Attack"]}, "Stone": "Unplayable."}
    house, hand = ["Attack cards cost 1 less."], ["Fork", "Stone", "Wave"]
    position = board(ruleset, cards, house=house, hand=hand, player_hp=2)
    fork, stone, wave = shown(position)["handPrices"]
    assert fork["cost"] == [{"amount": 2, "listed": 3, "of": "HP"}]
    assert fork["refusal"] == "Can't place Fork: it costs 2 HP and must leave 1, and you have 2."
    assert stone["refusal"] == "Can't place Stone: that card is Unplayable."
    assert wave == {"cost": [], "refusal": ""}


def test_a_pick_names_its_source_and_each_candidate_has_a_forecast(ruleset):
    cards = {
        "Sift": "Discard 2 cards. Return 1 Jal card from your discard pile to your hand.",
        "Dart": "When you discard this, deal 10 damage.",
    }
    position = board(ruleset, cards, slots=slots(s1="Sift"), hand=["Dart", "Wave"])
    position.play(*TURN)
    now = shown(position)
    assert [(each["name"], each["asks"], each["from"]) for each in now["picks"]] == [
        ("Sift", "discard 2 cards", "hand"),
        ("Sift", "return 1 Jal card from your discard pile to your hand", "discard"),
    ]
    dealt = {move: each["dealt"] for move, each in now["forecasts"].items()}
    assert dealt == {"pick Dart": 10, "pick Wave": 0}
    assert printed(position).endswith("Sift: discard 2 cards. Pick from Dart, Wave.\n")


@pytest.mark.parametrize(
    ("effect", "who", "time", "amount"),
    [
        ("you take 1 less damage this turn", "you", "this turn", "×2"),
        ("you take 1 less damage for 3 turns", "you", "3 turns", "×2"),
        ("you take 1 less damage for the rest of the fight", "you", "this fight", "×2"),
        ("your next hit deals 1 more damage", "you", "next hit", "×2"),
        ("the next hit you take deals 1 less damage", "you", "next hit", "×2"),
        ("your next reroll is free", "you", "next reroll", "×2"),
        ("apply 2 Poison for 2 turns", "enemy", "2 turns", "+4 Poison"),
        ("the enemy skips its next action", "enemy", "skip", "×2"),
    ],
)
def test_what_lasts_is_beside_its_fighter_with_its_time(ruleset, effect, who, time, amount):
    position = board(ruleset, {}, house=[f"When you place a card, {effect}."], hand=["Wave"] * 2)
    position.play("place Wave 1", "place Wave 2")
    now = shown(position)
    [lasts] = now[who]["lasting"]
    assert (lasts["name"], lasts["time"], lasts["amount"]) == ("Rule 1", time, amount)
    assert len(now["you"]["lasting"] + now["enemy"]["lasting"]) == 1
    assert f"Rule 1 {amount} ({time})" in printed(position)


@pytest.mark.parametrize(("bearer", "who"), [("player", "you"), ("enemy", "enemy")])
def test_what_a_status_starts_is_beside_its_bearer(ruleset, bearer, who):
    guard = {"name": "Guard", "does": "When you roll, the bearer takes 1 less damage this turn."}
    position = board(ruleset, {}, statuses=[guard], **{f"{bearer}_statuses": {"Guard": 1}})
    position.play("roll")
    assert [each["name"] for each in shown(position)[who]["lasting"]] == ["Guard"]


def test_only_the_intent_that_will_be_skipped_says_so(ruleset):
    house = ["When you place a card, the enemy skips its next action."]
    position = board(ruleset, {}, house=house, hand=["Wave"], intents=[{"damage": 8}])
    position.play("place Wave 2")
    now = shown(position)
    assert (now["intent"]["isSkipped"], now["intent"]["effects"]) == (True, [])
    assert not now["nextIntent"]["isSkipped"]
    assert "Intends Strike: skipped" in printed(position)


def test_waiting_and_counts_show_only_where_text_reads_them(ruleset):
    cards = {
        "Ember": "Deal 1 damage for each turn this has waited.",
        "Tally": "Deal 1 damage for each card placed this fight.",
    }
    house = ["You may pay 1 HP to heal 1."]
    position = board(ruleset, cards, house=house, hand=["Ember", "Tally"])
    position.play("place Ember 3", "place Tally 4", *TURN)
    now = shown(position)
    assert [note["waited"] for note in now["slotNotes"]] == [None, None, 1, None]
    assert now["soFar"] == [("cards placed this fight", 2)]
    assert "waited 1 turn" in printed(position)


def test_a_new_move_that_rerolls_a_die_has_odds_and_no_forecast(ruleset):
    position = board(ruleset, {}, house=["Once a turn, you may reroll the number die."])
    position.play("roll")
    now = shown(position)
    [odds] = [each for each in now["odds"] if each["move"] == "use Rule 1"]
    assert odds["elements"] == [now["dice"]["element"]]
    assert [cell["number"] for cell in odds["cells"]] == odds["numbers"]
    assert "use Rule 1" not in now["forecasts"]


def test_a_changed_price_is_shown_with_the_listed_one(ruleset):
    table = shown(board(ruleset, {}, house=["Paid draws cost 1 more."]))["table"]
    if ruleset == "braziers":
        now, listed = table["costs"], table["listedCosts"]
    else:
        now, listed = table["prices"]["jal"], table["listedPrices"]["jal"]
    assert (now["draw"], now["reroll"]) == (listed["draw"] + 1, listed["reroll"])


def test_a_preview_has_a_neighbours_boost_and_what_it_does_for_a_neighbour(ruleset):
    cards = {"Drum": "Adjacent cards deal 2 more damage."}
    position = board(ruleset, cards, hand=["Spark", "Drum"], slots=slots(s1="Drum", s4="Spark"))
    previews = shown(position)["previews"]
    assert numbers(previews["place Spark 2"]) == {"damage": 3 + 2}
    assert "+2 from Drum" in tags(previews["place Spark 2"])
    assert numbers(previews["place Spark 3"]) == {"damage": 3}
    assert "+2 damage for Spark" in tags(previews["place Drum 3"])
    assert "+2 damage for Spark" not in tags(previews["place Drum 2"])


@pytest.mark.parametrize("trigger", ["When you place this card", "When you roll"])
def test_a_preview_follows_a_card_that_moves_before_it_acts(ruleset, trigger):
    text = f"{trigger}, move this to the next slot. If this is in slot 2, deal 4 damage."
    position = board(ruleset, {"Hop": text}, hand=["Hop"], dice=firing(ruleset, 2))
    assert numbers(shown(position)["previews"]["place Hop 1"]) == {"damage": 4}
    assert position.play("place Hop 1", *TURN).enemy_hp == 70 - 4


def test_a_preview_does_not_guess_at_a_card_that_is_drawn_before_it_acts(ruleset):
    cards = {"Tide": "Draw 1 card. Deal 1 damage, plus 10 for each Jal card in hand."}
    house = ["When you roll, draw 1 card."]
    position = board(ruleset, cards, house=house, slots=slots(s1="Tide"), draw_pile=["Wave"] * 3)
    table = shown(position)["table"]
    tide = table["slots"][0] if ruleset == "wells" else table["braziers"][0]["prospect"]
    assert numbers(tide)["damage"] == 1
    assert "depends on the draw" in [each["tag"] for each in tide["later"]]


def hiding_something_else(fight, chance):
    other = fight.copy()
    pile = other.draw_pile
    pile.cards[: pile.size] = chance.sample(pile.listed(), pile.size)
    other.dice_key, other.shuffle_key = chance.getrandbits(63), chance.getrandbits(63)
    return other


def scenes_that_betray_nothing(design, seed):
    """Each scene of a random fight, once it and a past one are found to show nothing hidden."""
    game, chance = bz.Game(design.replace(turn_limit=4), seed=seed), random.Random(seed)
    timeline = timeline_of(game)
    referee = timeline.referee
    json.dumps(design_data(referee.design))
    for _ in random_moves(game, seed):
        fight, record = timeline.fight, timeline.steps[-1].record
        now, other = live_scene(referee, fight), hiding_something_else(fight, chance)
        assert json.dumps(live_scene(referee, other)) == json.dumps(now)
        assert str(PlayerView(referee, other)) == str(PlayerView(referee, fight))
        past, _ = at_event(timeline.steps, record.move, chance.randint(0, len(record.entries)))
        other = hiding_something_else(past, chance)
        assert json.dumps(scene(referee, other)) == json.dumps(scene(referee, past))
        yield now


@pytest.mark.parametrize("seed", range(6))
def test_every_scene_builds_and_is_the_same_whatever_is_hidden(ruleset, seed):
    design = random_design(seed, ruleset) if seed else with_advanced_text(ruleset)
    assert list(scenes_that_betray_nothing(design, seed))


@pytest.mark.parametrize(
    "pick",
    [
        "discard 1 Jal card",
        "exhaust 1 card",
        "put 1 card on top of your draw pile",
        "return 1 card from your discard pile to your hand",
    ],
)
def test_no_pick_that_follows_a_draw_or_leads_to_one_shows_what_is_hidden(ruleset, pick):
    texts = {
        "agni": f"Choose one: draw 2 cards and {pick}; or heal 1 for each Jal card in hand.",
        "jal": "When you draw this, deal 1 damage. When you discard this, draw 1 card.",
        "vayu": "When you draw this, lose 1 HP. When this is exhausted, draw 2 cards.",
    }
    cards = [
        {"name": f"{element} card", "element": element, "copies": 6, "does": does}
        for element, does in texts.items()
    ]
    rule = f"When you place a card, discard 1 card. When you roll, draw 1 card and {pick}."
    design = bz.load(ruleset).replace(cards=cards, house_rules=[{"name": "Sift", "does": rule}])
    scenes = list(scenes_that_betray_nothing(design, seed=1))
    assert pick in [each["picks"][0]["asks"] for each in scenes if each["picks"]]


def test_a_status_may_speak_of_its_stacks(ruleset):
    position = board(ruleset, {}, statuses=[BURN], player_statuses={"Burn": 3})
    statuses = design_data(position.referee.design)["text"]["statuses"]
    assert [each["does"] for each in statuses if each["name"] == "Burn"] == [BURN["does"]]
    position.play("roll")
    assert shown(position)["forecasts"]["end"]["taken"] == 2 * 3
