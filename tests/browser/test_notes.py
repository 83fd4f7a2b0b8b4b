"""A note that is typed stays, with its own move, until it is pinned or discarded."""

from playwright.sync_api import expect

from tests.browser.board import BoardPage
from tests.browser.files import downloaded


def write(board, text):
    board.button("Note").click()
    board.page.keyboard.type(text)


def pinned(lab):
    return lab.python("", "board.game.notes")


def test_an_unpinned_note_outlasts_undo_and_another_note(lab):
    board = BoardPage.of(lab, "game = bz.Game('braziers', 7); game.note('Old', 0)\nplay(game)")
    board.play("roll")
    write(board, "Bad dice")
    board.click("Undo")
    expect(board("textarea")).to_have_value("Old")
    expect(board(".unpinned")).to_contain_text("Bad dice")
    board.button("Close").click()
    board.click("Redo")
    board(".log .pinned").click()
    expect(board.root).to_have_attribute("data-phase", "place")
    write(board, " and new")
    board.button("Go on writing").click()
    expect(board("textarea")).to_have_value("Bad dice")
    board.click("Pin the note")
    assert pinned(lab) == {"0": "Old", "1": "Bad dice"}
    board.button("Note").click()
    expect(board(".unpinned")).to_contain_text("Old and new")


def test_an_unpinned_note_keeps_to_its_fight_and_outlasts_the_board(lab):
    board = BoardPage.of(lab, "play(seed=7)")
    write(board, "A poor hand")
    downloaded(board.button("Download"))
    expect(board(".status")).to_contain_text("not pinned is not in that file")
    board.click("New fight")
    expect(board("textarea")).to_have_value("")
    expect(board(".unpinned")).to_contain_text("the opening of Four Braziers, seed 7")
    board.button("Discard").dblclick()
    board.button("Bring back the removed note").click()
    expect(board(".unpinned")).to_contain_text("A poor hand")

    lab.run_cell(0)
    expect(board.root.get_by_label("Seed")).to_have_value("7")
    board.button("Note").click()
    board.click("Pin the note")
    assert pinned(lab) == {"0": "A poor hand"}

    board.button("Note").click()
    lab.page.keyboard.press("Control+a")
    lab.page.keyboard.press("Delete")
    board.click("Remove the note")
    assert pinned(lab) == {}
    board.click("Bring back the removed note")
    assert pinned(lab) == {"0": "A poor hand"}


def test_a_draft_on_another_board_is_brought_over_once_or_discarded(lab):
    first = BoardPage.of(lab, "play(seed=7)", "play(seed=8)")
    write(first, "One")
    lab.run_cell(1)
    second = BoardPage(lab, 1)
    second.button("Note").click()
    second.button("Bring it here").click()
    expect(second("textarea")).to_have_value("One")
    expect(second(".unpinned")).to_have_count(0)
    expect(first("textarea")).to_have_value("")
    first.button("Discard").click()
    expect(second("textarea")).to_have_value("")
