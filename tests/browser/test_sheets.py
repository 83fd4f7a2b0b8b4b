"""The sheets as Chromium prints them."""

import re

import pytest

import braziers as bz
from tests.design import awkward

MM = 96 / 25.4
OVERFLOWING = """() => [...document.querySelectorAll(".page, .frame, .title, .slot, .intent")]
    .filter(box => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
    .map(box => box.innerText.slice(0, 40))"""
SIZES = """kind => [...document.querySelectorAll(kind)]
    .map(each => each.getBoundingClientRect()).map(box => [box.width, box.height])"""
PAGE_MARGINS = """() => [...document.styleSheets[0].cssRules]
    .filter(rule => rule instanceof CSSPageRule).map(rule => rule.style.margin)"""
INKED = """() => [...document.querySelectorAll("header, .columns, .legend, .dice, .frame")]
    .map(each => [each.getBoundingClientRect(), each.closest(".page").getBoundingClientRect()])
    .map(([box, page]) => [box.top - page.top, box.bottom - page.top])"""
LETTER_HEIGHT = 279.4


@pytest.mark.parametrize(
    ("make", "pages"),
    [
        (lambda: bz.load("wells"), 5),  # Rules, board, enemy, and 14 cards at 8 a page.
        (awkward.wordy, 6),  # Its enemy takes two pages, and so do its 9 cards.
    ],
    ids=["wells", "wordy"],
)
def test_everything_fits_at_true_size_on_both_papers(browser, make, pages):
    with browser.new_page() as page:
        page.emulate_media(media="print")
        page.set_content(make().sheets().to_html())
        assert page.evaluate(OVERFLOWING) == []
        for size in page.evaluate(SIZES, ".card"):
            assert sorted(size) == pytest.approx([63.5 * MM, 88.9 * MM], abs=0.1)
        for width, height in page.evaluate(SIZES, ".slot"):
            assert width > 65 * MM
            assert height > 90.5 * MM
        # A page wider than A4 within its margins would be shrunk to fit.
        assert all(width <= 202 * MM for width, _ in page.evaluate(SIZES, ".page"))
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages


def test_the_sheets_keep_their_own_margins_which_a_printer_can_reach(browser):
    """Firefox widens any page margin but 0 to the printer's, which is often half an inch."""
    with browser.new_page() as page:
        page.emulate_media(media="print")
        page.set_content(bz.load("wells").sheets().to_html())
        assert page.evaluate(PAGE_MARGINS) == ["0px"]
        for top, bottom in page.evaluate(INKED):
            assert top >= 12.7 * MM
            assert bottom <= (LETTER_HEIGHT - 12.7) * MM
