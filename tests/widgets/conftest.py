import threading

import pytest

from braziers.background import check
from braziers.sim import kept_trainings, training


@pytest.fixture
def may_train(tmp_path, monkeypatch):
    """No training is kept from earlier, and each one waits while this event is clear."""
    monkeypatch.setattr(kept_trainings, "folder", lambda: tmp_path / "kept")
    kept_trainings._recent.clear()
    gate, run = threading.Event(), training.Trainings.run

    def held(trainings, options):
        while not gate.wait(0.01):
            check(options.stop)
        return run(trainings, options)

    monkeypatch.setattr(training.Trainings, "run", held)
    yield gate
    gate.set()
