"""Click to repainted board and charts, in real JupyterLab: python -m tests.benchmarks.board

The clock runs in the page, from the click to the first frame after the board and all three charts
show the move. An empty request to the same kernel, timed in the same run, is the floor. The tuner
is timed the same way, from a slider's move to its first estimate drawn.

With --plain, the server uses Jupyter's own connection to the kernel, as it does on Binder.
"""

import random
import statistics
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

from playwright.sync_api import expect

import braziers as bz
from braziers.rulesets import RULESETS
from tests.browser.board import BoardPage
from tests.browser.keyboard import retype
from tests.browser.lab import PATIENCE_MS, Lab, chromium, server

FIGHTS = 3
PLAIN = (
    "--ServerApp.kernel_websocket_connection_class="
    "jupyter_server.services.kernels.connection.channels.ZMQChannelsWebsocketConnection"
)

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

SLIDER_STOPWATCH = """root => {
    window.laps = [];
    let moved, next;
    root.addEventListener("input", (event) => {
        [moved, next] = [event.timeStamp, +root.querySelector(".figures").dataset.revision + 1];
    }, true);
    new MutationObserver(() => {
        if (root.querySelectorAll(`.plot[data-revision="${next}"]`).length < 4 || !moved) return;
        const start = moved;
        moved = 0;
        requestAnimationFrame(() => setTimeout(() => laps.push(performance.now() - start)));
    }).observe(root, { subtree: true, attributeFilter: ["data-revision"] });
}"""

ROUND_TRIP = """(async () => {
    const start = performance.now();
    await notebook.sessionContext.session.kernel.requestExecute({code: "", silent: true}).done;
    return performance.now() - start;
})()"""


class Unwatched(BoardPage):
    def changes(self, act):
        """Playwright waits by polling inside the page, which would itself hold up the move."""
        super().changes(lambda: (act(), time.sleep(0.35)))


def clicks(lab, ruleset):
    board = Unwatched.of(lab, f"play({ruleset!r})")
    expect(board(".band-switch")).to_contain_text("middle 80%", timeout=PATIENCE_MS)
    times = []
    board.root.evaluate(STOPWATCH)
    for seed in range(FIGHTS):
        board.type_seed(str(seed))
        board.click("New fight")
        game, chance = bz.Game(ruleset, seed=seed), random.Random(seed)
        while game.outcome is None:
            game.play(chance.choice(game.legal_moves()))
            lab.page.evaluate("laps.length = 0")
            board.play(game.moves[-1])
            lab.page.wait_for_function("laps.length")
            times += lab.page.evaluate("laps")
    return times


def drags(lab, ruleset):
    lab.notebook(f"from braziers_widgets import tuner\ntuner({ruleset!r})")
    lab.run_all()
    tuner = lab.page.locator(".bz.tuner")
    settled = tuner.locator('.figures:not(.stale)[data-fights="100000"]')
    retype(tuner.get_by_label("player_hp", exact=True), "29\n")
    lab.page.keyboard.press("Shift+Tab")  # Back to the slider.
    tuner.evaluate(SLIDER_STOPWATCH)
    for done in range(16):
        settled.wait_for()
        lab.page.keyboard.press("ArrowRight")
        time.sleep(0.35)
        lab.page.wait_for_function(f"laps.length > {done}")
    return lab.page.evaluate("laps")[1:]


def main():
    command = [sys.executable, "-m", "braziers", "lab", *([PLAIN] if "--plain" in sys.argv else [])]
    with (
        tempfile.TemporaryDirectory() as home,
        chromium() as browser,
        server(Path(home), command) as jupyter,
    ):
        lab = Lab(browser, jupyter)
        lab.visit()
        for act, ruleset in product((clicks, drags), RULESETS):
            times = act(lab, ruleset)
            floor = statistics.median(lab.on_notebook(ROUND_TRIP) for _ in range(30))
            median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
            print(
                f"{ruleset}: {len(times)} {act.__name__}, median {median:.0f} ms, 90th percentile "
                f"{slow:.0f} ms; {median / floor:.1f} times an empty request ({floor:.0f} ms)"
            )
        lab.clear()


if __name__ == "__main__":
    main()
