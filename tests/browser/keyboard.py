"""What a person can do with the keyboard alone."""

from playwright.sync_api import expect

from tests.browser.board import BoardPage
from tests.browser.lab import PATIENCE_MS

CONTROLS = """root => [
    ...root.querySelectorAll("button, input, select, textarea, summary, a[href], [tabindex='0']")
].filter((each) => each.tabIndex >= 0 && each.checkVisibility() && !each.closest("[inert]"))"""


def retype(box, text):
    """Replace what a box holds, key by key. A newline presses Enter."""
    box.click()
    box.page.keyboard.press("ControlOrMeta+a")
    if not text:
        box.page.keyboard.press("Backspace")
    box.page.keyboard.type(text)


def has_focus(widget):
    return widget.evaluate("root => root.contains(document.activeElement)")


def tab_until(page, arrived, key="Tab"):
    for _ in range(200):
        if arrived():
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never got there.")


def missed_by_tab(widget):
    """The controls that Tab does not reach in turn, from a click on the title until it leaves."""
    widget.locator("h2").first.click()
    count = widget.evaluate(
        f"""root => {{
            [root.controls, root.visited] = [({CONTROLS})(root), new Set()];
            root.addEventListener("focusin", (event) => root.visited.add(event.target));
            return root.controls.length;
        }}"""
    )
    assert count
    for _ in range(count):
        widget.page.keyboard.press("Tab")
    tab_until(widget.page, lambda: not has_focus(widget))
    return widget.evaluate(
        """({controls, visited}) => {
            const order = [...visited].filter((each) => controls.includes(each));
            return controls.filter((each, at) => each !== order[at]).map((each) => each.outerHTML);
        }"""
    )


def run_all(page):
    """Through the command palette."""
    page.keyboard.press("Control+Shift+C")
    expect(page.locator(".lm-CommandPalette-input")).to_be_focused()
    page.keyboard.type("Run All Cells")
    expect(page.locator(".lm-CommandPalette-item.lm-mod-active")).to_contain_text("Run All Cells")
    page.keyboard.press("Enter")


def play_and_review(lab):
    """From an open play notebook that has not been run: seed 7, to the end, and its review."""
    keys = lab.page.keyboard
    run_all(lab.page)
    board = BoardPage(lab, scroll=False)
    expect(board.root).to_be_in_viewport(ratio=0.99)
    seed = board.root.get_by_label("Seed")
    tab_until(lab.page, lambda: has_focus(seed))
    keys.type("7")
    board.press("Enter")
    expect(seed).to_have_value("7")
    keys.press("ArrowRight")
    board.press("1")
    while (phase := board.shown()["phase"]) != "over":
        board.press({"place": "r", "rolled": "e"}.get(phase, "s"))
    keys.press("v")
    expect(board("[data-review]")).to_contain_text("on turn", timeout=PATIENCE_MS)
    return board
