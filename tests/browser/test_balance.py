"""The tuner's "Balance for me", by real keys and clicks."""

from playwright.sync_api import expect

import braziers as bz
from tests.browser.keyboard import missed_by_tab
from tests.browser.lab import PATIENCE_MS
from tests.browser.tuner import TunerPage

CELL = """from unittest.mock import patch
from braziers_widgets import tuner
with patch("braziers_widgets.pages.tuner.tuner.REDRAW_AT", (500,)):
    tuning = tuner("braziers", bot="greedy", seed=1)
tuning"""


def test_an_offer_is_found_applied_undone_and_recorded(lab):
    lab.notebook(CELL)
    lab.run_cell(0)
    tuner = TunerPage(lab)
    tuner.button("Balance for me").click()
    tuner.button("Remove setting 2").click()
    tuner.type("Target 1, lowest", "45")
    tuner.type("Target 1, highest", "55")
    tuner.button("Search").click()
    tuner.button("Apply offer 1").click(timeout=PATIENCE_MS)
    expect(tuner(".identity")).to_contain_text("hp")
    assert 0.45 <= lab.python("", "tuning.balancing.offers[0].estimates['win_rate'].value") <= 0.55
    assert lab.python("", "tuning.design == tuning.balancing.design")
    assert missed_by_tab(tuner.root) == []

    tuner.button("Undo").click()
    expect(tuner(".identity")).to_contain_text("The default rules")
    tuner.button("Record this search").click()
    expect(tuner(".balance")).to_contain_text("recorded in the journal")
    assert bz.Journal(lab.folder / "journal")[0].kind == "balance"
