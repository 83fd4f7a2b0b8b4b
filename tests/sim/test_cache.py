"""Kernels follow the code that the process really has, and no fault of the cache stops a run."""

import errno
import os
import sys
from pathlib import Path
from types import ModuleType

import numba
import pytest
from numba.core import caching

import braziers as bz
from braziers.bots.learner.policy import choose_by_network
from braziers.compiler import kernels
from braziers.compiler.bridge import Bridge
from braziers.compiler.kernel_types import Grid
from braziers.compiler.snapshot import Snapshot
from braziers.rulesets.four_braziers import resolution
from braziers.sim.fight_loop import add_row, play_fights
from tests.sim.support import simulate
from tests.test_files import disk_that_fills

TINY = """
FACTOR = 2

def scaled(number: int) -> int:
    return number * FACTOR

def kernel(number: int) -> int:
    return scaled(number) + 1
"""


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """A kernel that compiles in a moment, with its cache in a folder of its own."""
    module, path = ModuleType("braziers.compiler.tiny"), tmp_path / "tiny.py"
    path.write_text(TINY)
    exec(compile(TINY, str(path), "exec"), vars(module))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(kernels, "_by_ruleset", {})
    return module


def kernel():
    return kernels.kernels_for("braziers").get(sys.modules["braziers.compiler.tiny"].kernel)


def in_a_new_process():
    """The kernel's answer for 10, and whether it came from the disk."""
    kernels._by_ruleset.clear()
    return kernel()(10), bool(kernel().stats.cache_hits)


def key_of(source):
    return Bridge(Snapshot("braziers")).prepared(source).__qualname__


def wrapped(original):
    return lambda *arguments: original(*arguments) + 5


CHANGES = {
    "function": (lambda tiny: (tiny, "scaled", lambda number: number * 3), 31),
    "constant": (lambda tiny: (tiny, "FACTOR", 4), 41),
    "code": (lambda tiny: (tiny.scaled, "__code__", (lambda number: -number).__code__), -9),
    "wrapper": (lambda tiny: (tiny, "scaled", wrapped(tiny.scaled)), 26),
    "default": (lambda tiny: (tiny, "scaled", lambda number, by=7: number * by), 71),
}


@pytest.mark.parametrize("before", ["cold", "on disk", "in use"])
@pytest.mark.parametrize("change", CHANGES)
def test_a_replacement_takes_effect_and_leaves_no_trace(tiny, change, before):
    replacement, expected = CHANGES[change]
    if before != "cold":
        assert kernel()(10) == 21
    if before == "on disk":
        kernels._by_ruleset.clear()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(*replacement(tiny))
        assert kernel()(10) == tiny.kernel(10) == expected
    assert kernel()(10) == 21
    assert in_a_new_process() == (21, True)


@pytest.mark.parametrize(
    ("source", "replaced", "value"),
    [
        (play_fights, "braziers.sim.bins.EXACT", 128),
        (play_fights, "braziers.compiler.legal_moves.BITS", 9),
        (play_fights, "braziers.compiler.fights.copy_pile", lambda source, target: None),
        (choose_by_network, "braziers.bots.learner.search.HORIZON", 9),
        (choose_by_network, "braziers.bots.hiding.conceal", lambda fight: None),
        (choose_by_network, "braziers.bots.learner.evaluation.unpack", lambda move: None),
        (choose_by_network, "braziers.rulesets.four_braziers.resolution.PERCENT", 200),
    ],
)
def test_a_kernels_key_covers_each_package_that_it_calls(source, replaced, value, monkeypatch):
    before = key_of(source)
    assert key_of(source) == before
    monkeypatch.setattr(replaced, value)
    assert key_of(source) != before


def test_a_kernels_key_covers_the_types_that_its_callees_take(monkeypatch):
    before = key_of(play_fights)
    monkeypatch.setitem(add_row.__annotations__, "rows", Grid)
    assert key_of(play_fights) != before


def test_a_rule_replaced_during_a_compile_does_not_get_into_it(tiny):
    class Meddler(numba.core.event.Listener):
        def on_start(self, event):
            tiny.FACTOR = 9

        def on_end(self, event):
            pass

    with numba.core.event.install_listener("numba:compile", Meddler()):
        kernel()
    tiny.FACTOR = 2
    assert in_a_new_process() == (21, True)


def test_a_replacement_that_cannot_compile_is_explained(tiny):
    tiny.scaled = lambda number: number.bit_length_squared
    with pytest.raises(
        bz.BraziersError, match=r"(?s)test_cache.*cannot be compiled.*bit_length_sq"
    ):
        kernel()


def test_a_run_gives_no_more_fights_once_the_code_of_its_rules_has_changed(monkeypatch):
    run = simulate("braziers", bot="random")
    monkeypatch.setattr(resolution, "PERCENT", 200)
    for use in (run.game, run.more):
        with pytest.raises(bz.BraziersError, match="rules has changed since this run"):
            use(1)


def flipped(data):
    """One bit of the machine code, which is still a valid pickle."""
    at = data.index(b"\x7fELF") + 70 if b"\x7fELF" in data else len(data) // 2
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.mark.parametrize(
    ("suffix", "damage"),
    [
        ("nbi", lambda data: b""),
        ("nbc", lambda data: b""),
        ("nbi", lambda data: data[:40]),
        ("nbc", lambda data: data[: len(data) // 2]),
        ("nbc", flipped),
    ],
)
def test_a_damaged_file_is_compiled_again_and_mended(tiny, tmp_path, suffix, damage):
    kernel()
    (path,) = tmp_path.rglob(f"*.{suffix}")
    path.write_bytes(damage(path.read_bytes()))
    assert [in_a_new_process(), in_a_new_process()] == [(21, False), (21, True)]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_disk_that_takes_nothing_leaves_a_run_uncached(
    tiny, tmp_path, monkeypatch, code, is_damaged
):
    def refusing(path, mode):
        if "w" in mode:
            raise OSError(code, "No room")
        return Path(path).open(mode)

    if is_damaged:
        kernel()
        next(tmp_path.rglob("*.nbi")).write_bytes(b"")
    monkeypatch.setattr(caching, "open", refusing, raising=False)
    assert in_a_new_process() == (21, False)


def test_a_kernel_that_cannot_be_written_leaves_no_index_to_it(tiny, tmp_path):
    """numba writes the small index first, and it would point at any older file of that name."""
    with disk_that_fills(after=3_000):
        assert kernel()(10) == 21
    assert {path.suffix for path in (tmp_path / "cache").rglob("*.*")} <= {".lock"}


def test_a_draft_that_a_killed_compile_left_is_removed_by_a_later_one(tiny, tmp_path):
    kernel()
    (kept,) = tmp_path.rglob("*.nbc")
    draft = kept.with_name(f"{kept.name}.tmp.0123456789abcdef")
    kept.rename(draft)
    os.utime(draft, (0, 0))
    assert in_a_new_process() == (21, False)
    assert (kept.exists(), draft.exists()) == (True, False)
