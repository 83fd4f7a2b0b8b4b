"""The web page's guide, followed by a newcomer."""

from playwright.sync_api import expect

import braziers as bz
from tests.browser.axe import violations
from tests.browser.web_page import Visitor
from tests.page.support import pyodide


def test_a_newcomer_is_led_through_a_turn_and_taught_nothing_twice(browser, tmp_path):
    pyodide()
    path = bz.share("wells-expansion", tmp_path / "play.html")
    with Visitor(browser) as visitor:
        board = visitor.open(path)
        guide, end = board(".lesson"), board('[data-move="end"]')
        place_of_end = end.bounding_box()

        def teaches(title, marked):
            expect(guide).to_have_attribute("data-lesson", title)
            expect(board(f"{marked}[data-guided]").first).to_be_visible()
            expect(board(f"[data-guided]:not({marked})")).to_have_count(0)
            assert end.bounding_box() == place_of_end

        expect(end).to_be_in_viewport(ratio=1)
        teaches("Goal", ".health")
        assert violations(guide) == []
        board.choose("Next")
        teaches("The enemy's intents", ".intent")
        board.page.keyboard.press("g")
        teaches("Place", "[data-card]")
        board.play("roll")
        teaches("End the turn", '[data-move="end"]')
        board.press("u")
        teaches("Place", "[data-card]")
        board.activate(board('[data-card][aria-disabled="false"]').first)
        teaches("Choose its place", "[data-slot]")
        board.page.keyboard.press("Escape")
        board.play("roll", "end")

        board.choose("Turn off the guide")
        board.reload()
        expect(guide).to_have_count(0)
        expect(board("[data-guided]")).to_have_count(0)
        board.choose("Rules")
        board.choose("Turn on the guide")
        read = []
        while title := guide.get_attribute("data-lesson"):
            read.append(title)
            board.page.keyboard.press("g")
        assert "The enemy acts" in read
        assert not {"Goal", "Place", "End the turn"} & set(read)
