"""Click to repainted board and charts, in real JupyterLab: python -m tests.benchmarks.board

The clock runs in the page, from the click to the first frame after the board and all three charts
show the move. An empty request to the same kernel, timed in the same run, is the floor.
"""

import random
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect

import braziers as bz
from braziers.rulesets import RULESETS
from tests.browser.board import BoardPage
from tests.browser.lab import PATIENCE_MS, Lab, chromium, server

FIGHTS = 3

STOPWATCH = """root => {
    window.laps = [];
    let clicked;
    root.addEventListener("click", (event) => (clicked = event.timeStamp), true);
    new MutationObserver(() => {
        const drawn = root.querySelectorAll(`.plot[data-revision="${root.dataset.revision}"]`);
        if (drawn.length < 3 || !clicked) return;
        const start = clicked;
        clicked = 0;
        requestAnimationFrame(() => setTimeout(() => laps.push(performance.now() - start)));
    }).observe(root, { subtree: true, attributeFilter: ["data-revision"] });
}"""

ROUND_TRIP = """(async () => {
    const start = performance.now();
    await notebook.sessionContext.session.kernel.requestExecute({code: "", silent: true}).done;
    return performance.now() - start;
})()"""


def clicks(lab, ruleset):
    board = BoardPage.of(lab, f"play({ruleset!r})")
    expect(board(".band-switch")).to_contain_text("middle 80%", timeout=PATIENCE_MS)
    times = []
    board.root.evaluate(STOPWATCH)
    for seed in range(FIGHTS):
        board.root.get_by_label("Seed").fill(str(seed))
        board.click("New fight")
        game, chance = bz.Game(ruleset, seed=seed), random.Random(seed)
        while game.outcome is None:
            game.play(chance.choice(game.legal_moves()))
            time.sleep(0.25)
            lab.page.evaluate("laps.length = 0")
            board.play(game.moves[-1])
            lab.page.wait_for_function("laps.length")
            times += lab.page.evaluate("laps")
    return times


def main():
    with (
        tempfile.TemporaryDirectory() as home,
        chromium() as browser,
        server(Path(home)) as jupyter,
    ):
        lab = Lab(browser, jupyter)
        lab.visit()
        for ruleset in RULESETS:
            times = clicks(lab, ruleset)
            floor = statistics.median(lab.on_notebook(ROUND_TRIP) for _ in range(30))
            median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
            print(
                f"{ruleset}: {len(times)} clicks, median {median:.0f} ms, 90th percentile "
                f"{slow:.0f} ms; {median / floor:.1f} times an empty request ({floor:.0f} ms)"
            )
            lab.clear()


if __name__ == "__main__":
    main()
