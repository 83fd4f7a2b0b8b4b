"""Click to repainted board and charts, in real JupyterLab: python -m tests.benchmarks.board

The clock runs in the page, from the click to the first frame after the board and all three charts
show the move. An empty request to the same kernel, timed in the same run, is the floor. The tuner
is timed the same way, from a slider's move to its first estimate drawn. That is the learner's
rough figure, and its aim is 300 ms. The expansions stand for designs with text.

With --plain, the server uses Jupyter's own connection to the kernel, as it does on Binder.
With --tuner, only the tuner is timed. No training is kept from an earlier run.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect

import braziers as bz
from braziers.rulesets import RULESETS
from tests.browser.board import BoardPage
from tests.browser.lab import PATIENCE_MS, Lab, chromium, server
from tests.browser.tuner import TunerPage

FIGHTS = 3
PAUSE = 1.5
"""Seconds between two moves of a slider."""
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

        def act_and_wait():
            act()
            time.sleep(0.35)

        super().changes(act_and_wait)


def clicks(lab, ruleset):
    board = Unwatched.of(lab, f"play({ruleset!r})")
    expect(board(".band-switch")).to_contain_text("middle 80%", timeout=PATIENCE_MS)
    return timed_fights(board, ruleset)


def timed_fights(board, ruleset):
    times, page = [], board.page
    board.root.evaluate(STOPWATCH)
    for seed in range(FIGHTS):
        board.type_seed(str(seed))
        board.click("New fight")
        game, chance = bz.Game(ruleset, seed=seed), random.Random(seed)
        while game.outcome is None:
            game.play(chance.choice(game.legal_moves()))
            page.evaluate("laps.length = 0")
            board.play(game.moves[-1])
            page.wait_for_function("laps.length")
            times += page.evaluate("laps")
    return times


def drags(lab, design):
    """Each move after the first comes while the learner trains on the last, as a designer's do."""
    lab.notebook(f"from braziers_widgets import tuner\ntuner({design!r})")
    lab.run_all()
    tuner = TunerPage(lab)
    tuner.exact()
    tuner.type("player_hp", "29\n")
    lab.page.keyboard.press("Shift+Tab")  # Back to the slider.
    tuner.estimated()
    tuner.root.evaluate(SLIDER_STOPWATCH)
    for done in range(16):
        lab.page.keyboard.press("ArrowRight")
        time.sleep(PAUSE)
        lab.page.wait_for_function(f"laps.length > {done}")
    lab.python("import ipywidgets; ipywidgets.Widget.close_all()")  # It is still training.
    return lab.page.evaluate("laps")[1:]


def main():
    command = [sys.executable, "-m", "braziers", "lab"]
    if "--plain" in sys.argv:
        command.append(PLAIN)
    trials = [(clicks, name) for name in RULESETS if "--tuner" not in sys.argv]
    trials += [(drags, design) for name in RULESETS for design in (name, f"{name}-expansion")]
    with (
        tempfile.TemporaryDirectory() as home,
        chromium() as browser,
        server(Path(home), command, os.environ | {"XDG_CACHE_HOME": home}) as jupyter,
    ):
        lab = Lab(browser, jupyter)
        lab.visit()
        for act, design in trials:
            times = act(lab, design)
            floor = statistics.median(lab.on_notebook(ROUND_TRIP) for _ in range(30))
            median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
            print(
                f"{design}: {len(times)} {act.__name__}, median {median:.0f} ms, 90th percentile "
                f"{slow:.0f} ms; {median / floor:.1f} times an empty request ({floor:.0f} ms)"
            )
        lab.clear()


if __name__ == "__main__":
    main()
