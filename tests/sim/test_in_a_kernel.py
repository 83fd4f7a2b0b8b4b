"""A run in a real Jupyter kernel."""

import os
from pathlib import Path

import pytest
from jupyter_client.manager import start_new_kernel

import braziers as bz
from tests.sim.support import simulate
from tests.support import SHORT_TRAININGS


@pytest.fixture
def kernel():
    environment = os.environ | {"PYTHONPATH": str(Path(bz.__file__).parents[1])}
    manager, client = start_new_kernel(env=environment)
    yield manager, client
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_a_long_run_shows_a_bar_and_interrupt_leaves_the_kernel_intact(kernel):
    expected = repr(simulate("braziers"))
    manager, client = kernel
    shown = []

    def hear(message):
        shown.append(message["content"].get("data", {}))
        if "of 1,000,000,000 fights" in shown[-1].get("text/plain", ""):
            manager.interrupt_kernel()

    client.execute_interactive(SHORT_TRAININGS, timeout=60)
    cell = "import braziers as bz; bz.simulate('braziers', fights=10**9, table=False)"
    reply = client.execute_interactive(cell, output_hook=hear, timeout=60, stop_on_error=False)
    assert reply["content"]["ename"] == "KeyboardInterrupt"
    assert [data for data in shown if data][-1]["text/html"].startswith("<progress")
    shown.clear()
    cell = "bz.simulate('braziers', fights=200, seed=1)"
    client.execute_interactive(cell, output_hook=hear, timeout=60)
    (drawn,) = [data for data in shown if "text/html" in data]
    assert (drawn["text/plain"], "<svg" in drawn["text/html"]) == (expected, True)


def test_an_error_shows_the_users_own_lines_and_none_of_ours(kernel):
    _, client = kernel
    misspelt = "bz.load('wells').replace(poor=2)"
    bot = ["def bot(view, moves):", "    return 1 / 0", "bz.simulate('wells', bot=bot)"]
    options = {"output_hook": lambda _: None, "timeout": 120, "stop_on_error": False}
    cells = [f"import braziers as bz\n{misspelt}", "\n".join(bot)]
    replies = [client.execute_interactive(cell, **options)["content"] for cell in cells]
    for reply, own in zip(replies, [[misspelt], [bot[2], "return 1 / 0"]], strict=True):
        *frames, message = reply["traceback"]
        assert [frame.splitlines()[1].strip() for frame in frames] == own
        assert message == f"{reply['ename']}: {reply['evalue']}"
