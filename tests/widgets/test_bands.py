"""The bands behind a board's charts."""

import braziers as bz
from braziers.sim.bands import band_rows
from braziers_widgets import play
from tests.widgets.page import ask, click, eventually


def test_the_bands_are_the_learners_rough_at_first_and_no_move_waits_for_them(may_train):
    design = bz.load("braziers").replace(enemy_hp=40)
    board = play(design, seed=1)
    ask(board, "bands")
    click(board, "roll")
    rough = eventually(lambda: board._bands)
    assert (rough["bot"], rough["fights"]) == ("learner (rough)", 600)
    click(board, "end")
    assert (board.game.moves, board._bands) == (["roll", "end"], rough)
    may_train.set()
    eventually(lambda: board._bands is not rough)
    rows = band_rows(bz.simulate(design, seed=0))
    assert board._bands == {"rows": rows, "fights": 10_000, "bot": "learner"}
