import signal
from unittest.mock import patch

import pytest

from braziers.rulesets import RULESETS
from braziers.sim.training import FIGHTS as SHIPPED_FIGHTS
from tests.support import TRAINING_FIGHTS

# A shell's background job starts with Ctrl-C ignored, and the tests of Interrupt would never end.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(params=list(RULESETS))
def ruleset(request):
    return request.param


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    """Boards autosave beside the notebook, so each test works in a folder of its own."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True, scope="session")
def _short_trainings():
    """The shipped weights do most of the work, and a test of learning itself gives a budget."""
    with patch("braziers.sim.training.FIGHTS", TRAINING_FIGHTS):
        yield


@pytest.fixture
def shipped_training():
    """Trainings of the length that users get."""
    with patch("braziers.sim.training.FIGHTS", SHIPPED_FIGHTS):
        yield
