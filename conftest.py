"""nbval checks a result by its text. A chart's markup depends on the machine's fonts."""

import os

# Kernels check no index of their own. Here they check all, in every process that a test starts.
os.environ["NUMBA_BOUNDSCHECK"] = "1"


def pytest_collectstart(collector):
    if collector.path.suffix == ".ipynb":
        collector.skip_compare += ("text/html",)
