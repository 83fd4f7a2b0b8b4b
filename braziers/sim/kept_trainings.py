"""Keeps trainings in memory and on disk. It only saves time, so no fault stops a run."""

import threading
from collections import OrderedDict
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
from platformdirs import user_cache_path

from braziers.bots.learner.network import Floats
from braziers.bots.learner_state import HIDDEN_UNITS
from braziers.compiler.records import Integers
from braziers.errors import BraziersError
from braziers.files import discard_abandoned, write_together

IN_MEMORY, ON_DISK = 32, 1_000


class Training(NamedTuple):
    """A trained network and its learning curve. The default is for a bot that has neither."""

    network: Floats = np.zeros((0, HIDDEN_UNITS), np.float32)
    curve: Integers = np.zeros((0, 2), np.int64)
    """For each stage, the fights that were played and those that were won."""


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


def kept(key: str) -> Training | None:
    if training := _recent.get(key):
        return remember(key, training)
    path = folder() / f"{key}.npz"
    try:
        with path.open("rb") as file, np.load(file) as stored:
            training = Training(**stored)
    except Exception:  # It is missing, or its checksum shows damage, which can raise anything.
        return None
    with suppress(OSError):
        path.touch()
    return remember(key, training)


def keep(key: str, training: Training) -> None:
    """On disk, the least recently used trainings are deleted to make room."""
    remember(key, training)
    packed = BytesIO()
    np.savez_compressed(packed, network=training.network, curve=training.curve)
    with suppress(OSError, BraziersError):
        discard_abandoned(folder())
        write_together({folder() / f"{key}.npz": packed.getvalue()}, BraziersError)
        by_age = sorted(folder().glob("*.npz"), key=lambda path: path.stat().st_mtime)
        for path in by_age[:-ON_DISK]:
            path.unlink()
