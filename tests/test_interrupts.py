"""An Interrupt shows the user's own lines, wherever in the package it lands."""

import subprocess
import sys

import pytest
from jupyter_client.manager import start_new_kernel

# Ctrl-C, pressed as soon as the named function is entered.
PRESS = """
import signal, sys
import braziers as bz

def press_in(module, function):
    def watch(frame, event, argument):
        if (frame.f_globals.get("__name__"), frame.f_code.co_name) == (module, function):
            sys.setprofile(None)
            signal.raise_signal(signal.SIGINT)

    sys.setprofile(watch)
"""


@pytest.fixture(scope="module")
def run_cell():
    manager, client = start_new_kernel()

    def run(cell):
        options = {"output_hook": lambda _: None, "timeout": 120, "stop_on_error": False}
        return client.execute_interactive(cell, **options)["content"]

    run(PRESS)
    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def lines_shown(reply):
    """Without those of the stand-in for the key."""
    *frames, last = reply["traceback"]
    return [each.splitlines()[1].strip() for each in frames if "in watch" not in each], last


@pytest.mark.parametrize(
    ("place", "call"),
    [
        (("tomllib._parser", "loads"), "bz.load('wells')"),
        (("braziers.background", "check"), "bz.simulate('wells', bot='random', fights=9)"),
    ],
)
def test_a_cell_shows_only_its_own_line(run_cell, place, call):
    reply = run_cell(f"press_in{place}\n{call}")
    assert reply["ename"] == "KeyboardInterrupt"
    assert lines_shown(reply) == ([call], "KeyboardInterrupt")


def test_so_does_a_cell_that_is_drawing_its_value(run_cell):
    reply = run_cell("press_in('jinja2.environment', 'render')\nbz.load('wells')")
    assert lines_shown(reply) == (["bz.load('wells')"], "KeyboardInterrupt")


def test_a_users_bot_keeps_its_line(run_cell):
    bot = ["def bot(view, moves):", "    raise KeyboardInterrupt", "bz.simulate('wells', bot=bot)"]
    assert lines_shown(run_cell("\n".join(bot)))[0] == [bot[2], "raise KeyboardInterrupt"]


def test_an_interrupt_outside_the_package_is_shown_as_ipython_shows_it(run_cell):
    reply = run_cell("import json\npress_in('json.decoder', 'decode')\njson.loads('1')")
    assert "decoder.py" in "".join(reply["traceback"])


def test_a_script_shows_only_its_own_line(tmp_path):
    script = tmp_path / "study.py"
    script.write_text(f"{PRESS}\npress_in('tomllib._parser', 'loads')\nbz.load('wells')\n")
    ended = subprocess.run([sys.executable, script], capture_output=True, text=True)
    files = {line.split('"')[1] for line in ended.stderr.splitlines() if "File " in line}
    assert files == {str(script)}
    assert ended.stderr.endswith("KeyboardInterrupt\n")
    assert ended.returncode != 0
