import threading

import pytest

from braziers.sim import kept_trainings, training


@pytest.fixture
def may_train(tmp_path, monkeypatch):
    """No training is kept from earlier, and each one waits while this event is clear."""
    monkeypatch.setattr(kept_trainings, "folder", lambda: tmp_path / "kept")
    kept_trainings._recent.clear()
    gate, take = threading.Event(), training.Course.take

    def held(course):
        while not course.halted:
            if gate.wait(0.01):
                return take(course)
        return None

    monkeypatch.setattr(training.Course, "take", held)
    yield gate
    gate.set()
