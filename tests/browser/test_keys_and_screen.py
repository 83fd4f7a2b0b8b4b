"""The board under real keys, and on a laptop's screen."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.board import BoardPage
from tests.browser.keyboard import has_focus, missed_by_tab, play_and_review
from tests.browser.lab import LAPTOP

OVERFLOWING = """root => [...root.querySelectorAll(".console *, .fighter *, .status, .header")]
    .filter((box) => box.clientHeight > 1 && !box.closest("svg, .die, .health"))
    .filter((box) => box.scrollHeight > box.clientHeight + 3 || (
        box.scrollWidth > box.clientWidth + 3 && getComputedStyle(box).textOverflow !== "ellipsis"
    ))
    .map((box) => box.outerHTML.slice(0, 200))"""

CROWDED = {
    "ruleset": "braziers",
    "cards": [{"name": "A card with a long name", "element": "prithvi", "damage": 3, "draw": 1}],
    "enemy": {
        "name": "Post",
        "hp": 70,
        "intents": [{"name": "Back to the Burning Bough", "damage": 8, "block": 6, "weak": 2}],
    },
    "start": {
        "enemy_weak": 2,
        "draw_pile": ["Grindstone"] * 4,
        "slots": [
            {"card": name}
            for name in ("Kite Cutter", "Ember Lash", "A card with a long name", "Ghat Undertow")
        ],
    },
    "dice": [[3, "prithvi"]],
}


def test_run_all_shows_the_board_and_a_fight_is_played_and_reviewed_by_keys_alone(lab):
    lab.open("02-play-wells.ipynb")
    play_and_review(lab)
    assert lab.python("", "[board.game.seed, board.game.moves[1:3]]") == [7, ["roll", "end"]]


def test_keys_are_shown_only_while_they_work(lab):
    board = BoardPage.of(lab, "play(seed=7)")
    key, way_in = board('[data-move="roll"] kbd'), board.root.get_by_text("Click the board")
    expect(key).to_be_hidden()
    way_in.click()
    expect(key).to_be_visible()
    expect(way_in).to_be_hidden()
    board.root.get_by_label("Seed").click()
    expect(key).to_be_hidden()


def test_control_s_saves_the_notebook_from_the_board_and_from_its_boxes(lab):
    board = BoardPage.of(lab, "play(seed=7)", "1")
    path = lab.folder / "test.ipynb"
    for count, control in enumerate([board("h2"), board.root.get_by_label("Seed")], start=1):
        lab.run_cell(1)
        expect(lab.page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(1)
        control.click()
        with lab.page.expect_response(lambda answer: "/checkpoints" in answer.url):
            lab.page.keyboard.press("Control+s")
        first, second = json.loads(path.read_text())["cells"]
        assert second["execution_count"] >= first["execution_count"] + count


def test_tab_goes_round_every_control_of_the_board_and_the_explorer(lab, ruleset):
    explorer = (
        "from braziers_widgets import explore\nexplore(bz.simulate(board.game.design, fights=9))"
    )
    board = BoardPage.of(lab, f"play({ruleset!r}, seed=7)", explorer)
    assert missed_by_tab(board.root) == []
    lab.run_cell(1)
    explorer = lab.page.locator(".bz.explorer")
    assert missed_by_tab(explorer) == []
    explorer.get_by_label("Fight number").click()
    lab.page.keyboard.type("3\n")
    expect(lab.page.locator(".bz-caption")).to_contain_text("Fight 3")


@pytest.mark.parametrize("font", ["system-ui", "DejaVu Sans"])
def test_nothing_overflows_and_the_board_keeps_its_height(lab, font):
    board = BoardPage.of(lab, "play(seed=7)", f"play({CROWDED!r})")
    lab.page.emulate_media(reduced_motion="reduce")
    style = lab.page.add_style_tag(content=f".bz {{ --jp-ui-font-family: {font} }}")
    height = board.root.bounding_box()["height"]
    lab.run_cell(1)
    board = BoardPage(lab, 1)
    for move, phase in (("roll", "rolled"), ("end", "displace"), ("swap 1 2", "place")):
        board.play(move)
        expect(board.root).to_have_attribute("data-phase", phase)
        assert board.root.evaluate(OVERFLOWING) == []
        assert board.root.bounding_box()["height"] == height
    style.evaluate("style => style.remove()")


def test_a_forecast_is_whole_while_it_is_pointed_at(lab):
    board = BoardPage.of(lab, f"play({CROWDED!r})")
    board.play("roll", "end")
    board.root.get_by_role("button", name="Swap Agni and Prithvi").hover()
    whole = board.root.get_by_role("tooltip")
    expect(whole).to_contain_text("If you swap Agni and Prithvi: deal")
    expect(whole).to_contain_text("Turn 2")
    expect(whole).to_be_in_viewport(ratio=1)
    board("h2").hover()
    expect(whole).to_be_hidden()


def test_the_board_fills_the_window_and_the_grid_folds_away(lab, ruleset):
    board = BoardPage.of(lab, f"play({ruleset!r}, seed=7)")
    small = board.root.bounding_box()
    board.button("Expand").click()
    assert board.root.bounding_box() == {"x": 0, "y": 0, **LAPTOP}
    board.press("r")
    lab.page.keyboard.press("Escape")
    assert board.root.bounding_box() == small
    assert has_focus(board.root)
    board.press("e")
    board.button("Odds grid").click()
    expect(board(".grid")).to_have_count(0)
    expect(board("[data-odds]")).to_contain_text("mean damage")

    board.button("Expand").click()
    lab.run_cell(0)
    expect(lab.page.locator(".bz-filling, body > [inert]")).to_have_count(0)
