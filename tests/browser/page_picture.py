"""The manual's picture of the web page on a phone: two fights, in the two themes."""

import base64
import tempfile
from pathlib import Path

import braziers as bz
from tests.browser.web_page import PHONE, Visitor

FRAME = "border:1px solid #8888;border-radius:18px;width:390px"


def screen(browser, design, theme, moves):
    with (
        tempfile.TemporaryDirectory() as folder,
        Visitor(browser, PHONE, color_scheme=theme, reduced_motion="reduce") as visitor,
    ):
        tab = visitor.open(bz.share(design, Path(folder)))
        tab.activate(tab("[data-card]").first)
        for move in moves:
            tab.activate(tab(move))
        tab.page.wait_for_timeout(500)
        return base64.b64encode(tab.page.screenshot()).decode()


def page_picture(browser, path):
    screens = [
        screen(browser, "braziers", "light", []),
        screen(browser, "wells", "dark", ['[data-slot="2"]', '[data-move="roll"]']),
    ]
    page = browser.new_page()
    images = "".join(f'<img style="{FRAME}" src="data:image/png;base64,{s}">' for s in screens)
    page.set_content(f'<div style="display:inline-flex;gap:24px">{images}</div>')
    page.locator("div").screenshot(path=path, omit_background=True)
    page.close()
