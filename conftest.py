"""nbval checks a result by its text. A chart's markup depends on the machine's fonts."""

import gc
import os
import sys
from pathlib import Path

# Kernels check no index of their own. Here they check all, in every process that a test starts.
os.environ["NUMBA_BOUNDSCHECK"] = "1"
# The learner's trainings are shared by those processes, and kept out of the user's own cache.
os.environ["XDG_CACHE_HOME"] = str(Path(__file__).with_name(".pytest_cache") / "user")
# Slow imports that nothing here needs. `tests.install` runs with the real ones.
UNUSED = str(Path(__file__).with_name("tests") / "unused")
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [UNUSED, os.environ.get("PYTHONPATH")]))
sys.path.insert(0, UNUSED)
# With numba, polars and Altair loaded, each collection of garbage walks millions of objects.
gc.set_threshold(50_000, 20, 20)


def pytest_collectstart(collector):
    if collector.path.suffix == ".ipynb":
        collector.skip_compare += ("text/html",)
