"""Each notebook's time and peak memory on one core, from an empty cache of trainings.

python -m tests.benchmarks.notebooks [NUMBER...]

Run `python -m braziers.sim.warm_up` first, or the times include compiling. Linux only.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

USAGE = """
import psutil, resource
kernel = psutil.Process()
processes = [kernel, *kernel.children(recursive=True)]  # Charts are drawn in a child.
print(sum(each.cpu_times().user + each.cpu_times().system for each in processes))
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
"""


def measure(path):
    """The seconds of waiting, the seconds of processor time, and the kernel's peak in MB."""
    book = nbformat.read(path, as_version=4)
    book.cells.append(nbformat.v4.new_code_cell(USAGE))
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        client = NotebookClient(book, coalesce_streams=True)
        client.execute(cwd=folder, env=os.environ | {"XDG_CACHE_HOME": folder})
        waited = time.perf_counter() - started
    processor, peak = map(float, book.cells[-1].outputs[0].text.split())
    return waited, processor, peak


def main():
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    total = 0
    for path in sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb")):
        if path.name.startswith(tuple(sys.argv[1:]) or ""):
            waited, processor, peak = measure(path)
            total += processor
            figures = f"{waited:.0f} s, {processor:.0f} s of processor time, {peak:.0f} MB"
            print(f"{path.name}: {figures}", flush=True)
    print(f"In all: {total:.0f} s of processor time")


if __name__ == "__main__":
    main()
