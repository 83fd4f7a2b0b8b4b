"""What holds in every fight, whatever its text."""

import json
import random

import braziers as bz
from braziers.core.dice import next_roll
from braziers.core.fight import is_over
from braziers.core.program import NO_SENTENCE
from braziers.limits import MAX_AMOUNT, PILE_CAPACITY
from braziers.play.forecast import forecast, lines_of, odds
from braziers.play.game import timeline_of
from braziers.play.intent_preview import numbers_of, preview_intents
from braziers.play.referee import Referee
from braziers.play.scenario import run
from tests.rules.text_support import TURN, table
from tests.support import random_moves, with_advanced_text
from tests.text.generator import random_design

MOST_MOVES_A_TURN = 2_000


def test_every_turn_ends_even_for_a_player_who_stalls(ruleset):
    for seed in range(20):
        referee, chance = Referee(random_design(seed, ruleset, turn_limit=6)), random.Random(seed)
        fight, end, moves = referee.opening(seed), referee.notation.read("end"), 0
        while not is_over(fight):
            others = [action for action in referee.legal_actions(fight) if action != end]
            action, turn = chance.choice(others or [end]), fight.turn
            assert not referee.objection(fight, action)
            referee.ruleset.play(fight, action, next_roll(fight))
            moves = moves + 1 if fight.turn == turn else 0
            assert moves < MOST_MOVES_A_TURN
            assert (fight.queue.size, fight.running) == (0, NO_SENTENCE)
        assert fight.turn <= 6


def test_no_number_leaves_its_range_and_only_added_cards_are_new(ruleset):
    for seed in range(30, 42):
        game = bz.Game(random_design(seed, ruleset, turn_limit=8), seed=seed)
        deck = sum(card.copies for card in game.design.cards)
        for _ in random_moves(game, seed):
            state = game.state
            borne = [*state.player_statuses.values(), *state.enemy_statuses.values()]
            numbers = [value for value in state.values() if isinstance(value, int)]
            assert all(0 <= each <= MAX_AMOUNT for each in numbers + borne)
            assert bool(game.legal_moves()) == (game.outcome is None)
        state = game.state  # A fight can be over before its first move.
        placed = [slot.card for slot in state.slots if slot.card]
        held = state.hand + state.draw_pile + state.discard_pile + state.exhausted + placed
        assert len(held) == deck + sum(entry.kind == "Added" for entry in game.log) < PILE_CAPACITY


def test_a_forecast_of_any_move_comes_true(ruleset):
    for seed in range(50, 58):
        game = bz.Game(random_design(seed, ruleset, turn_limit=6), seed=seed)
        for _ in random_moves(game, seed):
            before, step = timeline_of(game).steps[-2:]
            if not step.referee.rolls(step.action):
                was, now = before.fight, step.fight
                told = forecast(step.referee, was, step.action)
                assert was.enemy.hp - told.dealt + told.enemy_healed == now.enemy.hp
                assert was.player.hp - told.taken + told.healed == now.player.hp
                assert min(told.dealt, told.taken) >= 0
                assert told.outcome == game.outcome


def outlook(referee, fight):
    moves = referee.legal_actions(fight)
    told = [(odds if referee.rolls(each) else forecast)(referee, fight, each) for each in moves]
    return told, list(map(lines_of, preview_intents(referee, fight).values()))


def test_no_forecast_betrays_a_card_not_drawn_or_an_intent_not_shown(ruleset):
    intents = [
        {"name": f"Blow {n}", "does": f"Draw 1 card. Deal {n} damage. Next turn, deal {n} damage."}
        for n in range(1, 9)
    ]
    house = ["When you roll, draw 2 cards.", "Once a turn, you may draw 1 card, then heal 1."]
    hidden = {"draw_pile": ["Wave", "Wave", "Stone"], "discard_pile": ["Fan", "Spark"]}
    position = table(
        ruleset, "Draw 2 cards.", house=house, intents=intents, order="random", **hidden
    )
    referee, chance = position.referee, random.Random(1)
    for move in TURN:
        seen = outlook(referee, position.fight)
        assert not any(name in repr(seen) for name in (*hidden["draw_pile"], "Blow 3"))
        for _ in range(3):
            other = position.fight.copy()
            pile = other.draw_pile
            pile.cards[: pile.size] = chance.sample(pile.listed(), pile.size)
            other.dice_key, other.shuffle_key = chance.getrandbits(63), chance.getrandbits(63)
            assert outlook(referee, other) == seen
        position.play(move)


def test_the_odds_count_what_the_roll_and_the_turns_end_set_off(ruleset):
    house = ["When you roll 2, deal 3 damage and heal 4."]
    position = table(ruleset, house=house, enemy_statuses={"Poison": 5}, player_hp=1)
    chances = odds(position.referee, position.fight, position.referee.notation.read("roll"))
    for chance in chances:
        told, is_2 = chance.forecast, chance.roll.number == 1
        assert (told.dealt, told.taken, told.healed) == ((8, 0, 4) if is_2 else (5, 0, 0))


def test_the_shown_intent_is_what_the_enemy_will_do(ruleset):
    intents = [{"damage": 2, "does": "If you have Vulnerable, deal 4 damage twice. Gain 3 Block."}]
    borne = {"player_statuses": {"Vulnerable": 1}, "enemy_statuses": {"Strength": 2}}
    position = table(ruleset, intents=intents, dice=[(4, "jal")], **borne)
    shown = preview_intents(position.referee, position.fight)
    assert numbers_of(shown[1]) == {"damage": 6 + 9 + 9, "block": 3, "weak": 0}
    assert numbers_of(shown[2])["damage"] == 4
    assert position.play(*TURN).player_hp == 50 - 24


def test_the_shown_intent_counts_the_roll_that_must_come_but_not_its_faces(ruleset):
    house = [
        "When you roll, the enemy gains 3 Strength and turn the number die up.",
        "When you roll 2, the enemy gains 10 Strength.",
        "When you reroll, the enemy gains 20 Strength.",
    ]
    position = table(ruleset, house=house, intents=[{"damage": 2}], dice=[(4, "jal")])
    for _ in ("before the roll", "after it"):
        shown = preview_intents(position.referee, position.fight)
        assert [numbers_of(shown[turn])["damage"] for turn in (1, 2)] == [2 + 3, 2 + 6]
        if position.fight.rolls == 0:
            position.play("roll")
    assert position.play("end").player_hp == 50 - 5


def test_any_position_with_advanced_text_can_start_a_scenario(ruleset):
    for seed in range(4):
        game = bz.Game(with_advanced_text(ruleset), seed=seed)
        for _ in random_moves(game, seed):
            if game.state.dice is None and game.outcome is None:
                assert bz.Game.from_scenario(game.scenario()).state == game.state


def test_a_fight_with_advanced_text_passes_as_its_own_scenario(ruleset):
    scripted = set()
    for seed in range(6):
        game = bz.Game(with_advanced_text(ruleset), seed=seed)
        for count, _ in enumerate(random_moves(game, seed)):
            if count % 20 == 0 or game.outcome:
                scenario = game.scenario(since=count // 2)
                assert run(json.dumps(scenario), "fight").faults == []
                scripted |= scenario.keys()
    assert "shuffles_in" in scripted


def test_a_scenario_can_expect_a_count_of_0_in_any_letter_case(ruleset):
    rule = {"name": "Tally", "does": "When you roll, heal 1 for each Jal card placed this turn."}
    scenario = {"ruleset": ruleset, "house_rules": [rule]}
    for count, faults in ((0, 0), (1, 1)):
        expect = {"so_far": {"Jal cards placed this turn": count}}
        assert len(run(json.dumps(scenario | {"expect": expect}), "tally").faults) == faults
