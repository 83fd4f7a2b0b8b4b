"""Bots and puzzles on the board."""

import json
import re

from playwright.sync_api import expect

import braziers as bz
from tests.browser.board import BoardPage, as_shown
from tests.browser.files import downloaded, upload
from tests.browser.lab import PATIENCE_MS
from tests.widgets.page import eventually


def test_hints_a_bot_and_the_review(lab):
    board = BoardPage.of(
        lab, "play(bz.load('wells').replace(player_hp=20, enemy={'hp': 25}), seed=7)"
    )
    board.button("Hints").click()
    board.changes(board('.hints [data-move="roll"]').click)
    hints = board(".hints button")
    expect(hints.first).to_contain_text(re.compile(r"\d+% \d+–\d+"), timeout=PATIENCE_MS)
    offered = hints.evaluate_all("hints => hints.map(hint => hint.dataset.move)")
    assert sorted(offered) == sorted(lab.python("", "board.game.legal_moves()"))
    expect(board('.hints [data-move="end"]')).to_contain_text("End the turn")
    expect(board("g.player_hp_band_marks path")).to_have_attribute("d", re.compile("^M"))

    board.button("Hints").click()
    board.click("1 move")
    assert lab.python("", "len(board.game.moves)") == 2
    board.button("To the end").click()
    board.button("Review luck and choices").click()
    expect(board("[data-review]")).to_contain_text("Dice and draws made")
    summary, totals = lab.python("", "repr(bz.review(board.game)).splitlines()[:2]")
    expect(board("[data-review] p")).to_have_text([summary, totals])
    assert re.match(r"(Won|Lost) on turn \d", summary)
    assert re.search(r"your choices \S+ and the bot's choices", totals)
    first_roll = board("g.luck_marks line").first
    expect(first_roll).to_be_attached()
    box = first_roll.bounding_box()
    lab.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(lab.page.locator("#vg-tooltip-element")).to_contain_text(re.compile(r"Rolled \w+ and"))
    sheet = board.root.get_by_role("dialog")
    chart = sheet.locator(".plot svg")
    narrow = chart.bounding_box()["width"]
    board.button("Expand").click()
    eventually(lambda: chart.bounding_box()["width"] > narrow + 100)
    board.button("Shrink").click()
    assert sheet.evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")
    board.button("Look").first.click()
    expect(board.button("Back to now")).to_be_visible()


def test_the_board_is_playable_while_the_rules_compile(lab, tmp_path):
    cold = f"import os; os.environ['NUMBA_CACHE_DIR'] = {str(tmp_path)!r}"
    board = BoardPage.of(lab, f"{cold}\nplay(seed=7)", new_kernel=True)
    board.button("Hints").click()
    expect(board(".hints")).to_contain_text("they compile")
    board.play("roll", "end")
    expect(board(".hints")).to_contain_text("they compile")
    lab.clear()


def test_a_position_exports_and_a_scenario_opens_as_a_puzzle(lab):
    board = BoardPage.of(lab, "play(seed=7)")
    board.play("roll", "end")
    board.button("Fights").click()
    exported = downloaded(board.button("Export this position as a scenario"))
    position = bz.Game.from_scenario(json.loads(exported.read_text()))
    assert board.shown() == as_shown(position)

    puzzle = {
        "ruleset": "braziers",
        "start": {"enemy_hp": 24, "hand": ["Ember Lash"]},
        "dice": [[1, "agni"]],
        "expect": {"outcome": "won"},
    }
    file = {"name": "p.json", "mimeType": "application/json", "buffer": json.dumps(puzzle).encode()}
    board.changes(lambda: upload(board('input[type="file"]'), file))
    expect(board("[data-solved]")).to_contain_text('Puzzle. Reach: outcome "won"')
    board.play("place Ember Lash 1", "roll", "end")
    expect(board("[data-solved]")).to_contain_text("Solved")
    board.click("Restart")
    assert board.shown()["hand"] == ["Ember Lash"]
