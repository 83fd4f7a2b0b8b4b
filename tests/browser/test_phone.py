"""The web page on a phone, by taps alone."""

import pytest
from playwright.sync_api import expect

import braziers as bz
from tests.browser.axe import violations
from tests.browser.web_page import PHONE, Visitor
from tests.page.support import pyodide

TURN = ".intent, [data-hp], [data-slot], [data-card], [data-move=roll], [data-move=end]"
SCREENS = [(360, 664), (844, 390), (820, 1180), (1180, 820), (390, 664), (390, 750)]
FINGER = 40

COVERED = """parts => parts.filter((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((part) => part.textContent)"""
SMALLEST = (
    """parts => Math.min(...parts.flatMap((part) => [part.offsetWidth, part.offsetHeight]))"""
)


@pytest.fixture(params=["braziers", "wells"])
def phone(request, browser, tmp_path):
    pyodide()
    design = bz.load(request.param).with_house_rule("Boon", "Once per turn, you may heal 1.")
    theme = "dark" if request.param == "wells" else "light"
    with Visitor(browser, PHONE, color_scheme=theme, reduced_motion="reduce") as visitor:
        yield visitor.open(bz.share(design, tmp_path / "play.html"))


def hold(phone, control):
    box = control.bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen = phone.page.context.new_cdp_session(phone.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    phone(".explanation").wait_for()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_turn_fits_the_screen_and_a_finger_reads_all_that_a_hover_does(phone):
    page, tooltip = phone.page, phone.root.get_by_role("tooltip")
    assert phone(TURN).evaluate_all(COVERED) == []
    phone.choose("Turn off the guide")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert phone(TURN).evaluate_all(COVERED) == [], (width, height)
        assert phone(".header > button, .actions > *, [data-card]").evaluate_all(SMALLEST) >= FINGER
    expect(phone("kbd:visible, .way-in:visible")).to_have_count(0)

    phone('[data-move="end"]').tap(force=True)
    expect(phone(".why")).to_contain_text("roll", ignore_case=True)
    phone('.self [data-counter="Weak"]').tap()
    expect(phone(".why")).to_have_text("Weak")
    revision = phone.root.get_attribute("data-revision")
    hold(phone, phone('[data-use="Boon"]'))
    expect(tooltip).to_contain_text("Once per turn")
    phone.choose("Close")
    expect(phone.root).to_have_attribute("data-revision", revision)

    phone.choose("Odds grid")
    phone('[data-roll="2 jal"]').tap()
    expect(tooltip).to_contain_text("If you roll 2 and Jal")
    phone('[data-roll="2 jal"]').tap()
    expect(tooltip).to_have_count(0)
    phone.choose("Odds grid")

    end = phone('[data-move="end"]').bounding_box()
    phone.play(f"place {phone.shown()['hand'][0]} 1", "roll")
    assert phone('[data-move="end"]').bounding_box() == end
    phone(".forecast-text").tap()
    expect(tooltip).to_contain_text("If you end the turn")
    phone(".foe .who").tap()
    expect(tooltip).to_have_count(0)
    assert page.evaluate("scrollY") == 0

    phone.choose("Menu")
    assert violations(phone.root) == []
    phone.choose("Note")
    assert phone(".sheet").bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 750}
    expect(phone("textarea")).to_have_css("font-size", "16px")
    phone.choose("Close")

    phone.charts_drawn()
    phone('[data-chart="HP"] .plot').tap(position={"x": 80, "y": 30})
    expect(page.locator("#vg-tooltip-element.visible")).to_contain_text("Enemy")
