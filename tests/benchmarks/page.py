"""The web page against Pyodide alone and against the notebook: python -m tests.benchmarks.page

Each start is in a new Chromium, from disk, and the two kinds take turns. The bare page is the real
one, with its script replaced by one that unpacks and starts Pyodide as it is released. Ours counts
as playable at the first frame that shows a board, which Python has by then worked out. Clicks are
timed as `board.py` times them, on the same fights.
"""

import re
import statistics
import tempfile
import time
from pathlib import Path

import braziers as bz
from braziers.page.packing import packed
from braziers.page.runtime import runtime_files
from braziers.rulesets import RULESETS
from tests.benchmarks import board as notebook
from tests.browser.lab import Lab, chromium, server
from tests.browser.web_page import Visitor, WebPage

STARTS = 5
BARE = """<script type="module">
const get = fetch.bind(window);
const part = async (name, type = "text/javascript") => {
    const text = document.getElementById(`part-${name}`).textContent;
    const { body } = await get(`data:application/gzip;base64,${text}`);
    const headers = { "content-type": type };
    return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers });
};
const load = async (name) => import(URL.createObjectURL(await (await part(name)).blob()));
const [wasm, zip] = [part("wasm", "application/wasm"), part("library")];
window.fetch = (url) => (`${url}`.endsWith(".wasm") ? wasm : zip);
const [loader, module] = await Promise.all([load("loader"), load("module")]);
await loader.loadPyodide({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: module.default,
    lockFileContents: await (await part("lock")).json(),
});
console.log(`ready ${performance.now()}`);
</script>"""
PLAYABLE = """new MutationObserver((_, observer) => {
    if (!document.querySelector("#game [data-move]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => console.log(`ready ${performance.now()}`)));
}).observe(document, { childList: true, subtree: true });"""


def bare_page(page):
    library = packed(runtime_files()["python_stdlib.zip"])
    html = page.read_text("utf-8").partition('<script type="module">')[0]
    html = re.sub(r'(id="part-library">)[^<]*', lambda match: match[1] + library, html)
    html = re.sub(r'(id="part-(?:vega|setup)">)[^<]*', r"\1", html)
    page.with_name("bare.html").write_text(html + BARE, "utf-8")
    return page.with_name("bare.html")


def start(page):
    with chromium() as browser, Visitor(browser) as visitor:
        tab = visitor.context.new_page()
        tab.add_init_script(PLAYABLE)
        with tab.expect_console_message(lambda line: line.text.startswith("ready")) as said:
            tab.goto(page.as_uri())
        return float(said.value.text.split()[1]) / 1000


class Unwatched(notebook.Unwatched, WebPage):
    pass


def clicks(browser, page, design):
    with Visitor(browser) as visitor:
        board = Unwatched(visitor.open(page).page, touches=False)
        return notebook.timed_fights(board, design)


def main():
    runtime_files()
    with tempfile.TemporaryDirectory() as home:
        pages = {}
        for design in (*RULESETS, "braziers-expansion"):
            started = time.perf_counter()
            page = pages[design] = bz.share(design, Path(home) / f"{design}.html")
            made, bare = time.perf_counter() - started, bare_page(page)
            times = [(start(bare), start(page)) for _ in range(STARTS)]
            floor, ours = map(statistics.median, zip(*times, strict=True))
            print(
                f"{design}: {page.stat().st_size / 1e6:.1f} MB, made in {made:.1f} s; playable in "
                f"{ours:.2f} s, {ours / floor:.2f} times Pyodide's bare start ({floor:.2f} s)"
            )
        with chromium() as browser, server(Path(home)) as jupyter:
            lab = Lab(browser, jupyter)
            lab.visit()
            for design in RULESETS:
                theirs = statistics.median(notebook.clicks(lab, design))
                lab.clear()
                ours = statistics.median(clicks(browser, pages[design], design))
                print(
                    f"{design}: a click repaints in {ours:.0f} ms, {ours / theirs:.2f} times the "
                    f"notebook's {theirs:.0f} ms"
                )


if __name__ == "__main__":
    main()
