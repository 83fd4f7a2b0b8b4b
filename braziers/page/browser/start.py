"""What `src/page/python.ts` calls."""

import pickle
from collections.abc import Callable
from pathlib import Path

from braziers.page.browser.free_play import FreePlay
from braziers.page.browser.playtest import Playtest
from braziers.page.browser.setup import Setup
from braziers.page.browser.shelf import Storage


def start(setup_file: str, storage: Storage) -> Callable[[str], str]:
    """A function that answers the page's commands. The setup comes from the page itself."""
    setup: Setup = pickle.loads(Path(setup_file).read_bytes())
    host = Playtest(setup, storage, setup.plan) if setup.plan else FreePlay(setup, storage)
    return host.receive
