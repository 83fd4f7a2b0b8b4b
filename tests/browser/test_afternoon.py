"""A hunch, a change, its effect, a fight where it mattered, a verdict, and next month."""

import re

from playwright.sync_api import expect

import braziers as bz
from tests.browser.board import BoardPage, as_shown
from tests.browser.files import downloaded
from tests.browser.keyboard import retype
from tests.browser.lab import PATIENCE_MS

IMPORTS = "import braziers as bz\nfrom braziers_widgets import explore, journal, play, tuner\n"
TUNER = f"""{IMPORTS}from unittest.mock import patch
with patch("braziers_widgets.pages.tuner.estimates.QUICK_BOTS_AT", (500, 2000)):
    tuning = tuner("braziers", bot="greedy", seed=1)
tuning"""


def test_the_designers_afternoon_survives_a_restart(lab):
    lab.notebook(
        TUNER,
        "result = bz.compare('braziers', tuning.design, bot='greedy', fights=400, seed=1)\n"
        "flips = explore(result)\nflips",
        f"{IMPORTS}journal('journal')",
        "play('braziers')",
    )
    page = lab.page

    lab.run_cell(0)
    tuner = page.locator(".bz.tuner")
    retype(tuner.get_by_label("rupture_recoil", exact=True), "7\n")
    for key in ("Shift+Tab", "ArrowRight"):  # Back to the slider.
        page.keyboard.press(key)
    tuner.get_by_role("button", name="Cards").click()
    damage = tuner.get_by_label("damage of card 1, Ember Lash")
    retype(damage, "5000\n")
    expect(tuner.locator(".entries").get_by_role("alert")).to_contain_text("5000 is out of range")
    retype(damage, "5\n")
    expect(tuner.locator(".changes")).to_contain_text("Ember Lash", timeout=PATIENCE_MS)
    tuner.locator('.figures:not(.stale)[data-fights="2000"]').wait_for()
    tuned = bz.load("braziers").replace(rupture_recoil=8).with_card("Ember Lash", damage=5)
    won = bz.simulate(tuned, bot="greedy", fights=2000, seed=1, table=False).win_rate.value
    expect(tuner.locator('[data-rate="Tuned"]')).to_contain_text(f"{won:.1%}")

    tuner.get_by_role("button", name="Play this design").click()
    BoardPage(lab).play("roll")
    assert lab.python("", "tuning.boards[0].game.design == tuning.design")
    retype(tuner.get_by_label("Hypothesis"), "Rupture is <b>too cheap</b>")
    tuner.get_by_role("button", name="Record in the journal").click()
    expect(tuner).to_contain_text("Recorded in the journal")

    lab.run_cell(1)
    page.locator(".bz.explorer g.fights_marks path").last.click()
    expect(page.locator(".bz-caption").last).to_contain_text("under B")
    fight = int(re.search(r"\d+", page.locator(".bz-caption").last.text_content())[0])
    games = bz.compare("braziers", tuned, bot="greedy", fights=400, seed=1).games(fight)
    assert games[0].outcome != games[1].outcome
    assert [BoardPage(lab, index).shown() for index in (1, 2)] == list(map(as_shown, games))

    board = BoardPage(lab, 2)
    board(".log button").filter(has_text="The bot rolls").first.click()
    board.button("Back to now").wait_for()
    board.button("Note").click()
    retype(board.root.get_by_role("textbox", name="Note on move"), "The recoil decides it")
    board.click("Pin the note")
    expect(board(".log .pinned")).to_contain_text("The recoil decides it")
    expect(board("g.notes_marks path")).to_have_count(3)

    lab.run_cell(2)
    journal = page.locator(".bz.journal")
    journal.get_by_role("button", name="Edit").click()
    retype(journal.get_by_role("textbox", name="Verdict"), "Keep 4")
    journal.get_by_role("button", name="Save", exact=True).click()
    expect(journal.locator(".verdict")).to_contain_text("Keep 4")

    lab.restart_kernel()
    lab.command("notebook:clear-all-cell-outputs")
    lab.run_cell(2)
    retype(journal.get_by_role("searchbox"), "cheap")
    expect(journal.get_by_role("region", name="Entry")).to_contain_text("<b>too cheap</b>")
    expect(journal.locator(".verdict")).to_contain_text("Keep 4")
    journal.get_by_role("button", name="Rerun", exact=True).click()
    expect(journal.locator(".rerun")).to_contain_text("Identical", timeout=PATIENCE_MS)

    lab.run_cell(0)
    tuner.get_by_role("button", name="Resume").first.click()
    expect(tuner.locator(".changes")).to_contain_text("Ember Lash", timeout=PATIENCE_MS)
    assert bz.load(downloaded(tuner.get_by_role("button", name="Download the design"))) == tuned

    lab.run_cell(3)
    board = BoardPage(lab)
    board.button("Fights").click()
    board.click("Open")
    assert board.shown() == as_shown(games[1])
    expect(board(".log .pinned")).to_contain_text("The recoil decides it")
