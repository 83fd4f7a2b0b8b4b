"""A game: its moves, seed, history, table and log."""

import copy
import pickle

import pytest

import braziers as bz
from braziers.play.game import timeline_of
from braziers.play.history import at_event
from tests.support import played_out, post


def known(ruleset="braziers", **changes):
    """Every card is a Hot Ash, and every roll is 1 and Agni."""
    cards = [{"name": "Hot Ash", "element": "agni", "copies": 8, "damage": 3}]
    fixed = {"cards": cards, "enemy": post(), "number_die": [1], "element_die": ["agni"]}
    return bz.Game(bz.load(ruleset).replace(**fixed | changes), seed=1)


def long_game(ruleset, seed=7):
    return bz.Game(bz.load(ruleset).replace(enemy=post({})), seed=seed)


def dice_to_come(game):
    game, seen = game.branch(), []
    for _ in range(10):
        game.play("roll")
        seen.append(game.state.dice)
        game.play("end")
    return seen


def test_a_move_is_read_in_any_case_and_spacing_and_recorded_in_one():
    game = known()
    game.play("  PLACE hot   ASH\t2 ")
    assert (game.moves, game.moves[0].verb) == (["place Hot Ash 2"], "place")


@pytest.mark.parametrize("name", ["Strike 2", "end", "Straße", "अग्नि बाण", "<b>{x}</b>"])
def test_any_card_name_can_be_played(name):
    game = known(cards=[{"name": name, "element": "agni"}])
    game.play(f"place {name.upper()} 3")
    assert game.state.slots[2].card == name


def test_a_swap_may_be_written_either_way_round_and_is_listed_lowest_first():
    game = known(number_die=[3], element_die=["jal"])
    game.play("place Hot Ash 3", "place Hot Ash 4", "roll", "end")
    assert set(game.legal_moves()) == {"swap 1 4", "swap 2 4", "swap 3 4", "skip"}
    game.play("swap 4 1")
    assert game.moves[-1] == "swap 1 4"


@pytest.mark.parametrize(
    ("ruleset", "text", "way_out"),
    [
        ("braziers", "rol", 'Did you mean "roll"'),
        ("braziers", "detonate", "is not a move"),
        ("braziers", "place Hot Ahs 1", 'Did you mean "Hot Ash"'),
        ("braziers", "place Hot Ash 5", '"5" is not a slot. Choose from: 1, 2, 3, 4'),
        ("braziers", "roll again", 'write it as "roll"'),
        ("braziers", None, "Write one as text"),
        ("wells", "reroll", 'write it as "reroll WELL"'),
        ("wells", "clear 1 vaju", 'Did you mean "vayu"'),
    ],
)
def test_text_that_is_no_move_is_unknown_and_not_illegal(ruleset, text, way_out):
    with pytest.raises(bz.UnknownMove, match=way_out):
        known(ruleset).play(text)


def test_an_illegal_move_gives_the_rules_reason():
    with pytest.raises(bz.IllegalMove) as error:
        known().play("draw")
    assert str(error.value) == (
        "Can't draw: it needs 2 ⚡ while placing (1 stays reserved for the roll) and you have 1."
    )


def test_if_one_of_several_moves_is_illegal_none_is_played_and_redo_is_kept():
    game = known()
    game.play("roll")
    game.undo()
    with pytest.raises(bz.IllegalMove):
        game.play("place Hot Ash 1", "end")
    assert game.moves == []
    game.redo()
    assert game.moves == ["roll"]


def test_changing_what_a_game_hands_out_does_not_change_the_game():
    game = known()
    for handed in (game.state.hand, game.log, game.turns, game.turns[0]):
        handed.clear()
    assert (game.state, game.log, game.turns) == (known().state, known().log, known().turns)


def test_an_unseeded_game_picks_a_seed_and_shows_it(ruleset):
    game = bz.Game(ruleset)
    assert f"seed {game.seed}:" in repr(game)
    assert bz.Game(ruleset, seed=game.seed).state == game.state
    assert len({bz.Game(ruleset).seed for _ in range(5)}) > 1


def test_every_bit_of_the_seed_matters():
    seeds = [0, 1, 2**32, 2**62, 2**63 - 1]
    assert len({str(dice_to_come(long_game("braziers", seed))) for seed in seeds}) == len(seeds)


@pytest.mark.parametrize("seed", [-1, 2**63, 1.5, "7", True])
def test_a_seed_is_a_whole_number_of_63_bits(seed):
    with pytest.raises(bz.BraziersError, match=r"^seed: "):
        bz.Game("braziers", seed=seed)


def test_undo_goes_back_through_every_position_and_redo_forward(ruleset):
    game = played_out(ruleset)
    views = [(at.state, at.log, at.turns) for at in map(game.branch, range(len(game.moves) + 1))]
    for view in reversed(views[:-1]):
        game.undo()
        assert (game.state, game.log, game.turns) == view
    with pytest.raises(bz.IllegalMove, match="no move has been made"):
        game.undo()
    for view in views[1:]:
        game.redo()
        assert (game.state, game.log, game.turns) == view


def test_undoing_a_roll_and_playing_otherwise_shows_the_same_dice(ruleset):
    for seed in range(10):
        game = bz.Game(ruleset, seed=seed)
        game.play("roll")
        dice = game.state.dice
        game.undo()
        game.play(f"place {game.state.hand[0]} 2", "roll")
        assert game.state.dice == dice


def test_a_new_move_forgets_those_undone():
    game = known()
    game.play("roll")
    game.undo()
    game.play("place Hot Ash 1")
    with pytest.raises(bz.IllegalMove, match="no move has been undone"):
        game.redo()


def test_a_branch_has_the_same_dice_to_come_and_leaves_its_game_alone(ruleset):
    game = long_game(ruleset)
    dice = dice_to_come(game)
    game.play("roll", "end", "roll", "end")
    branch = game.branch(2)
    assert (branch.moves, branch.fresh_dice) == (["roll", "end"], {})
    assert dice_to_come(branch)[:9] == dice[1:]
    branch.play("roll")
    assert len(game.moves) == 4


def test_fresh_dice_are_recorded_and_change_only_the_rolls_to_come(ruleset):
    game = long_game(ruleset)
    game.play("roll", "end")
    fresh = game.branch(fresh_dice=99)
    assert (fresh.state, fresh.log, fresh.seed) == (game.state, game.log, game.seed)
    assert (fresh.fresh_dice, game.fresh_dice) == ({2: 99}, {})
    assert dice_to_come(fresh) != dice_to_come(game)
    picked = game.branch(fresh_dice=True)
    assert dice_to_come(picked) == dice_to_come(game.branch(fresh_dice=picked.fresh_dice[2]))


def test_fresh_dice_do_not_change_a_later_shuffle():
    cards = [{"name": f"Card {index}", "element": "agni"} for index in range(8)]
    game = known(cards=cards, opening_hand=8, hand_limit=8, draw_per_turn=0, base_energy=2)
    for card in cards[:6]:
        game.play(f"place {card['name']} 1", "roll", "end")
    fresh = game.branch(fresh_dice=99)
    for each in (game, fresh):
        each.play("draw")
    assert len(game.state.draw_pile) == 5
    assert fresh.state == game.state


def test_fresh_dice_are_undone_and_redone_with_the_move_they_follow():
    game = known()
    game.play("roll")
    fresh = game.branch(fresh_dice=5)
    fresh.undo()
    assert fresh.fresh_dice == {}
    fresh.redo()
    assert fresh.fresh_dice == {1: 5}


@pytest.mark.parametrize("options", [{"at": 1}, {"at": -1}, {"fresh_dice": None}])
def test_a_branch_needs_a_move_that_was_made_and_a_real_seed(options):
    with pytest.raises(bz.BraziersError, match=f"^{next(iter(options))}: "):
        known().branch(**options)


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_or_a_pickle_plays_on_by_itself(ruleset, duplicate):
    game = long_game(ruleset).branch(fresh_dice=3)
    twin = duplicate(game)
    assert dice_to_come(twin) == dice_to_come(game)
    twin.play("roll")
    assert game.moves == []


def test_the_table_has_each_turns_energy_and_the_levels_it_ended_on():
    game = known()
    game.play("place Hot Ash 1", "place Hot Ash 2", "roll", "end", "roll", "end")
    # 3 × 2 PURE × 2 STRONG on turn 1. The Charge in Jal pays from turn 2.
    assert repr(game.turns).splitlines() == [
        "turn  energy_gained  energy_spent  energy_unused  escalation  player_hp  enemy_hp",
        "   1              1             1              0           1         42        58",
        "   2              2             1              1           1         34        58",
        "   3              2             0              2           1         34        58",
    ]


def test_the_table_of_wells_accounts_for_what_poured_and_what_was_lost():
    game = known("wells", number_die=["blank"], element_die=["blank"], blank_pour=3)
    game.play("place Hot Ash 1", "roll", "end", "roll", "blunt", "draw vayu", "end")
    assert game.turns[1] == {
        "turn": 2,
        **{"agni_poured": 3, "jal_poured": 3, "vayu_poured": 3, "prithvi_poured": 0},
        **{"choked": 3, "jal_spilled": 2, "vayu_lost": 2, "jal_spent": 2, "vayu_spent": 1},
        **{"agni": 6, "prithvi": 3 + 2, "player_hp": 50 - 8 - (8 - 5), "enemy_hp": 70},
    }


def test_a_finished_fight_has_a_row_a_turn_and_ends_on_its_last_position(ruleset):
    game = played_out(ruleset)
    assert [row["turn"] for row in game.turns] == list(range(1, game.state.turn + 1))
    assert all(game.turns[-1][key] == game.state[key] for key in ("player_hp", "enemy_hp"))


def test_the_log_ties_each_event_to_its_move_and_turn_and_shows_the_working():
    game = known()
    game.play("place Hot Ash 1", "roll", "end", "place Hot Ash 1", "roll", "end")
    outputs = [entry for entry in game.log if entry.kind == "Output"]
    assert [(each.move, each.turn, each.event.amount) for each in outputs] == [
        (3, 1, 12),
        (6, 2, 13),
    ]
    assert "3 × 2 PURE × 2 STRONG + 1 escalation = 13" in str(outputs[1])


def test_a_log_entry_leads_back_to_the_fight_at_that_moment():
    game = known()
    game.play("place Hot Ash 1", "roll", "end")
    kinds = [entry.kind for entry in game.log if entry.move == 3]
    fight, _ = at_event(timeline_of(game).steps, 3, kinds.index("EnemyHurt"))
    assert (fight.turn, fight.enemy.hp, fight.player.hp) == (1, 58, 50)
