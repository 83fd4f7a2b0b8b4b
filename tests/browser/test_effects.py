"""The pages know no effect by name. They show those that Python declares."""

from playwright.sync_api import expect

from tests.browser.board import BoardPage
from tests.browser.tuner import TunerPage

# A card's number of copies stands for a new effect: every card has it, and it has no icon.
CELL = """from unittest.mock import patch
from braziers.core.effects import CARD_EFFECTS, Effect
from braziers_widgets import tuner
design = bz.load("braziers").replace(cards=[{"name": "Dart", "element": "agni", "copies": 8}])
more = CARD_EFFECTS | {"copies": Effect("Echo", "")}
with (
    patch("braziers.play.board.design.CARD_EFFECTS", more),
    patch("braziers_widgets.pages.tuner.tuner.CARD_EFFECTS", more),
    patch("braziers_widgets.pages.tuner.estimates.QUICK_BOTS_AT", (10,)),
):
    shown, tuning = play(design), tuner(design, bot='greedy')
shown"""


def test_an_effect_with_no_icon_shows_its_label_on_a_card_and_over_a_column(lab):
    board = BoardPage.of(lab, CELL, "tuning")
    expect(board("[data-card] .numbers").first).to_have_text("8 Echo")
    lab.run_cell(1)
    tuner = TunerPage(lab)
    tuner.button("Cards").click()
    expect(tuner.root.get_by_role("columnheader", name="Echo")).to_be_visible()
