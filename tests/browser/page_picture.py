"""The manual's picture of the web page on a phone: two fights, in the two themes."""

import base64
import tempfile
from pathlib import Path

import braziers as bz
from braziers.advice import choose
from tests.browser.web_page import PHONE, Visitor

FRAME = "border:1px solid #8888;border-radius:18px;width:390px"
TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 800}, "device_scale_factor": 2}
SEED = 7


def choosing_a_place(tab):
    tab.activate(tab("[data-card]").first)


def in_mid_fight(tab):
    tab.choose("Turn off the guide")
    game = bz.Game("wells", seed=SEED)
    while game.state.turn < 3 or game.moves[-1] != "roll":
        game.play(choose(game, bz.Bot("learner", budget=0)))
    for move in game.moves:
        tab.page.wait_for_timeout(500)  # Two quick taps on one button count as one.
        tab.play(move)


def screen(browser, design, theme, pose):
    with (
        tempfile.TemporaryDirectory() as folder,
        Visitor(browser, TALL_PHONE, color_scheme=theme, reduced_motion="reduce") as visitor,
    ):
        tab = visitor.open(bz.share(design, Path(folder)))
        tab.choose("Menu")
        tab.type_seed(str(SEED))
        tab.click("New fight")
        pose(tab)
        tab.page.wait_for_timeout(500)
        return base64.b64encode(tab.page.screenshot()).decode()


def page_picture(browser, path):
    screens = [
        screen(browser, "braziers", "light", choosing_a_place),
        screen(browser, "wells", "dark", in_mid_fight),
    ]
    page = browser.new_page(device_scale_factor=2)
    images = "".join(f'<img style="{FRAME}" src="data:image/png;base64,{s}">' for s in screens)
    page.set_content(f'<div style="display:inline-flex;gap:24px">{images}</div>')
    page.locator("div").screenshot(path=path, omit_background=True)
    page.close()
