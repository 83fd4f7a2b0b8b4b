"""Entries of a designer's own rules in the journal's widget."""

from playwright.sync_api import expect

import braziers as bz
from tests.browser.axe import violations
from tests.browser.test_journal import CELL, button
from tests.own.support import loaded

TIDES = """
class Tides(FourBraziers):
    def clockwise(self, element):
        return (element + {}) % 4  # <b>as text</b>
"""


def test_an_entry_shows_how_its_rules_differ_and_a_rerun_what_is_loaded(lab):
    lab.notebook(CELL)
    journal = bz.Journal(lab.folder / "journal")
    for step in (3, 2):
        game = bz.Game(loaded(TIDES.format(step)), seed=1)
        game.play("roll")
        game.play("end")
        journal.record(game, hypothesis=f"The wheel turns by {step}")
    lab.run_cell(0)
    root = lab.page.get_by_role("group", name="Journal", exact=True)
    expect(root.locator(".result .added")).to_contain_text("(element + 2) % 4  # <b>as text</b>")
    root.get_by_text("The rules of Tides, which are not loaded").click()
    expect(root.get_by_role("group", name="The rules' source")).to_contain_text("class Tides")
    loaded(TIDES.format(1), lab.folder / "rules.py")
    lab.python("from braziers.rules import load_rules; load_rules('rules.py')")
    button(root, "Rerun").click()
    expect(root.locator(".rerun .added").last).to_contain_text("(element + 1) % 4")
    assert violations(root) == []
    lab.python("from braziers.frame.registry import LOADED; del LOADED['tides']")
