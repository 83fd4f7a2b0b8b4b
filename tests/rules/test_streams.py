from collections import Counter
from itertools import permutations

import braziers as bz
from braziers.core.cards import add, draw
from braziers.core.streams import Stream, random_key, random_words
from braziers.play.referee import Referee
from tests.support import CARDS


def chi_squared(counts, expected):
    return sum((counts[key] - mean) ** 2 / mean for key, mean in expected.items())


def test_the_generator_gives_threefrys_published_answers():
    assert random_words(0, 0, 0, 0) == (0x9D1C5EC6, 0x8BD50731)
    key, second_word = 0x03707344_13198A2E, 0x85A308D3
    assert random_words(key, 0, 0x243F6A88, second_word) == (0xBA3E4725, 0xF27D669E)


def test_each_listed_face_is_equally_likely_and_the_dice_are_independent():
    design = bz.load("braziers").replace(number_die=[1, 1, "blank"], element_die=["jal", "vayu"])
    counts = Counter()
    for seed in range(1_200):
        game = bz.Game(design, seed=seed)
        game.play("roll")
        counts[tuple(game.state.dice)] += 1
    expected = {(1, "jal"): 400, (1, "vayu"): 400, (None, "jal"): 200, (None, "vayu"): 200}
    assert set(counts) == set(expected)
    assert chi_squared(counts, expected) < 16.3  # 3 degrees of freedom, p = 0.001


def test_every_order_of_the_deck_is_equally_likely():
    design = bz.load("braziers").replace(cards=CARDS[:3])
    counts = Counter(tuple(bz.Game(design, seed=seed).state.hand) for seed in range(1_200))
    expected = dict.fromkeys(permutations(["Spark", "Wave", "Gust"]), 200)
    assert chi_squared(counts, expected) < 20.5  # 5 degrees of freedom, p = 0.001


def test_a_reroll_or_a_draw_does_not_shift_the_next_turns_dice():
    design = bz.load("braziers").replace(base_energy=5)
    for seed in range(20):
        plain, busy = bz.Game(design, seed=seed), bz.Game(design, seed=seed)
        plain.play("roll", "end", "roll")
        busy.play("draw", "roll", "reroll", "end", "roll")
        assert plain.state.dice == busy.state.dice


def test_dice_shuffles_and_each_later_shuffle_draw_on_different_numbers():
    words = [random_words(7, stream, 1, index) for stream in Stream for index in (0, 1)]
    assert len(set(words)) == len(words)
    cards = [{"name": f"Card {number}", "element": "agni"} for number in range(12)]
    referee = Referee(bz.Design("wells", cards=cards, rules={"opening_hand": 0}))
    fight, orders = referee.opening(7), {tuple(range(12)), tuple(range(11, -1, -1))}
    orders.add(tuple(fight.draw_pile.listed()))
    for _ in range(3):
        fight.draw_pile.size = fight.hand.size = 0
        for card in range(12):
            add(fight.discard_pile, card)
        draw(fight, 1)
        orders.add((*fight.draw_pile.listed(), *fight.hand.listed()))
    assert (len(orders), fight.shuffles) == (6, 4)


def test_a_new_key_is_the_two_words_less_one_bit():
    assert random_key(0, 0, 0) == 0x9D1C5EC6 // 2 * 2**32 + 0x8BD50731
