"""What the board does for either ruleset, shown on Four Braziers."""

import re

from playwright.sync_api import expect

import braziers as bz
from tests.browser.board import BoardPage, as_shown
from tests.browser.files import downloaded, upload
from tests.browser.keyboard import has_focus, tab_until
from tests.browser.lab import PATIENCE_MS
from tests.widgets.page import eventually

SAVED_TABS = """async () => {
    const { data } = await jupyterapp.serviceManager.workspaces.fetch("default");
    return JSON.stringify(data["layout-restorer:data"]?.main ?? null);
}"""
"""JupyterLab saves its open tabs a moment after they change."""


def loaded(element, number, die, copies=8, damage=4, **changes):
    """Code for a design with one kind of card, and dice that always show the same."""
    cards = [
        {"name": "Spark", "element": element, "damage": damage, "copies": copies},
        {"name": "Shunya", "element": "akasha", "damage": 8},
    ]
    changes |= {"cards": cards, "number_die": [number], "element_die": [die]}
    return f"play(bz.load('braziers').replace(**{changes!r}), seed=1)"


def test_previews_odds_forecast_and_log_explain_the_numbers(lab):
    board = BoardPage.of(lab, loaded("agni", 1, "agni", enemy={"hp": 60}, rupture_recoil=5))
    board('[data-card="Spark"]').first.click()
    previews = board("[data-slot] [data-pairing]")
    expect(previews).to_contain_text(["PURE ×28", "CHARGE ×14", "RUPTURE ×312", "DOUSE ×0.52"])
    expect(previews).to_contain_text(["escalation", "a turn", "you take 5", "blocks next turn"])
    board.changes(board('[data-slot="1"]').click)
    expect(board("[data-odds]")).to_contain_text("a card resolves 100%mean damage 16.0")
    board.play("roll")
    expect(board(".forecast-text")).to_contain_text("If you end the turn: deal 16, take 8.")

    board('[data-move="reroll"]').click(force=True)
    expect(board(".status")).to_contain_text(re.compile("Can't reroll: it needs 1 .*you have 0"))

    board.play("end", "place Spark 1", "roll", "end")
    expect(board(".log")).to_contain_text("4 × 2 PURE × 2 STRONG + 1 escalation = 17")
    expect(board(".arrival")).to_be_visible()
    expect(board('[data-card="Shunya"]')).to_be_visible()

    board.button("Rules").click()
    expect(board.root.get_by_role("dialog")).to_contain_text("You take 5 recoil")


def test_redirect_and_displace_are_chosen_on_the_braziers(lab):
    board = BoardPage.of(lab, loaded("jal", 2, "jal", pure_match="both", damage=1))
    board.play("place Spark 2", "place Spark 3", "place Spark 1", "roll", "end")
    expect(board.root).to_have_attribute("data-phase", "redirect")
    board.play("move 3 4")
    expect(board('[data-slot="4"]')).to_contain_text("Charge")
    expect(board.root).to_have_attribute("data-phase", "displace")
    board.play("swap 4 1")
    assert board.shown()["slots"] == [None, None, None, "Spark"]


def test_the_log_scrubs_the_board_and_play_branches_from_there(lab):
    board = BoardPage.of(lab, "play(seed=7)")
    board.play("roll", "end", "roll", "end")
    board(".log button").filter(has_text="You roll").first.click()
    expect(board.root).to_have_attribute("data-phase", "rolled")
    game = bz.Game("braziers", seed=7)
    game.play("roll")
    assert board.shown() == as_shown(game)
    board.click("Branch with fresh dice")
    assert lab.python("", "[board.game.moves, list(board.game.fresh_dice)]") == [[], [0]]
    expect(board(".log")).to_contain_text("Fresh dice")
    board.play("roll")
    assert sorted(len(bz.Replay.load(path).moves) for path in lab.folder.glob("fights/*")) == [1, 4]


def test_it_is_played_by_keyboard_and_no_key_edits_the_notebook(lab):
    board = BoardPage.of(lab, loaded("agni", 1, "agni"), "# another cell")
    before = lab.on_notebook("notebook.model.toJSON().cells.map((c) => [c.cell_type, c.source])")
    board("h2").click()
    lab.page.keyboard.press("ArrowRight")
    for key in "1reuy":
        board.press(key)
    assert lab.python("", "board.game.moves") == ["place Spark 1", "roll", "end"]
    keys = [*"ddabxmcv00iiz", "Shift+M", "Shift+Enter", "Control+Enter", "Escape", "ArrowDown"]
    for control in (board("h2"), board.button("Redo"), board(".log .move").first):
        control.click(force=True)
        for key in keys:
            lab.page.keyboard.press(key)
    after = lab.on_notebook("notebook.model.toJSON().cells.map((c) => [c.cell_type, c.source])")
    assert after == before
    assert has_focus(board.root)

    tab_until(lab.page, lambda: has_focus(board('[data-pile="draw"]')), "Shift+Tab")
    lab.page.keyboard.press("Enter")
    expect(board.root.get_by_role("dialog")).to_be_focused()
    for key in ("Escape", "p", "h", "m", "Escape"):
        lab.page.keyboard.press(key)
    expect(board.root).to_be_focused()
    lab.page.keyboard.press("p")
    expect(board("textarea")).to_have_value("hm")


def test_cells_second_views_and_reloads_all_show_the_one_fight(lab):
    board = BoardPage.of(lab, "play(seed=7)", "board")
    board.changes(lambda: lab.python("board.game.play('roll')"))
    expect(board.root).to_have_attribute("data-phase", "rolled")
    lab.run_cell(1)
    second = BoardPage(lab, 1)
    second.play("end")
    game = bz.Game("braziers", seed=7)
    game.play("roll", "end")
    assert board.shown() == second.shown() == as_shown(game)

    lab.command("docmanager:save")
    eventually(lambda: lab.folder.name in lab.page.evaluate(SAVED_TABS))
    lab.page.reload()
    lab.wait_for_kernel()
    board = BoardPage(lab)
    assert board.shown() == as_shown(game)
    board.play("roll")


def test_errors_and_a_busy_kernel_show_on_the_board(lab):
    board = BoardPage.of(lab, "play(seed=7)")
    alert = board.root.get_by_role("alert")
    board.type_seed("seven")
    board.button("New fight").click()
    expect(alert).to_contain_text('"seven" is not a whole number')

    lab.page.keyboard.press("Escape")
    expect(board.root.get_by_label("Seed")).to_have_value("7")

    lab.python("board.game.play = lambda move: 1 / 0")
    board('[data-move="roll"]').click()
    expect(alert).to_contain_text("Engine error (ZeroDivisionError)")

    lab.python(
        "import time; board.game.play = lambda m: (time.sleep(3), bz.Game.play(board.game, m))"
    )
    board('[data-move="roll"]').click()
    expect(alert).to_contain_text("The kernel is busy")
    expect(board.root).to_have_attribute("data-phase", "rolled")
    expect(alert).to_be_empty()


def test_a_restart_loses_nothing(lab):
    board = BoardPage.of(lab, "play(seed=7)")
    board.play("roll", "end")
    shown = board.shown()
    lab.restart_kernel()
    expect(board.root.get_by_role("alert")).to_contain_text("The kernel has stopped or restarted")
    file = downloaded(board.button("Download"))
    assert bz.Replay.load(file).game().moves == ["roll", "end"]

    lab.run_all()
    expect(lab.page.get_by_role("button", name="Resume")).to_be_visible(timeout=60_000)
    board = BoardPage(lab)
    board.click("Resume")
    assert board.shown() == shown

    board.click("New fight")
    board.button("Fights").click()
    board.changes(lambda: upload(board('input[type="file"]'), file))
    assert board.shown() == shown


def test_names_stay_text_and_the_board_follows_the_theme_and_reduced_motion(lab):
    name = "<img src=x onerror=alert(1)>"
    design = f"bz.load('braziers').replace(name={name!r}, enemy={{'name': {name!r}}}, "
    design += "hand_limit=12, opening_hand=12, "
    cards = [{"name": name, "element": "agni", "copies": 12}]
    board = BoardPage.of(lab, f"play({design}cards={cards!r}))")
    lab.page.emulate_media(reduced_motion="reduce")
    board.play(f"place {name} 1", "roll")
    assert board.root.evaluate("root => root.getAnimations({subtree: true}).length") == 0
    expect(board(".log")).to_contain_text(f"You place {name}")
    expect(board("img")).to_have_count(0)
    assert board.root.bounding_box()["height"] < 600

    def brightness():
        colour = board.root.evaluate("root => getComputedStyle(root).backgroundColor")
        return sum(map(int, re.findall(r"\d+", colour)))

    light = brightness()
    lab.theme("Dark")
    dark = brightness()
    lab.theme("Light")
    assert dark < 150 < 600 < light


def test_running_the_cell_again_and_again_leaks_nothing(lab):
    BoardPage.of(lab, "play(seed=7)")
    imports = "import threading; from ipywidgets.widgets.widget import _instances"
    count = "[len(_instances), threading.active_count()]"

    def counted_at_rest():
        board = BoardPage(lab)
        expect(board(".band-switch")).to_contain_text("middle 80%", timeout=PATIENCE_MS)
        board.play("roll")
        return lab.python(imports, count)

    before = counted_at_rest()
    for _ in range(10):
        lab.run_cell(0)
    assert counted_at_rest() == before


def test_notes_of_one_turn_share_a_pin_that_tells_them_all(lab):
    board = BoardPage.of(lab, "play(seed=7)")
    board.play("roll")
    lab.python("board.game.note('A good hand', at=0); board.game.note('<b>Bad</b> dice')")
    expect(board(".log .pinned")).to_have_count(2)
    expect(board("g.notes_marks path")).to_have_count(3)
    board("g.notes_marks path").first.hover()
    expect(lab.page.locator("#vg-tooltip-element")).to_have_text("A good hand | <b>Bad</b> dice")
