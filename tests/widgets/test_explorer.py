import pytest

import braziers as bz
from braziers.lab.result import Exhibit
from braziers.lab.run_result import RunResult
from braziers_widgets import explore
from tests.widgets.page import ask, refusal

QUICK = {"bot": "greedy", "fights": 20, "seed": 1, "progress": False}


def test_a_cell_gives_its_fights_and_a_fight_its_board():
    enemies = {f"{hp} HP": bz.load("wells").replace(enemy_hp=hp) for hp in (20, 900)}
    result = bz.matchups("wells", enemies, **QUICK)
    explorer = explore(result, "won")
    assert "Choose a cell" in refusal(explorer, "open", fight=0)
    assert "cell" in refusal(explorer, "cell", place=2)
    for place, (enemy, wins) in enumerate(zip(enemies, (20, 0), strict=True)):
        ask(explorer, "cell", place=place)
        assert len(explorer._chart["points"]) == wins
        ask(explorer, "open", fight=3)
        assert explorer.boards[0].game.moves == result.run("Wells", enemy).game(3).moves


def test_an_exhibit_opens_at_its_move_on_a_copy_of_its_fight():
    result = RunResult(bz.simulate("wells", **QUICK))
    game = result.run.game(0)
    moves = game.moves
    result._exhibits = lambda: [Exhibit("Too hard!", lambda: game, 2)]
    explorer = explore(result)
    assert explorer._result["exhibits"] == ["Too hard!"]
    ask(explorer, "exhibit", place=0)
    [board] = explorer.boards
    assert (board._caption, board._view["lookAt"], board.game.moves) == ("Too hard!", 2, moves)
    board.game.undo()
    assert game.moves == moves
    with pytest.raises(bz.BraziersError, match="give it none"):
        explore(result, "won")


def test_a_result_that_points_to_no_fights_shows_its_finding():
    result = RunResult(bz.simulate("wells", **QUICK))
    explorer = explore(result)
    assert (explorer._result["sentence"], explorer._result["exhibits"]) == (result.sentence, [])
    assert "lists no fights" in refusal(explorer, "exhibit", place=0)
