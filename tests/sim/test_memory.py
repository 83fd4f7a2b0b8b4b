"""A per-fight table that cannot fit is refused before any fight is played."""

import re
from types import SimpleNamespace

import pytest

import braziers as bz
from braziers import memory
from tests.sim.support import simulate

GB = 10**9


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    """One of 64 GB with no limits, in which this process uses 0.3 GB."""
    monkeypatch.delenv("MEM_LIMIT", raising=False)
    monkeypatch.setattr(memory, "CGROUPS", tmp_path / "cgroups")
    monkeypatch.setattr(memory, "OWN_CGROUPS", tmp_path / "own")
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=64 * GB))
    used = SimpleNamespace(rss=3 * GB // 10, vms=GB)
    monkeypatch.setattr("psutil.Process.memory_info", lambda process: used)


def write(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"{text}\n")


@pytest.mark.parametrize("asked", [{"fights": 20_000_000}, {"precision": 0.00025}])
def test_binders_two_gigabytes_refuse_a_large_table_at_once(monkeypatch, asked):
    monkeypatch.setenv("MEM_LIMIT", "2147483648")
    monkeypatch.delattr("braziers.sim.run.load_kernels")
    with pytest.raises(bz.BraziersError, match=r"GB.*table=False") as refusal:
        bz.simulate("braziers", bot="random", **asked)
    offered = int(re.search(r"at most ([\d,]+)", str(refusal.value))[1].replace(",", ""))
    assert 1_000_000 < offered < 2 * GB / 214  # A row was measured at 214 bytes.


def test_an_ordinary_run_is_never_refused(monkeypatch):
    monkeypatch.setenv("MEM_LIMIT", "1000")
    assert len(simulate("braziers", 10_000, bot="random").table) == 10_000


@pytest.mark.parametrize(
    "texts",
    [
        {
            "own": "0::/user/kernel",
            "cgroups/user/kernel/memory.max": "max",
            "cgroups/user/memory.max": 3 * GB,
            "cgroups/user/memory.stat": f"anon {GB}\nfile {2 * GB}",
        },
        {
            "own": "5:cpu,cpuacct:/\n4:memory:/seen/only/from/the/host\n0::/",
            "cgroups/memory/memory.limit_in_bytes": 3 * GB,
            "cgroups/memory/memory.stat": f"cache {2 * GB}\nrss 5\ntotal_rss {GB}",
        },
    ],
    ids=["version 2", "version 1"],
)
def test_a_cgroup_counts_other_processes_but_not_cached_files(tmp_path, texts):
    write(tmp_path, texts)
    assert memory.spare_bytes() == 2 * GB - memory.RESERVE


@pytest.mark.parametrize("stated", ["", "0", "plenty"])
def test_with_no_limit_the_machines_memory_counts(monkeypatch, stated):
    monkeypatch.setenv("MEM_LIMIT", stated)
    assert memory.spare_bytes() == 63_700_000_000 - memory.RESERVE


def test_a_limit_on_address_space_counts(monkeypatch):
    pytest.importorskip("resource")
    monkeypatch.setattr("resource.getrlimit", lambda kind: (6 * GB, 6 * GB))
    assert 0 < memory.spare_bytes() < 5 * GB
