"""Pages for tests that need no browser."""

import os
import pickle
from pathlib import Path

import pytest

from braziers.errors import BraziersError
from braziers.page.pages import setup_to_play, setup_to_test
from braziers.page.runtime import runtime_files
from braziers.play.replay import played_of
from braziers.playtests.analysis.contents import read_file
from tests.page.tabs import Storage, Tab


def opened(setup, storage=None):
    path = Path(f"{setup.id}.setup").absolute()
    path.write_bytes(pickle.dumps(setup))
    return Tab(path, Storage() if storage is None else storage)


def free_play(design, storage=None):
    return opened(setup_to_play(design, bands=None), storage)


def joined(designs, player="Bot 1", storage=None, seed=5):
    tab = opened(setup_to_test(designs, seed), storage)
    tab.ask("join", player=player)
    return tab


def fights_in(path):
    found = list(read_file(path, path.name))
    assert [each.problem for each in found] == [""] * len(found)
    return [(each.replay, played_of(each.replay)) for each in found]


def pyodide():
    """It is downloaded once. Without a connection, the tests that need it are skipped."""
    try:
        return runtime_files()
    except BraziersError as fault:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(fault))
