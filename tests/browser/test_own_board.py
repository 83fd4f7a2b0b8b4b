"""The derived board, for a ruleset that is written in a cell."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.board import OPENING, BoardPage

SHAPES = (Path(__file__).parents[1] / "own" / "shapes.py").read_text()
UNCOMPILABLE = SHAPES.replace("self.gain_block(2)", "self.gain_block({1: 2}[1])")
"""So that the bands compile nothing."""
PLAY = "board = play('shapes', seed=3)\nboard"


def test_every_shape_of_move_is_made_by_mouse_and_keys_and_an_edit_gets_a_new_board(lab):
    edited = UNCOMPILABLE.replace("self.coin -= 1", "self.coin -= 1 // 0")
    lab.notebook(OPENING + UNCOMPILABLE, PLAY, edited, PLAY.replace("board", "second"))
    lab.run_all()
    board, second = BoardPage(lab, 0), BoardPage(lab, 1, scroll=False)
    expect(board(".fault")).to_contain_text("self.gain_block({1: 2}[1])")
    first, other, last, _ = board.shown()["hand"]
    clicked = ["rest", f"bury {first} 4", "link 1 1", "blend vayu prithvi", f"place {last} 1"]
    board.play(*clicked)

    board('[data-aim="guard"]').click()
    board('[data-slot="4"]').click(force=True)
    expect(board(".status")).to_contain_text("slot 4 cannot be warded")
    board.changes(board('[data-slot="2"]').click)
    board('[data-aim="burn"]').click()
    board.changes(board(f'[data-card="{other}"]').click)
    for keys in ("w23", "r", "r", "s4"):
        board.changes(lambda keys=keys: lab.page.keyboard.type(keys))
    rest = ["guard 2", f"burn {other}", "water 2 vayu", "roll", "spin again", "spin prithvi"]
    assert lab.python("", "list(board.game.moves)") == clicked + rest
    expect(board('[data-held="coin"]')).to_have_text("8")
    expect(board('[data-slot="2"] .marker')).to_have_text("Ward 2")
    assert violations(board.root) == []

    expect(second(".fault").last).to_contain_text("self.coin -= 1 // 0")
    second.play("roll", "end")
