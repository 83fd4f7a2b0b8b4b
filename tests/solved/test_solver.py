"""The solver against chances worked out by hand and against real fights, and the stored cases."""

import math

import pytest

import braziers as bz
from braziers.core.dice import next_roll
from braziers.core.fight import Phase, is_over
from tests.solved import DESIGNS, cases, load, values
from tests.solved.inventing import NAMES, has_real_decisions, invent
from tests.solved.solver import Solver, TooLarge, Unsolvable
from tests.support import post

SMALLEST = ["braziers-03", "wells-04"]


def card(name="Spark", **parts):
    return {"name": name, "element": "agni", "copies": 1, **parts}


def small(ruleset, enemy_hp, *cards, **rules):
    """One turn, unless the rules say otherwise, against a strike for 8."""
    return bz.Design(ruleset, cards=cards, enemy=post(hp=enemy_hp), rules={"turn_limit": 1} | rules)


def chances(design):
    return Solver(design).chances()


def test_one_card_goes_in_its_best_brazier():
    # 9 damage takes a RUPTURE, on 3 or blank, or a STRONG PURE, on 1 or blank and Agni.
    # Random play has five first moves: the four braziers, and rolling with nothing placed.
    rupture, pure = 2 / 5, 2 / 5 * 1 / 4
    design = small("braziers", 9, card(damage=3))
    assert chances(design) == pytest.approx((rupture, (rupture + pure) / 5))


def test_one_pour_of_agni_must_be_detonated():
    # After Agni, random play either detonates or ends the turn.
    assert chances(small("wells", 6, reroll_limit=0)) == pytest.approx((1 / 5, 1 / 10))


def test_a_reroll_is_a_second_chance():
    # Jal, Vayu and a blank each pay for a reroll, which must show Agni.
    assert chances(small("wells", 6, reroll_limit=1)).best == pytest.approx(1 / 5 + 3 / 5 * 1 / 5)


def test_a_face_counts_as_often_as_it_is_on_the_die():
    design = small("wells", 6, reroll_limit=0, element_die=["agni", "agni", "prithvi"])
    assert chances(design).best == pytest.approx(2 / 3)


@pytest.mark.parametrize(("player_hp", "best"), [(8, 1 / 2), (9, 3 / 4)])
def test_a_second_turn_counts_only_if_you_live_to_see_it(player_hp, best):
    design = small("wells", 6, turn_limit=2, player_hp=player_hp, element_die=["agni", "prithvi"])
    assert chances(design).best == pytest.approx(best)


def test_the_next_card_is_not_seen():
    # Sure always wins, and Even wins on Agni. The spare energy buys a draw or a reroll.
    # With Even in hand, either wins 3/4. One who saw the next card would win 7/8.
    # With Dud in hand, the draw wins 3/4.
    deck = card("Sure", damage=20), card("Even", damage=3), card("Dud")
    dice = {"number_die": ["blank"], "element_die": ["agni", "jal"]}
    design = small("braziers", 12, *deck, opening_hand=1, base_energy=2, **dice)
    assert chances(design).best == pytest.approx((1 + 3 / 4 + 3 / 4) / 3)


def test_cards_are_drawn_by_their_copies_and_not_put_back():
    deck = card("Sure", damage=20), card("Dud", copies=4)
    design = small("braziers", 12, *deck, opening_hand=2, number_die=["blank"])
    assert chances(design).best == pytest.approx(2 / 5)


def test_the_better_option_is_chosen():
    fork = card(does="Choose one: gain 3 Block; or deal 3 damage.")
    assert chances(small("braziers", 9, fork)).best == pytest.approx(2 / 5)


@pytest.mark.parametrize(
    ("does", "cause"),
    [("Innate.", "Innate"), ("Put 1 card from your hand on top of your draw pile.", "on top")],
)
def test_a_partly_known_draw_pile_is_refused(does, cause):
    design = small("braziers", 99, card(copies=2, does=does), turn_limit=2)
    with pytest.raises(Unsolvable, match=cause):
        chances(design)


def test_a_random_enemy_is_refused():
    enemy = post({"damage": 1}, {"damage": 9}) | {"order": "random"}
    with pytest.raises(Unsolvable, match="at random"):
        Solver(bz.Design("wells", enemy=enemy))


def test_a_large_design_is_refused():
    with pytest.raises(TooLarge, match="more than 100 positions"):
        Solver(load("bare-wells"), most_positions=100).chances()


@pytest.mark.parametrize("name", ["braziers-03", "wells-05"])
def test_the_shortcuts_for_designs_without_text_change_nothing(name):
    design = load(name)
    with_text = design.with_house_rule("Idle", "When Shunya arrives, heal 1.")
    assert chances(with_text) == pytest.approx(chances(design))


def share_won(solver, fights):
    """By the solver's best moves, with the real dice and shuffles."""
    referee, won = solver.referee, 0
    for seed in range(fights):
        fight = referee.opening(seed)
        while not is_over(fight):
            moves = solver.moves(fight)
            referee.ruleset.play(fight, max(moves, key=moves.get), next_roll(fight))
        won += fight.phase == Phase.WON
    return won / fights


@pytest.mark.parametrize("name", SMALLEST)
def test_a_stored_chance_is_the_solvers_and_its_moves_win_that_often(name):
    solver, stored, fights = Solver(load(name)), values()[name], 300
    assert solver.chances() == pytest.approx((stored["best"], stored["random"]))
    error = math.sqrt(stored["best"] * (1 - stored["best"]) / fights)
    assert share_won(solver, fights) == pytest.approx(stored["best"], abs=3 * error)


def test_a_stored_design_comes_from_its_seed():
    assert invent("wells-05")[0] == load("wells-05")


def test_each_generated_design_has_real_decisions():
    stored = values()
    assert all(has_real_decisions(stored[name]["best"], stored[name]["random"]) for name in NAMES)


def test_each_design_is_a_case_and_a_third_are_held_out():
    found = cases()
    assert {case.name for case in found} == {path.stem for path in DESIGNS.iterdir()}
    assert sum(case.is_held_out for case in found) == len(found) // 3
