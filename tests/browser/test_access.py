"""Everyone can play: axe, screen readers, touch and zoom."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.board import BoardPage
from tests.browser.lab import PATIENCE_MS, Lab

MIDWAY = """
from braziers.advice import choose
game = bz.Game({!r}, seed=2)
while game.state.turn < 4:
    game.play(choose(game, "greedy"))
play(game)"""


def in_both_themes(lab, widget):
    """Our colours follow this one attribute, and loading a whole theme takes seconds."""
    found = []
    for is_light in ("false", "true"):
        lab.page.evaluate("light => { document.body.dataset.jpThemeLight = light }", is_light)
        found += violations(widget)
    return found


@pytest.fixture
def still(lab):
    lab.page.emulate_media(reduced_motion="reduce")
    return lab


def test_axe_passes_the_board(still, ruleset):
    board = BoardPage.of(still, MIDWAY.format(ruleset))
    board("[data-card]").first.click()
    found = in_both_themes(still, board.root)
    still.page.keyboard.press("Escape")
    board.play("roll")
    board.button("Hints").click()
    board(".hints button").first.wait_for()
    found += in_both_themes(still, board.root)
    board.button("Rules").click()
    found += violations(board.root)
    board.button("Close").click()
    board.changes(lambda: still.python("while not game.outcome: game.play(choose(game, 'random'))"))
    board("[data-outcome]").wait_for()
    found += in_both_themes(still, board.root)
    assert not found, "\n".join(found)


def test_axe_passes_the_tuner_the_explorer_and_the_journal(still):
    still.notebook(
        "import braziers as bz\nfrom braziers_widgets import explore, journal, tuner\n"
        "run = bz.simulate('wells', fights=100, seed=1)\n"
        "bz.Journal('journal').record(run, hypothesis='Wells is fair', tags=['wells'])\n"
        "display(tuner('wells', bot='greedy'), explore(run), journal('journal'))"
    )
    still.run_all()
    tuner = still.page.locator(".bz.tuner")
    tuner.get_by_label("jal_cap", exact=True).click(click_count=3)
    still.page.keyboard.type("40\n")
    expect(tuner.get_by_label("jal_cap slider")).to_have_attribute("max", "40")
    tuner.get_by_label("jal_cap slider").click()
    expect(tuner.get_by_label("jal_cap slider")).to_have_attribute("max", "40")
    expect(tuner.locator(".figures:not(.stale)")).to_contain_text("points", timeout=PATIENCE_MS)
    still.page.locator(".bz.journal").get_by_text("Wells is fair").first.click()
    output = still.page.locator(".jp-OutputArea:has(.bz.tuner)")
    found = in_both_themes(still, output)
    tuner.get_by_role("button", name="Cards").click()
    found += violations(tuner)
    assert not found, "\n".join(found)


@pytest.fixture(scope="module")
def tablet(browser, server, window):
    window.clear()  # The tablet shuts every kernel, so the window must not count on its own.
    lab = Lab(browser, server, has_touch=True, device_scale_factor=2)
    lab.visit()
    lab.command("application:toggle-left-area")
    yield lab
    lab.command("application:toggle-left-area")
    lab.clear()
    lab.context.close()


def test_by_touch_at_double_zoom_moves_are_played_and_announced(tablet, ruleset):
    """Zooming a 1366 by 768 window to 200% leaves a page of half that size."""
    tablet.page.set_viewport_size({"width": 683, "height": 384})
    board = BoardPage.of(tablet, f"play({ruleset!r}, seed=7)")
    board('[data-move="end"]').tap(force=True)
    expect(board(".status")).to_contain_text("you have not rolled yet")
    board("[data-card]").first.tap()
    for control in ('[data-slot="1"]', '[data-move="roll"]'):
        board.changes(board(control).tap)
    expect(board("[aria-live]")).to_contain_text("You roll")
    outside = board.root.evaluate(
        """root => {
            const edge = (element) => element.getBoundingClientRect().right;
            const parts = [...root.querySelectorAll("button, .plot")];
            return parts.filter((part) => edge(part) > edge(root)).map((part) => part.outerHTML);
        }"""
    )
    assert outside == []
    assert board.root.bounding_box()["width"] < 683
