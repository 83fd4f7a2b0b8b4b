"""Keeps trainings in memory and on disk. It only saves time, so no fault stops a run."""

import threading
from collections import OrderedDict
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
from platformdirs import user_cache_path

from braziers.bots.learner.network import Floats
from braziers.bots.learner.pretrained import WEIGHTS_FOLDER
from braziers.bots.learner_state import HIDDEN_UNITS
from braziers.compiler.kernels import kernels_for
from braziers.compiler.records import Integers
from braziers.compiler.snapshot import Snapshot
from braziers.errors import BraziersError
from braziers.files import discard_abandoned, write_together
from braziers.sim.digests import digest, ruleset_code

IN_MEMORY, ON_DISK = 12, 500


class Training(NamedTuple):
    """Trained networks end to end, and their learning curve. The default is for a bot with none."""

    network: Floats = np.zeros((0, HIDDEN_UNITS), np.float32)
    curve: Integers = np.zeros((0, 3), np.int64)
    """For each stage: its fights, its wins, and its values of their openings, in `PARTS` of 1."""


_recent: OrderedDict[str, Training] = OrderedDict()
_lock = threading.Lock()


def folder() -> Path:
    return user_cache_path("braziers", appauthor=False) / "learner"


def remember(key: str, training: Training) -> Training:
    with _lock:
        _recent[key] = training
        _recent.move_to_end(key)
        if len(_recent) > IN_MEMORY:
            _recent.popitem(last=False)
    return training


def read(path: Path) -> Training:
    with path.open("rb") as file, np.load(file) as stored:
        return Training(stored["network"].astype(np.float32), stored["curve"])


def packed(training: Training, rules: str = "") -> bytes:
    """A trained network has been rounded to half precision, so this loses nothing."""
    file, halves = BytesIO(), training.network.astype(np.float16)
    np.savez_compressed(file, network=halves, curve=training.curve, rules=rules)
    return file.getvalue()


def shipped_path(ruleset: str) -> Path:
    return WEIGHTS_FOLDER / f"{ruleset}_default.npz"


def rules_digest(ruleset: str) -> str:
    return digest(ruleset_code(ruleset)["rules"])


def shipped_training(ruleset: str) -> Training | None:
    """The default design's under seed 0, unless a rule has been replaced since it was made.

    `tools/train_learner.py` makes it like any other design's.
    """
    return shipped_for(kernels_for(ruleset).snapshot)


@lru_cache(maxsize=8)
def shipped_for(snapshot: Snapshot) -> Training | None:
    ruleset = snapshot.ruleset.name
    if not (path := shipped_path(ruleset)).exists():
        return None
    with np.load(path) as stored:
        is_current = stored["rules"] == rules_digest(ruleset)
    return read(path) if is_current else None


def kept(key: str) -> Training | None:
    if training := _recent.get(key):
        return remember(key, training)
    path = folder() / f"{key}.npz"
    try:
        training = read(path)
    except Exception:  # It is missing, or its checksum shows damage, which can raise anything.
        return None
    with suppress(OSError):
        path.touch()
    return remember(key, training)


def keep(key: str, training: Training) -> None:
    """On disk, the least recently used trainings are deleted to make room."""
    remember(key, training)
    with suppress(OSError, BraziersError):
        discard_abandoned(folder())
        write_together({folder() / f"{key}.npz": packed(training)}, BraziersError)
        by_age = sorted(folder().glob("*.npz"), key=lambda path: path.stat().st_mtime)
        for path in by_age[:-ON_DISK]:
            path.unlink()
