import os

import pytest

from braziers.sim.options import cores


@pytest.mark.parametrize(
    ("limit", "threads"),
    [("1.0", 1), ("0.5", 1), ("2", 2), ("2.9", 2), ("500", 64), ("", 64), ("inf", 64)],
)
def test_threads_keep_within_the_cpu_limit_that_binder_sets(monkeypatch, limit, threads):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setenv("CPU_LIMIT", limit)
    assert cores() == threads
