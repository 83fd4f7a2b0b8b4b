"""How much more memory this process may take, and whether a per-fight table fits in it."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from braziers.errors import BraziersError

CELL_BYTES, ROW_BYTES = 8, 16
"""A cell takes up to 4 bytes as the run keeps it, and 4 in `run.table`, which adds to each row."""
SCRIPT_BYTES = 800
"""For the moves of a Python bot's fight, which are kept beside its row."""
SMALL_TABLE_BYTES = 50_000_000
"""A table up to this size is part of the reserve, and is never refused."""

RESERVE = 400_000_000
"""Bytes left for what may load later: numba, polars, Altair and the drawing process."""
ADDRESS_RESERVE = 1_500_000_000
"""The address space that those libraries and their threads map."""

CGROUPS, OWN_CGROUPS = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")
CGROUP_FILES = {"": ("memory.max", "anon"), "memory": ("memory.limit_in_bytes", "total_rss")}
"""By controller, for versions 2 and 1: the limit's file, and the key of the memory in use.

Cached files count toward a limit too, but the system drops them to make room.
"""


def spare_in_cgroups() -> Iterator[int]:
    """Bytes free in each of this process's cgroups that has a limit. Other kernels may share it."""
    try:
        lines = OWN_CGROUPS.read_text(encoding="utf-8").splitlines()
    except OSError:
        return
    for _, controller, name in (line.split(":", 2) for line in lines):
        if controller not in CGROUP_FILES:
            continue
        limit_file, in_use = CGROUP_FILES[controller]
        own = Path(name.lstrip("/"))
        for group in (own, *own.parents):
            folder = CGROUPS / controller / group
            with suppress(OSError, ValueError, KeyError):  # It is hidden, or its limit is "max".
                limit = int((folder / limit_file).read_bytes())
                rows = (folder / "memory.stat").read_text(encoding="utf-8").splitlines()
                yield limit - int(dict(map(str.split, rows))[in_use])


def spare_bytes() -> int:
    """Under the tightest limit: the machine's, a cgroup's, MEM_LIMIT or `ulimit -v`."""
    used = psutil.Process().memory_info()
    spares = [psutil.virtual_memory().total - used.rss, *spare_in_cgroups()]
    stated = os.environ.get("MEM_LIMIT", "")  # By Binder and JupyterHub, in bytes.
    if stated.isdecimal() and int(stated):
        spares.append(int(stated) - used.rss)
    if sys.platform == "linux":
        import resource

        limit, _ = resource.getrlimit(resource.RLIMIT_AS)
        if limit != resource.RLIM_INFINITY:
            spares.append(limit - used.vms - ADDRESS_RESERVE)
    return max(0, int(min(spares)) - RESERVE)


def check_table_fits(fights: int, runs: int, columns: int, has_scripts: bool) -> None:
    row = ROW_BYTES + CELL_BYTES * columns + (SCRIPT_BYTES if has_scripts else 0)
    needed = runs * fights * row
    if needed <= SMALL_TABLE_BYTES:
        return
    spare = spare_bytes()
    if needed <= spare:
        return
    most = max(spare, SMALL_TABLE_BYTES) // (runs * row)
    leading_place = 10 ** (len(str(most)) - 1)
    round_number = most // leading_place * leading_place
    raise BraziersError(
        f"A row for each of {runs * fights:,} fights needs about {needed / 1e9:.2f} GB of memory, "
        f"and {spare / 1e9:.2f} GB is free here. Ask for at most {round_number:,} fights, or pass "
        "table=False to simulate or compare."
    )
