"""What hints and reviews say, in a cell and so on the board."""

import pickle
import re
from decimal import Decimal

import pytest
from IPython.lib.pretty import pretty

import braziers as bz
from braziers.advice import verdicts
from tests.sim.support import simulate
from tests.support import post, slots

NOTATION = re.compile(r"\b(swap|move|slide|clear) \d|\b(reroll|draw|convert) (agni|jal|vayu)")
NO_SECOND_CHANCE = {
    "braziers": {"base_energy": 1, "roll_cost": 1},
    "wells": {"reroll_limit": 0, "detonate_damage": 0, "slide_cost": 9, "blunt_cost": 9},
}
BLOW = {"name": "Brute", "hp": 4, "intents": [{"name": "Blow", "damage": 99}]}


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(verdicts, "EFFORT", 20_000)


def fight(ruleset, roll, *moves, enemy=BLOW, rules=(), **start):
    """A Bolt kills if it acts. In slot 1 that takes a 1, which comes up half the time."""
    rules = (
        {"number_die": [1, 2], "element_die": ["agni"]} | NO_SECOND_CHANCE[ruleset] | dict(rules)
    )
    bolt = {"name": "Bolt", "element": "agni", "copies": 1, "damage": 50}
    design = bz.load(ruleset).replace(cards=[bolt], enemy={"growth": 6} | enemy, **rules)
    start = start or {"slots": slots(s1="Bolt")}
    game = bz.Game.from_scenario(bz.Game(design).scenario() | {"start": start, "dice": [roll]})
    game.play(*moves)
    return game


def story(game):
    """The first line, with chances to the nearest ten, since they are estimates."""
    line = pretty(bz.review(game)).splitlines()[0]
    return re.sub(r"([\d.]+)%", lambda found: f"{round(float(found[1]), -1):.0f}%", line)


@pytest.mark.parametrize(
    ("name", "rolled"),
    [("braziers", "2 with Jal"), ("wells", "2 and Agni (Agni gains 3) with slot 2")],
)
def test_a_review_opens_with_the_roll_that_lost_the_fight(name, rolled):
    cause = f"you rolled {rolled} empty, and your chance fell from 50% to 0%."
    assert story(fight(name, (2, "agni"), "roll", "end")) == f"Lost on turn 1: {cause}"
    assert story(fight(name, (2, "agni"), "roll")) == f"Unfinished on turn 1: {cause}"
    waiting = fight(name, (2, "agni"), "roll", "end", enemy=post(hp=4), rules={"turn_limit": 1})
    assert story(waiting) == f"Timed out on turn 1: {cause}"


def test_a_review_opens_with_the_roll_that_won_the_fight(ruleset):
    assert story(fight(ruleset, (1, "agni"), "roll", "end")) == (
        "Won on turn 1: you rolled 1 and Agni, setting up Bolt for the win, "
        "and your chance rose from 50% to 100%."
    )


def test_a_review_opens_with_the_choice_that_lost_the_fight():
    moves = ("place Bolt 3", "roll", "end")
    game = fight("wells", (1, "agni"), *moves, rules={"number_die": [1]}, hand=["Bolt"])
    assert story(game) == (
        "Lost on turn 1: you chose to place Bolt in slot 3 rather than place Bolt in slot 1, "
        "and your chance fell from 100% to 0%."
    )
    assert (
        "Turn 1: you chose to place Bolt in slot 3. Better, by 100 points: place Bolt in slot 1."
    ) in repr(bz.review(game))


def test_a_fight_that_nothing_could_change_blames_nothing(ruleset):
    game = fight(ruleset, (2, "agni"), "roll", "end", rules={"number_die": [2]})
    assert story(game) == "Lost on turn 1: no move or roll made much difference."
    assert story(bz.Game(ruleset)) == "No move has been made."


def test_a_turning_point_before_the_end_has_its_own_turn():
    enemy = BLOW | {"intents": [{"name": "Wait"}, *BLOW["intents"]]}
    rules = {"element_die": ["jal"], "prime_threshold": 1, "prime_fires": "turn_end"}
    start = {"slots": slots(s1="Bolt"), "wells": {"agni": 1}}
    game = fight("wells", (1, "jal"), *["roll", "end"] * 2, enemy=enemy, rules=rules, **start)
    assert story(game) == (
        "Won on turn 2. The turning point was turn 1: you rolled 1 and Jal, leaving Bolt PRIMED, "
        "and your chance rose from 50% to 100%."
    )


def test_a_roll_on_a_doused_brazier_says_that_the_card_could_not_act():
    doused = [{"card": "Bolt", "doused": True}, {"card": "Bolt"}, {}, {}]
    game = fight("braziers", (1, "agni"), "roll", slots=doused)
    assert "you rolled 1 and Agni with Bolt unable to act in Agni, and" in story(game)


def test_a_replay_is_reviewed_and_its_player_is_not_taken_for_you(ruleset):
    game = fight(ruleset, (2, "agni"), "roll")
    game.save("fight.json")
    replay = bz.Replay.load("fight.json")
    assert (bz.review(replay), bz.hint(replay)) == (bz.review(game), bz.hint(game))
    assert "the player rolled" in story(replay)
    assert not re.search(r"\byour?\b", repr(bz.review(replay)), re.IGNORECASE)
    resumed = replay.game()
    resumed.play("end")
    assert re.search("the player's choices 0 and your choices 0", repr(bz.review(resumed)))


def test_a_simulated_fight_is_the_bots(ruleset):
    said = repr(bz.review(simulate(ruleset, 1, bot="random").game(0).branch(4)))
    assert "the bot's choices" in said
    assert not re.search(r"\byou\b|your (choices|chance)", said)


@pytest.mark.parametrize("ask", ["hint", "review"])
def test_what_is_no_fight_is_told_so(ask):
    with pytest.raises(bz.BraziersError, match=r"Game or a Replay.*Replay\.load"):
        getattr(bz, ask)("fight.json")


def test_the_totals_add_up_as_shown_and_no_move_is_in_notation(ruleset, monkeypatch):
    monkeypatch.setattr("braziers.advice.sampling.WORLDS", 100)
    run = simulate(ruleset, 4, bot="random")
    for game in (run.game(index).branch(12) for index in range(run.fights)):
        review = bz.review(game)
        totals = repr(review).splitlines()[1].replace("−", "-")
        start, end, *parts = map(Decimal, re.findall(r"[-+]?\d+(?:\.\d+)?", totals))
        assert start + sum(parts) == end
        assert parts[0] == pytest.approx(Decimal(100 * sum(each.luck for each in review)), abs=1)
        assert not NOTATION.search(review._repr_html_() + repr(bz.hint(game)))


def test_hints_are_in_the_games_words():
    hints = bz.hint(fight("braziers", (1, "agni"), rules={"number_die": [3]}, hand=["Bolt"]))
    assert re.search(r"Place Bolt in Vayu +100%", pretty(hints))
    assert "Place Bolt in Vayu" in hints._repr_html_()
    assert repr(bz.hint(fight("braziers", (1, "agni"), "roll", "end"))) == "The fight is over."


def test_both_are_still_lists_of_named_tuples_and_a_cards_name_stays_text():
    card = {"name": "<i>Ash</i>", "element": "agni", "copies": 9, "damage": 5}
    game = bz.Game(bz.load("braziers").replace(cards=[card]), seed=1)
    game.play("place <i>Ash</i> 1")
    for told in (bz.hint(game), bz.review(game)):
        assert isinstance(told, list)
        assert told[0].move.verb in ("place", "roll", "draw")
        assert repr(pickle.loads(pickle.dumps(told))) == repr(told)
        assert "&lt;i&gt;Ash" in told._repr_html_()
        assert not re.search("<(i|svg|style|script)>", told._repr_html_())
