import threading

import pytest

from braziers.sim import kept_trainings, training


@pytest.fixture
def may_train(tmp_path, monkeypatch):
    """No training is kept from earlier, and each one waits while this event is clear."""
    monkeypatch.setattr(kept_trainings, "folder", lambda: tmp_path / "kept")
    kept_trainings._recent.clear()
    gate, run = threading.Event(), training.TrainingTask.run

    def held(task):
        while not task.halted:
            if gate.wait(0.01):
                return run(task)
        return None

    monkeypatch.setattr(training.TrainingTask, "run", held)
    yield gate
    gate.set()
