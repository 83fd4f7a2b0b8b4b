"""It is always clear which fight is on the board, and no action on it loses a saved one."""

from pathlib import Path

import pytest

import braziers as bz
from braziers_widgets import explore, play
from tests.support import played_out
from tests.widgets.page import ask, click


def saved_moves():
    return sorted(bz.Replay.load(path).moves for path in Path("fights").glob("*.json"))


def change(board, command, **arguments):
    return ask(board, command, revision=board._view["revision"], **arguments)


def finished_on_a_board():
    board = play(seed=7)
    while not board.game.outcome:
        click(board, "roll", "end")
    return board, board.game.moves


def test_undo_keeps_a_saved_ending_and_redo_leaves_no_second_file():
    board, moves = finished_on_a_board()
    change(board, "undo")
    assert saved_moves() == [moves[:-1], moves]
    change(board, "redo")
    assert saved_moves() == [moves]


def test_another_ending_is_kept_beside_the_first():
    board, moves = finished_on_a_board()
    change(board, "undo")
    change(board, "undo")
    click(board, f"place {board.game.state.hand[0]} 1", "roll")
    while not board.game.outcome:
        click(board, board.game.legal_moves()[-1])
    assert saved_moves() == sorted([moves, board.game.moves])


def test_the_same_moves_on_other_dice_are_another_ending():
    game = bz.Game(bz.load("braziers").replace(player_hp=8, enemy_hp=3), seed=2)
    game.play("place Grindstone 1")
    game = (board := play(game.branch(fresh_dice=0))).game
    click(board, "roll", "end")
    for _ in range(3):
        change(board, "undo")
    click(board, "place Grindstone 1", "roll", "end")
    assert {bz.Replay.load(path).outcome for path in Path("fights").iterdir()} == {"won", "lost"}


def test_a_note_on_a_reopened_ending_goes_into_its_file():
    played_out().save("fights/done.json")
    board = play()
    ask(board, "reopen", file="done.json")
    board.game.note("Close", at=0)
    assert [bz.Replay.load(path).notes for path in Path("fights").iterdir()] == [{0: "Close"}]


def test_an_undo_that_takes_back_fresh_dice_says_so_until_it_is_redone():
    board = play(seed=7)
    click(board, "roll", "end")
    change(board, "branch", move=2, fresh=True)
    assert not board._view["notice"]
    change(board, "undo")
    assert board.game.fresh_dice == {}
    assert "fresh dice" in board._view["notice"]
    change(board, "redo")
    assert not board._view["notice"]


@pytest.mark.parametrize(
    ("move", "fresh", "kept"), [(1, True, 0), (1, False, 1), (2, True, 1), (3, True, 3)]
)
def test_fresh_dice_from_a_roll_start_before_it(move, fresh, kept):
    board = play(bz.load("braziers").replace(base_energy=2), seed=7)
    click(board, "roll", "reroll", "end")
    change(board, "branch", move=move, fresh=fresh)
    assert board.game.moves == ["roll", "reroll", "end"][:kept]
    assert list(board.game.fresh_dice) == [kept] * fresh


def test_new_fight_plays_the_cells_design_and_another_is_marked_while_it_is_shown():
    soft, usual = bz.load("braziers").replace(rupture_recoil=2), bz.load("braziers")
    click(play(soft, seed=7), "roll")
    board = play(usual)
    assert board._view["resume"]["fight"]["differences"] == "rupture_recoil 4 → 2"
    ask(board, "reopen", file=board._view["resume"]["file"])
    assert (board._design["isGuest"], board._design["differences"]) == (
        True,
        ["rupture_recoil 4 → 2"],
    )
    ask(board, "again")
    assert (board.game.design, board.game.seed, board.game.moves) == (soft, 7, [])
    ask(board, "new", seed="")
    assert board.game.design == usual
    assert (board._design["isGuest"], board._design["differences"]) == (False, [])


def test_a_fight_and_its_branches_have_their_own_rows_and_download_names(monkeypatch):
    seeds = iter([1, 2])
    monkeypatch.setattr("secrets.randbelow", lambda _: next(seeds))
    board, names = play(seed=7), []
    click(board, "roll", "end", "roll")
    names.append(board._view["replay"]["name"])
    for _ in range(2):
        change(board, "branch", move=2, fresh=True)
        click(board, "roll")
        names.append(board._view["replay"]["name"])
    rows = [row["fight"] for row in ask(board, "fights")]
    assert len(set(names)) == len({row["code"] for row in rows}) == 3
    assert all(any(row["code"] in name for name in names) for row in rows)
    assert [row["shared"]["moves"] for row in rows] == [2, 2, 2]
    assert sorted(row["freshAt"] for row in rows) == [[], [2], [2]]


def test_resume_offers_a_fight_with_only_a_note():
    play(seed=7).game.note("What a hand")
    board = play()
    ask(board, "reopen", file=board._view["resume"]["file"])
    assert board.game.notes == {0: "What a hand"}


def test_resume_offers_an_unfinished_fight_behind_its_finished_branch():
    board = play(seed=7)
    click(board, "roll", "end", "roll")
    change(board, "branch", move=2, fresh=False)
    while not board.game.outcome:
        click(board, "roll", "end")
    assert play()._view["resume"]["fight"]["moves"] == 3


def test_a_caption_stays_only_while_it_is_true():
    explorer = explore(bz.simulate("braziers", fights=5, seed=1))
    ask(explorer, "open", fight=1)
    [board] = explorer.boards
    for command, is_true in (("undo", False), ("redo", True)):
        change(board, command)
        assert ("Fight 1" in board._caption) is is_true
    ask(board, "new", seed="")
    assert "Fight 1" not in board._caption


def test_moves_are_said_in_the_games_words():
    scenario = {
        "ruleset": "braziers",
        "start": {"slots": [None, {"card": "Ghat Undertow"}, None, {"charged": True}]},
        "dice": [[2, "agni"]],
        "moves": ["roll", "end", "move 4 1"],
        "expect": {"enemy_hp": 64, "slots": [{"charged": True}, None, None, None]},
    }
    board = play(scenario)
    assert board._view["puzzle"]["solution"][-1] == "Move the Charge from Prithvi to Agni"
    assert board._view["puzzle"]["goal"] == ["enemy HP 64", "slot 1 charged true"]
    click(board, "roll", "end")
    scene = board._view["scene"]
    assert scene["said"]["move 4 1"] == "Move the Charge from Prithvi to Agni"
    assert scene["said"]["skip"] == "Skip Redirect"
    assert scene["refusals"]["move 1 4"].startswith("Can't move the Charge from Agni to Prithvi: ")
    click(board, "move 4 1")
    board.game.undo()
    assert board._view["justPlayed"]["said"] == "Undone: move the Charge from Prithvi to Agni."


def test_a_saved_notebook_holds_the_position_for_where_no_widget_runs(ruleset):
    board = play(ruleset, seed=7)
    html = board._repr_mimebundle_()[0]["text/html"]
    assert "Run this cell" in html
    assert all(card in html for card in board.game.state.hand)


def test_a_puzzles_goal_keeps_a_name_whole():
    name = "Ready, got it"
    cards = [{"name": name, "element": "agni", "damage": 3, "copies": 8}]
    scenario = bz.Game(bz.load("braziers").replace(cards=cards), seed=1).scenario()
    board = play(scenario | {"expect": {"slots": [{"card": name}, None, None, None]}})
    assert board._view["puzzle"]["goal"] == [f'slot 1 card "{name}"']
