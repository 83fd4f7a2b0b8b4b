"""Every bot plays options, picks and the rest, and none learns a hidden card from them."""

import random

import pytest

import braziers as bz
from braziers.advice.choices import chosen
from braziers.play.game import timeline_of
from braziers.sim.options import RunOptions
from tests.sim.support import QUICK_EXPERT, simulate, with_fight
from tests.sim.test_text import assert_plays_as_interpreted
from tests.support import post, random_moves, with_advanced_text


@pytest.mark.parametrize("player", ["random", "greedy"])
def test_compiled_and_interpreted_fights_reach_the_same_final_states(ruleset, player):
    assert_plays_as_interpreted(with_advanced_text(ruleset), bz.Bot(player), 5, 25)


def last_option_and_pick(view, moves):
    best = moves[0]
    for move in moves:
        if move.option == 2 or move.verb == "pick":
            best = move
    if len(view.picks) + len(view.lasting) + view.options[0] + view.waited[1] > 3:
        return moves[0]
    return best


def test_a_users_bot_plays_options_and_picks_the_same_in_python_and_compiled(ruleset):
    design = with_advanced_text(ruleset)
    plain = simulate(design, 8, bot=last_option_and_pick)
    compiled = simulate(design, 8, bot=bz.compiled(last_option_and_pick))
    assert plain.table.equals(compiled.table)
    moves = {move for index in range(8) for move in compiled.game(index).moves}
    assert any(move.endswith("option 3") for move in moves)
    assert any(move.startswith("pick") for move in moves)


def move_of(bot, game):
    timeline = timeline_of(game)
    return chosen(timeline, timeline.fight, bot, RunOptions(progress=False))


@pytest.mark.parametrize("bot", [bz.Bot("greedy"), bz.Bot("learner"), QUICK_EXPERT])
def test_no_bots_move_depends_on_the_order_of_the_draw_pile(ruleset, bot):
    game, chance = bz.Game(with_advanced_text(ruleset), seed=2), random.Random(1)
    for _, _ in zip(random_moves(game, 2), range(25), strict=False):
        if game.outcome is None:
            other = timeline_of(game).fight.copy()
            pile = other.draw_pile
            pile.cards[: pile.size] = chance.sample(pile.listed(), pile.size)
            other.dice_key, other.shuffle_key = chance.getrandbits(63), chance.getrandbits(63)
            assert move_of(bot, with_fight(game, other)) == move_of(bot, game)


def test_the_learner_finds_the_only_option_that_can_win(ruleset, shipped_training):
    text = "Choose one: gain 9 Block; or apply 9 Poison; or lose 1 HP."
    cards = [{"name": "Fork", "element": "agni", "copies": 12, "does": text}]
    settings = {"detonate_damage": 0} if ruleset == "wells" else {}
    design = bz.load(ruleset).replace(
        cards=cards, enemy=post({"damage": 0}, hp=120), turn_limit=12, **settings
    )
    learner, at_random = (simulate(design, 400, bot=bot).win_rate for bot in ("learner", "random"))
    assert learner.low > at_random.high + 0.2
