"""Each notebook's time and peak memory on one core: python -m tests.benchmarks.notebooks

Run it twice: the first run may compile. Linux only.
"""

import os
import tempfile
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

PEAK = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)"


def main():
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for path in sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb")):
        book = nbformat.read(path, as_version=4)
        book.cells.append(nbformat.v4.new_code_cell(PEAK))
        started = time.perf_counter()
        with tempfile.TemporaryDirectory() as folder:
            NotebookClient(book, resources={"metadata": {"path": folder}}).execute()
        peak = int(book.cells[-1].outputs[0].text)
        print(f"{path.name}: {time.perf_counter() - started:.0f} s, {peak} MB", flush=True)


if __name__ == "__main__":
    main()
