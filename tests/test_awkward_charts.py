"""No text in a chart, and no fault of the program that draws it, ends the kernel."""

import os
import subprocess
import sys
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote
from xml.etree import ElementTree

import altair as alt
import psutil
import pytest

import braziers as bz
from braziers.lab.questions.report.chart import section_chart
from braziers.render.svg import chart_svg
from tests.journal.journals import rewritten
from tests.sim.support import simulate

# The properties of Object.prototype, from the ECMAScript standard and its Annex B.
INHERITED = [
    "constructor",
    "hasOwnProperty",
    "isPrototypeOf",
    "propertyIsEnumerable",
    "toLocaleString",
    "toString",
    "valueOf",
    "__proto__",
    "__defineGetter__",
    "__defineSetter__",
    "__lookupGetter__",
    "__lookupSetter__",
]
NOT_XML = {"a\x0bb": "a b", "c\x00d": "c\ufffdd", "e\uffff": "e\ufffd", "\ufffef": "\ufffdf"}


def texts(svg):
    found = ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    return {"".join(each.itertext()).replace("\u200c", "") for each in found}


def picture_in(html):
    if "base64," in html:
        return b64decode(html.partition("base64,")[2].partition('"')[0]).decode()
    return unquote(html.partition("data:image/svg+xml,")[2].partition("'")[0])


def bars(labels):
    rows = alt.InlineData([{"card": label, "worth": 1} for label in labels])
    return alt.Chart(rows).mark_bar().encode(x="worth:Q", y="card:N", color="card:N")


def of_ours(labels):
    return section_chart("damage", table=[(label, 1.0, 0.5) for label in labels])


def recorded(chart):
    return texts(picture_in(bz.Journal().record(chart)._repr_html_()))


def drawing_processes():
    return [each for each in psutil.Process().children() if "vega_process" in str(each.cmdline())]


def test_a_name_that_every_javascript_object_has_is_a_label_like_any_other():
    assert texts(chart_svg(of_ours(INHERITED))) >= set(INHERITED)
    assert recorded(bars(INHERITED)) >= set(INHERITED)


def test_such_a_name_still_works_as_a_column_and_in_an_expression():
    rows = [{"constructor": "valueOf"}, {"constructor": "Gale"}]
    chart = (
        alt.Chart(alt.InlineData(rows))
        .transform_filter("toString(datum.constructor) == 'valueOf'")
        .mark_text()
        .encode(text="constructor:N")
    )
    assert recorded(chart) == {"valueOf"}


def test_a_character_that_xml_cannot_hold_is_replaced():
    assert texts(chart_svg(of_ours([*NOT_XML, "g\ud800"]))) >= {*NOT_XML.values(), "g\ufffd"}
    assert recorded(bars(NOT_XML)) >= set(NOT_XML.values())
    [rows] = bz.Journal()[0]._stored.held.spec["datasets"].values()
    assert [row["card"] for row in rows] == list(NOT_XML)


def test_a_strangers_entry_with_such_a_character_is_drawn():
    journal = bz.Journal()
    entry = journal.record(simulate("braziers"))
    rewritten(
        journal, entry, lambda data: data["result"]["panels"]["bands"][0].update(title="\x0cA")
    )
    assert "A" in texts(picture_in(bz.Journal()[0]._repr_html_()))


def test_the_sheets_picture_survives_such_a_character():
    sheets = bz.load("wells").with_new_card("Jab\uffff", "jal", damage=1).sheets()
    assert "Jab\ufffd" in "".join(
        ElementTree.fromstring(picture_in(sheets._repr_html_())).itertext()
    )


def test_altairs_own_export_gets_the_same_text(tmp_path):
    of_ours(["constructor", "e\uffff"]).properties(title="a\x0bb").save(tmp_path / "chart.svg")
    assert texts((tmp_path / "chart.svg").read_bytes()) >= {"constructor", "e\ufffd", "a b"}


def test_a_chart_that_crashes_vega_is_refused_and_the_next_is_drawn():
    """The character is made by an expression, so it is nowhere in the spec."""
    with pytest.raises(bz.JournalError, match="cannot be drawn"):
        bz.Journal().record(bars(["Gale"]).transform_calculate(card=r"'a\u000bb'"))
    assert "Gale" in recorded(bars(["Gale"]))


def test_a_drawing_process_that_was_killed_is_replaced():
    chart_svg(of_ours(["Gale"]))
    [process] = drawing_processes()
    process.kill()
    process.wait()
    assert "Gale" in texts(chart_svg(of_ours(["Gale"])))


def test_each_thread_gets_its_own_chart():
    names = [f"Card {number}" for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        pictures = list(pool.map(chart_svg, [of_ours([name]) for name in names]))
    assert [texts(each) & set(names) for each in pictures] == [{name} for name in names]


def test_an_interrupt_ends_a_drawing_and_the_next_chart_is_not_its_answer(monkeypatch):
    def interrupted(stop):
        if drawing_processes():
            raise KeyboardInterrupt

    chart_svg(of_ours(["Gale"]))
    endless = alt.Chart(alt.sequence(0, 10**6, as_="x")).mark_point().encode(x="x:Q")
    with monkeypatch.context() as patch:
        looks = iter([lambda stop: None])
        patch.setattr("braziers.background.check", lambda stop: next(looks, interrupted)(stop))
        with pytest.raises(KeyboardInterrupt):
            chart_svg(endless)
    assert "Jab" in texts(chart_svg(of_ours(["Jab"])))
    assert len(drawing_processes()) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces ulimit -v.")
def test_with_little_address_space_a_chart_says_why_it_is_missing():
    program = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (6 * 10**9, 6 * 10**9))
from braziers.lab.questions.report.chart import section_chart
chart = section_chart("damage", table=[("Gale", 1.0, 0.5)])
print(chart._repr_mimebundle_()["text/html"])
try:
    chart.save("chart.png")
except ValueError as fault:
    print(fault)
"""
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    lines = ElementTree.fromstring(picture_in(printed)).itertext()
    assert "ulimit -v" in " ".join(lines)
    assert "ulimit -v" in printed.splitlines()[-1]


def test_a_chart_shows_as_a_picture_however_it_is_modified():
    chart = simulate("braziers").chart()
    assert isinstance(chart, alt.ConcatChart)
    changed = chart.properties(title="My title").configure_axis(grid=False)
    own = bz.Journal().record(bars(["Gale"])).chart().mark_point()
    for each, word in [(chart, "Fight length"), (changed, "My title"), (own, "Gale")]:
        shown = each._repr_mimebundle_()["text/html"]
        assert "<script" not in shown
        assert word in texts(picture_in(shown))


def test_a_renderer_that_the_user_chose_is_used():
    with alt.renderers.enable("json"):
        assert "application/json" in of_ours(["Gale"])._repr_mimebundle_()[0]


@pytest.mark.parametrize(
    "compose",
    [
        lambda chart: chart | chart,
        lambda chart: chart & chart,
        lambda chart: alt.concat(chart, chart),
        lambda chart: chart.facet("worth:N"),
        lambda chart: chart.encode(x=alt.X(alt.repeat(), type="quantitative")).repeat(["worth"]),
    ],
)
def test_a_recorded_chart_of_any_kind_shows_as_a_picture(compose):
    chart = compose(bars(["Gale"]))
    read = bz.Journal().record(chart).chart()
    assert isinstance(read, type(chart))
    assert "Gale" in texts(picture_in(read._repr_mimebundle_()["text/html"]))
