"""The mutation run counts a mutant as caught only if a test fails or never ends."""

import time
from types import SimpleNamespace

from tests.mutation import __main__ as mutation


def test_many_slow_tests_do_not_pass_for_an_endless_loop(monkeypatch):
    clock = SimpleNamespace(seconds=0)
    monkeypatch.setattr(mutation, "time", SimpleNamespace(process_time=lambda: clock.seconds))

    def slow_test():
        clock.seconds += mutation.ENDLESS - 1
        time.sleep(0.3)  # Long enough for the watcher to look at the clock.

    assert not mutation.is_caught([SimpleNamespace(function=slow_test)] * 2)
