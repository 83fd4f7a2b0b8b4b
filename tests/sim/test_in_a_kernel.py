"""A run in a real Jupyter kernel."""

import os
from pathlib import Path

from jupyter_client.manager import start_new_kernel

import braziers as bz
from tests.sim.support import simulate


def test_a_long_run_shows_a_bar_and_interrupt_leaves_the_kernel_intact():
    expected = repr(simulate("braziers"))
    environment = os.environ | {"PYTHONPATH": str(Path(bz.__file__).parents[1])}
    manager, client = start_new_kernel(env=environment)
    shown = []

    def hear(message):
        shown.append(message["content"].get("data", {}))
        if message["msg_type"] == "display_data" and "fights/s" in shown[-1]["text/plain"]:
            manager.interrupt_kernel()

    try:
        cell = "import braziers as bz; bz.simulate('braziers', fights=10**9, table=False)"
        reply = client.execute_interactive(cell, output_hook=hear, timeout=60, stop_on_error=False)
        assert reply["content"]["ename"] == "KeyboardInterrupt"
        cell = "bz.simulate('braziers', fights=200, seed=1)"
        client.execute_interactive(cell, output_hook=hear, timeout=60)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    (drawn,) = [data for data in shown if "text/html" in data]
    assert (drawn["text/plain"], "<svg" in drawn["text/html"]) == (expected, True)
