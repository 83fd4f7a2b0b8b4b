"""Keys that are pressed before the kernel has answered, and messages that share the status line."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import BoardPage

GATED = """
import pathlib, time
def gated(move, play=board.game.play):
    while not pathlib.Path("gate").exists():
        time.sleep(0.01)
    play(move)
pathlib.Path("gate").unlink(missing_ok=True)
board.game.play = gated
"""
LETHAL = {"ruleset": "wells", "start": {"enemy_hp": 4, "wells": {"agni": 3}}}


@pytest.fixture
def board(lab):
    """A board whose first move is not answered until the test opens the gate."""
    board = BoardPage.of(lab, "play('wells', seed=7)")
    lab.python(GATED)
    board("h2").click()
    yield board
    open_gate(lab)


def open_gate(lab):
    (lab.folder / "gate").touch()


def press(lab, *keys):
    for key in keys:
        lab.page.keyboard.press(key)


def test_they_are_played_in_order_and_a_held_key_counts_once(lab, board):
    card = lab.python("", "board.game.state.hand[1]")
    press(lab, "r", "e", "ArrowRight", "ArrowRight", "3", "r")
    for _ in range(3):
        lab.page.keyboard.down("u")
    lab.page.keyboard.up("u")
    press(lab, "r", "e", "p", *"ur")
    open_gate(lab)
    expect(board("textarea")).to_have_value("ur")
    assert lab.python("", "board.game.moves") == ["roll", "end", f"place {card} 3", "roll", "end"]


def test_those_after_a_key_that_the_board_refuses_are_dropped(lab, board):
    press(lab, "r", "r", "e")
    open_gate(lab)
    expect(board(".status")).to_contain_text("Can't roll")
    expect(board(".status")).to_contain_text("The keys that you pressed next were dropped.")
    assert lab.python("", "board.game.moves") == ["roll"]
    board.press("e")


def test_those_after_a_move_that_the_kernel_refuses_are_dropped(lab, board):
    lab.python("board.game.play = lambda move: gated(move, play=lambda move: 1 / 0)")
    press(lab, "r", "?")
    open_gate(lab)
    expect(board(".status")).to_contain_text("ZeroDivisionError")
    expect(board(".status")).to_contain_text("were dropped")
    expect(board.root.get_by_role("dialog")).to_have_count(0)


def test_escape_drops_them_while_the_kernel_is_busy(lab, board):
    press(lab, "r", "e", "r")
    expect(board.root.get_by_role("alert")).to_contain_text("Esc drops the 2 keys")
    press(lab, "Escape", "?")
    open_gate(lab)
    expect(board.root.get_by_role("dialog")).to_be_visible()
    assert lab.python("", "board.game.moves") == ["roll"]


def test_the_offer_to_resume_leaves_the_warning_about_keys_in_view(lab):
    board = BoardPage.of(lab, "play(seed=3).game.play('roll')\nplay(seed=7)")
    expect(board.root.get_by_text("Click the board to use its keys")).to_be_visible()
    board.click("Resume")
    assert lab.python("", "board.game.seed") == 3


def test_no_notice_prompt_reason_or_problem_hides_a_warning(lab):
    board = BoardPage.of(lab, f"play(bz.Game.from_scenario({LETHAL!r}), autosave='test.ipynb')")
    height, status = board.root.bounding_box()["height"], board(".status")
    lab.python("board.game.play('roll')")
    lab.python("board._controller.show(board.game.branch(1, fresh_dice=True))")
    lab.python("board.game.undo()")
    lasting = ["not being saved", "A detonation is lethal", "earlier dice return"]
    for words in (*lasting, "Click the board"):
        expect(status).to_contain_text(words, use_inner_text=True)
    lab.python("board.game.play = lambda move: 1 / 0")
    board('[data-move="roll"]').click()
    expect(status).to_contain_text("ZeroDivisionError")
    lab.python("pass")  # By now the failed move is answered, so the key is not typed ahead of it.
    press(lab, "e")
    for words in (*lasting, "ZeroDivisionError", "Can't end the turn"):
        expect(status).to_contain_text(words, use_inner_text=True)
    assert board.root.bounding_box()["height"] == height
