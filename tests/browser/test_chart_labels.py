"""Charts are laid out in one font and shown in whichever the reader has. DejaVu Sans is wide."""

import re
from unittest.mock import patch
from urllib.parse import unquote

import pytest

import braziers as bz
from tests.journal.journals import STORED
from tests.lab.support import QUIET

FAULTS = """() => [...document.querySelectorAll("svg")].flatMap((svg) => {
    const frame = svg.getBoundingClientRect();
    const texts = [...svg.querySelectorAll("text")]
        .filter((text) => text.textContent && text.getAttribute("opacity") !== "0")
        .map((text) => ({
            words: text.textContent,
            box: text.getBoundingClientRect(),
            slants: /rotate\\((?!-?90)/.test(text.getAttribute("transform")),
        }));
    const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
    const meet = (a, b) => shared(a, b, "left", "right") > 0 && shared(a, b, "top", "bottom") > 4;
    return texts.flatMap(({words, box, slants}, at) => [
        ...(box.left < frame.left || box.right > frame.right ? [`cut: ${words}`] : []),
        ...(words.endsWith("…") ? [`shortened: ${words}`] : []),
        ...texts
            .slice(0, slants ? 0 : at)
            .filter((other) => !other.slants && meet(box, other.box))
            .map((other) => `${other.words} runs into ${words}`),
    ]);
})"""


@pytest.fixture(scope="module")
def pages():
    """The learner plays dozens of designs here, and how well does not matter."""
    with patch("braziers.sim.training.FIGHTS", 20):
        return every_chart()


def every_chart():
    """Every kind of chart, as a cell shows it and as a saved page does."""
    few = {"fights": 300, **QUIET}
    reports = [bz.report(name, expert_fights=0, **few) for name in ("braziers", "wells")]
    comparison = bz.compare("braziers", "wells", **few)
    results = [
        reports[0],
        reports[1].run,
        bz.compare("braziers", "wells", bot_b="random", **few),
        comparison.panel["casual"].b,
        comparison,
        bz.skill_curve("braziers", skills=[0, 0.5, 1], **few),
        bz.sweep("wells", pour=[2, 3, 4], **few),
        bz.sweep("wells", number_die=[[1, 2, 3, 4], [1, 2, 3, 4, "blank"]], **few),
        bz.sweep("braziers", enemy_hp=range(40, 110, 5), base_energy=[1, 2], **few),
        bz.tune("braziers", "enemy_hp", win_rate=0.1, between=(60, 70), **few),
        *bz.Journal(STORED),
    ]
    cells = [re.search("<svg.*</svg>", unquote(each._repr_html_()))[0] for each in results]
    return [*cells, *(report.to_html() for report in reports)]


@pytest.mark.parametrize("font", ["DejaVu Sans", "Noto Sans"])
def test_no_label_is_cut_or_runs_into_another(browser, pages, font):
    faults = []
    with browser.new_page() as page:
        for html in pages:
            page.set_content(f"{html}<style>text {{ font-family: '{font}' !important }}</style>")
            faults += page.evaluate(FAULTS)
    assert faults == []
