"""How a large journal opens and searches, in Python and in the widget's kernel.

python -m tests.benchmarks.journal

The entries are the stored ones of every kind, each with its own words and a design of its own.
Each figure comes from a new process that has imported the package and has read no entry.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import braziers as bz
from tests.journal.journals import fill

TYPED = "recoil 77"
TARGETS = {(1_000, "open ms"): 1_000, (1_000, "slowest key ms"): 100, (10_000, "peak MB"): 300}


def milliseconds(work, *arguments):
    started = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - started)


def measure(way, folder):
    journal = bz.Journal(folder)
    if way == "Python":
        opening, search = milliseconds(list, journal), journal.search
    else:
        from braziers_widgets import journal as widget
        from tests.widgets.page import ask

        views = []
        opening = milliseconds(lambda: views.append(widget(journal)))

        def search(text):
            views[0].send = json.dumps
            views[0]._receive({"command": "search", "arguments": {"text": text, "tags": []}}, [])

    key = max(milliseconds(search, TYPED[:end]) for end in range(1, len(TYPED) + 1))
    if way == "widget":
        assert ask(views[0], "search", text=TYPED, tags=[])
        ask(views[0], "read", id=journal[0].id)  # The page shows the first entry, with its chart.
    assert not journal.damaged
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6
    print(json.dumps({"open ms": opening, "slowest key ms": key, "peak MB": megabytes}))


def main():
    print("Times are processor times. Memory is that of the whole process.")
    for count in (1_000, 10_000):
        with tempfile.TemporaryDirectory() as folder:
            fill(Path(folder), count)
            for way in ("Python", "widget"):
                command = [sys.executable, "-m", __spec__.name, way, folder]
                for name, figure in json.loads(
                    subprocess.check_output(command).splitlines()[-1]
                ).items():
                    target = TARGETS.get((count, name))
                    verdict = target and f"{'within' if figure <= target else 'OVER'} {target:,}"
                    print(f"{count:6,} entries  {way:8}{name:16}{figure:7,.0f}  {verdict or ''}")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(*sys.argv[1:])
    else:
        main()
