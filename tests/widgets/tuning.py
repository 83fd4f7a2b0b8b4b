"""A tuner's Python half, edited as its page does."""

from braziers_widgets.pages.tuner.controls import editable
from tests.widgets.page import ask, eventually

ESTIMATES = "braziers_widgets.pages.tuner.estimates"


def tune(tuning, controls, speak=ask):
    parts = {key: part for key, part in controls.items() if key != "ruleset"}
    return speak(tuning, "tune", **parts)


def take(tuning, design):
    tune(tuning, editable(design))


def edit(tuning, speak=ask, name=None, **rules):
    controls = tuning._tuned["design"]
    changes = {"name": name or controls["name"], "rules": controls["rules"] | rules}
    return tune(tuning, controls | changes, speak)


def record(tuning, speak=ask, **fields):
    blank = {"revision": tuning._tuned["revision"], "hypothesis": "", "verdict": ""}
    return speak(tuning, "record", **blank | fields)


def is_current(tuning):
    return tuning._estimate.get("revision") == tuning._tuned["revision"]


def refined(tuning):
    """The last estimate of the design as it is tuned, with the second player's if there is one."""

    def is_done():
        estimate = tuning._estimate
        assert "problem" not in estimate, estimate
        is_last = estimate.get("other") if tuning._setup["second"] else estimate.get("isFinal")
        return is_last and estimate["revision"] == tuning._tuned["revision"]

    eventually(is_done)
    return tuning._estimate
