"""Writes that the system refuses, for a moment or for good."""

import os
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

import braziers as bz
from braziers import files
from braziers.sim import kept_trainings

ACCESS_DENIED, SHARING_VIOLATION = 5, 32


def hold(monkeypatch, name, code, times):
    """As Windows refuses to replace a file while another program has it open."""
    replace, refusals = Path.replace, iter(range(times))

    def held(source, target):
        if Path(target).name == name and next(refusals, None) is not None:
            refusal = PermissionError(13, "Access is denied")
            refusal.winerror = code
            raise refusal
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)


@pytest.mark.parametrize("code", [ACCESS_DENIED, SHARING_VIOLATION])
def test_a_file_that_is_held_for_a_moment_is_saved(monkeypatch, code):
    bz.load("wells").save("boss.toml")
    hold(monkeypatch, "boss.toml", code, times=3)
    bz.load("wells").replace(enemy_hp=77).save("boss.toml")
    assert bz.load("boss.toml").enemy.hp == 77


def test_a_file_that_stays_held_is_named_and_nothing_changes(monkeypatch, tmp_path):
    paths = [tmp_path / "boss.toml", tmp_path / "cards.csv"]
    files.write_together(dict.fromkeys(paths, "old"), bz.DesignError)
    hold(monkeypatch, "cards.csv", SHARING_VIOLATION, times=10**6)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    with pytest.raises(bz.DesignError, match=r"cards\.csv: another program has it open.*Close"):
        files.write_together(dict.fromkeys(paths, "new"), bz.DesignError)
    assert {path: path.read_text() for path in tmp_path.iterdir()} == dict.fromkeys(paths, "old")


@contextmanager
def disk_that_fills(after):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (after, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
def training(tmp_path, monkeypatch):
    monkeypatch.setattr(kept_trainings, "folder", lambda: tmp_path)
    return kept_trainings.Training(np.random.default_rng(1).random((100, 100), np.float32))


def test_a_training_that_cannot_be_written_leaves_no_file(tmp_path, training):
    with disk_that_fills(after=1_000):
        kept_trainings.keep("key", training)
    assert list(tmp_path.iterdir()) == []
    assert kept_trainings.kept("key") is training


def test_a_draft_that_a_killed_process_left_is_removed_later(tmp_path, training):
    old, being_written = tmp_path / ".a.tmp", tmp_path / ".b.tmp"
    old.touch()
    being_written.touch()
    os.utime(old, (0, 0))
    kept_trainings.keep("key", training)
    assert set(tmp_path.iterdir()) == {being_written, tmp_path / "key.npz"}
