"""Hints, bots' moves and reviews, and that none of them can see what is hidden."""

import random
import threading

import pytest

import braziers as bz
from braziers import advice
from braziers.advice import sampling
from braziers.play.game import timeline_of
from tests.sim.support import QUICK_EXPERT, game_at, simulate, with_fight
from tests.sim.test_bots import READS_COMPILED, reads_everything
from tests.support import post, slots, with_text


def with_another_future(game, seed):
    chance, fight = random.Random(seed), timeline_of(game).steps[-1].fight.copy()
    pile = fight.draw_pile.listed()
    fight.draw_pile.cards[: len(pile)] = chance.sample(pile, len(pile))
    fight.dice_key, fight.shuffle_key = chance.getrandbits(63), chance.getrandbits(63)
    return with_fight(game, fight)


def positions(ruleset, every):
    run = simulate(ruleset, 3, bot="random")
    games = [
        *map(run.game, range(run.fights)),
        simulate(with_text(ruleset), 1, bot="random").game(0),
    ]
    return [game.branch(at) for game in games for at in range(0, len(game.moves), every)]


@pytest.mark.parametrize(
    "bot", ["random", "greedy", "learner", "casual", QUICK_EXPERT, reads_everything, READS_COMPILED]
)
def test_a_bot_chooses_the_same_whatever_the_dice_to_come_and_the_draw_order(ruleset, bot):
    """These are the very functions that choose in a run."""
    for number, game in enumerate(positions(ruleset, 2)):
        move = advice.choose(game, bot)
        assert move in game.legal_moves()
        assert advice.choose(with_another_future(game, number), bot) == move


def test_a_hint_is_the_same_whatever_is_hidden(ruleset, monkeypatch):
    monkeypatch.setattr(sampling, "WORLDS", 50)
    for number, game in enumerate(positions(ruleset, 5)):
        hints = bz.hint(game)
        assert hints == bz.hint(with_another_future(game, number))
        assert sorted(each.move for each in hints) == sorted(game.legal_moves())
        assert sorted(hints, key=lambda each: -each.chance) == hints


def last_chance():
    """Spark kills only as a PURE or RUPTURE card, on its number or the blank. Nothing else can."""
    rules = {"turn_limit": 1, "strong_multiplier": 1, "number_die": [1, 1, 1, 2, 3, "blank"]}
    return game_at(rules=rules, hand=["Spark"], enemy=post(hp=6))


def test_a_hint_gives_the_chances_that_the_dice_do():
    hints = {each.move: each for each in bz.hint(last_chance())}
    for move, chance in [("place Spark 1", 4 / 6), ("place Spark 3", 2 / 6), ("roll", 0)]:
        assert hints[move].chance == pytest.approx(chance, abs=0.03)
        assert hints[move].low <= hints[move].chance < hints[move].high < chance + 0.05
    assert next(iter(hints)) == advice.choose(last_chance(), "expert") == "place Spark 1"


def test_a_review_puts_a_blunder_down_to_the_choice_and_a_roll_down_to_luck():
    game = last_chance()
    game.play("place Spark 3", "roll", "end")
    placing, rolling, ending = bz.review(game)
    assert (placing.best, placing.luck) == ("place Spark 1", 0)
    assert placing.cost == pytest.approx(2 / 6, abs=0.04) == -placing.choice
    won = game.outcome == "won"
    assert (rolling.choice, rolling.luck) == (0, pytest.approx(won - 2 / 6, abs=0.03))
    assert (ending.choice, ending.luck, ending.after) == (0, 0, (won, won, won))


def test_a_review_blames_one_of_many_equal_moves_in_5_percent_of_fights_at_most():
    """With no Ladder, the slots of Wells differ only by chance, so one always samples best."""
    rules = {"turn_limit": 1, "reroll_limit": 0, "detonate_damage": 0, "slide_cost": 9}
    alarms = 0
    for number in range(20):
        game = game_at(
            "wells", rules=rules, hand=["Shunya"], enemy=post(hp=5), player_hp=20 + number
        )
        game.play(f"place Shunya {1 + number % 4}")
        (verdict,) = bz.review(game)
        alarms += (verdict.best, verdict.cost, verdict.choice, verdict.luck) != (None, 0, 0, 0)
    assert alarms <= 1


def test_the_parts_of_a_review_add_up(ruleset, monkeypatch):
    monkeypatch.setattr("braziers.advice.verdicts.EFFORT", 20_000)
    game = simulate(ruleset, bot="random").game(0)
    verdicts = bz.review(game)
    assert [each.move for each in verdicts] == game.moves
    assert [each.after for each in verdicts[:-1]] == [each.before for each in verdicts[1:]]
    assert verdicts[-1].after.value == (game.outcome == "won")
    assert any(each.cost for each in verdicts)
    for each in verdicts:
        assert each.before.value + each.choice + each.luck == pytest.approx(each.after.value)
        assert 0 <= each.before.low <= each.before.value <= each.before.high <= 1
        assert each.cost >= 0
        assert each.luck == 0 or each.move.verb != "place"


def test_there_is_nothing_to_advise_once_the_fight_is_over():
    game = game_at(slots=slots(s1="Spark"), enemy_hp=1, dice=[(1, "jal")], moves=["roll", "end"])
    assert bz.hint(game) == bz.review(bz.Game("braziers")) == []
    with pytest.raises(bz.IllegalMove, match="over"):
        advice.choose(game, "expert")


def test_advice_stops_when_told_to(ruleset):
    advice.prepare(ruleset)
    assert advice.is_ready(ruleset)
    game, stop = bz.Game(ruleset, seed=1), threading.Event()
    threading.Timer(0.1, stop.set).start()
    with pytest.raises(bz.Stopped):
        advice.choose(game, bz.Bot("expert", budget=10**7), stop=stop)
    game.play("roll")
    for ask in (bz.hint, bz.review):
        with pytest.raises(bz.Stopped):
            ask(game, stop=stop)
