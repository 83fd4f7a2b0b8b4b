"""Forecasts and odds are exact, and tell nothing that the player cannot see."""

import random
from fractions import Fraction

import braziers as bz
from braziers.play.forecast import forecast, odds
from braziers.play.game import timeline_of
from tests.support import Position, random_moves, slots


def odds_of(game, move="roll"):
    return odds(game.referee, game.fight, game.referee.notation.read(move))


def ending(game):
    return forecast(game.referee, game.fight, game.referee.notation.read("end"))


def spread(chances, read):
    found = {}
    for chance in chances:
        key = read(chance.forecast)
        found[key] = found.get(key, 0) + chance.probability
    return found


def test_a_lone_pure_card_resolves_on_its_number_or_a_blank_and_is_strong_one_time_in_four():
    chances = odds_of(Position(slots=slots(s1="Spark")))
    assert spread(chances, lambda each: (each.acts, each.dealt, each.taken)) == {
        (False, 0, 8): Fraction(3, 5),
        (True, 6, 8): Fraction(2, 5) * Fraction(3, 4),
        (True, 12, 8): Fraction(2, 5) * Fraction(1, 4),
    }


def test_the_odds_count_recoil_and_lethal():
    chances = odds_of(Position(slots=slots(s1="Gust"), enemy_hp=18, player_hp=10))
    assert spread(chances, lambda each: (each.outcome, each.dealt, each.taken)) == {
        (None, 0, 8): Fraction(3, 5),
        ("lost", 9, 10): Fraction(3, 10),
        ("won", 18, 4): Fraction(1, 10),
    }


def test_a_repeated_face_is_one_result_with_the_weight_of_all():
    rules = {"number_die": ["blank", 2, 2], "element_die": ["jal", "agni", "jal", "jal"]}
    chances = odds_of(Position(rules=rules))
    assert [chance.probability * 24 for chance in chances] == [4, 12, 2, 6]


def test_in_wells_a_card_locks_one_time_in_25_and_shunya_one_in_5():
    chances = odds_of(Position("wells", slots=slots(s1="Spark", s2="Shunya")))
    assert spread(chances, lambda each: each.dealt) == {
        3: Fraction(1, 25),
        5: Fraction(1, 5),
        0: Fraction(19, 25),
    }


def test_the_odds_of_a_reroll_count_its_price_and_its_pour():
    primed = {"card": "Wave", "status": "primed"}
    game = Position("wells", slots=slots(s1=primed), wells={"jal": 4}, dice=[(2, "agni")])
    game.play("roll")
    # Paying leaves 2 Jal, so the prime holds only if Jal or a blank pours.
    assert spread(odds_of(game, "reroll jal"), lambda each: each.acts)[True] == Fraction(2, 5)


def test_a_forecast_stops_at_a_choice_and_says_which():
    game = Position(slots=slots(s2="Wave"), player_weak=1, dice=[(2, "agni")])
    game.play("roll")
    result = ending(game)
    assert (result.choice, result.dealt, result.taken) == ("redirect", 4, 0)


def test_draws_show_as_counts():
    peek = {"name": "Peek", "element": "agni", "draw": 2}
    game = Position(
        cards=[peek], slots=slots(s1="Peek"), draw_pile=["Wave", "Gust", "Fan"], dice=[(1, "jal")]
    )
    game.play("roll")
    result = ending(game)
    draws = [line.text for line in result.lines if line.text.startswith("You draw")]
    assert draws == ["You draw 2 cards.", "You draw 1 card."]
    assert not any(word in repr(result) for word in ("Wave", "Gust", "Fan", "Drew"))


def outlook(referee, fight):
    return [
        (odds if referee.rolls(action) else forecast)(referee, fight, action)
        for action in referee.legal_actions(fight)
    ]


def test_forecasts_are_the_same_whatever_the_draw_order_and_the_dice_to_come(ruleset):
    chance = random.Random(1)
    for seed in range(3):
        game = bz.Game(ruleset, seed=seed)
        timeline = timeline_of(game)
        for _ in random_moves(game, seed):
            fight = timeline.steps[-1].fight
            other = fight.copy()
            pile = other.draw_pile
            pile.cards[: pile.size] = chance.sample(pile.listed(), pile.size)
            other.dice_key, other.shuffle_key = chance.getrandbits(63), chance.getrandbits(63)
            assert outlook(timeline.referee, other) == outlook(timeline.referee, fight)


def test_a_forecast_changes_nothing_and_comes_true(ruleset):
    for seed in range(10):
        game = bz.Game(ruleset, seed=seed)
        timeline = timeline_of(game)
        referee = timeline.referee
        for _ in random_moves(game, seed):
            if "end" not in game.legal_moves():
                continue
            before, played = game.state, game.branch()
            told = forecast(referee, timeline.steps[-1].fight, referee.notation.read("end"))
            assert game.state == before
            played.play("end")
            assert (told.dealt, told.taken, told.outcome) == (
                before.enemy_hp - played.state.enemy_hp,
                before.player_hp - played.state.player_hp,
                played.outcome,
            )
