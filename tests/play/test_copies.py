import braziers as bz
from braziers.play.copies import is_copy, shared_moves, without_copies

TURN = ("roll", "end")


def replay(*moves, seed=1, design="wells"):
    game = bz.Game(design, seed)
    game.play(*moves)
    return bz.Replay.of(game)


def test_an_earlier_save_is_a_copy_of_a_later_one_and_not_the_other_way_round():
    early, late = replay(*TURN), replay(*TURN, *TURN)
    assert (is_copy(early, late), is_copy(late, early)) == (True, False)
    assert without_copies([early, late, early]) == [late]


def test_another_seed_or_design_is_another_fight_even_before_the_first_move():
    harder = bz.load("wells").replace(player_hp=40)
    for other in (replay(*TURN, seed=2), replay(*TURN, design=harder)):
        assert shared_moves(replay(*TURN), other) == 0
        assert not is_copy(replay(), other)


def test_fights_part_where_one_of_them_gets_fresh_dice():
    whole = replay(*TURN, *TURN)
    branch = whole.game().branch(2, fresh_dice=7)
    assert is_copy(bz.Replay.of(branch), whole)
    branch.play(*TURN)
    assert shared_moves(bz.Replay.of(branch), whole) == 2
    assert len(without_copies([whole, bz.Replay.of(branch)])) == 2
