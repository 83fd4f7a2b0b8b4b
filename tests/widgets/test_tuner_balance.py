import pytest

import braziers as bz
from braziers.design.variables import variable_named
from braziers_widgets import tuner
from tests.lab.support import NO_REROLL, one_shot
from tests.widgets.page import ask, eventually, refusal

TURNS = {"name": "turn_limit", "low": "1", "high": "3"}
WINS = {"player": "", "name": "win_rate", "low": "58", "high": "70"}


@pytest.fixture
def tuning(monkeypatch):
    monkeypatch.setattr("braziers_widgets.pages.tuner.balancing.FIGHTS", 1000)
    return tuner(one_shot(), bot=NO_REROLL, seed=1)


def test_it_offers_a_design_without_taking_it_and_records_the_search(tuning):
    """Two turns at 2 in 5 win 64%."""
    assert "no finished search" in refusal(tuning, "record_balance", hypothesis="", verdict="")
    ask(tuning, "balance", vary=[TURNS], want=[WINS])
    [offer] = eventually(lambda: tuning._balance.get("offers"))
    assert offer["design"]["rules"]["turn_limit"] == 2
    assert tuning.design == one_shot()
    ask(tuning, "record_balance", hypothesis="Longer is easier", verdict="")
    assert (bz.Journal()[0].kind, bz.Journal()[0].hypothesis) == ("balance", "Longer is easier")


def test_when_nothing_is_found_it_shows_the_trade_off(tuning):
    short = {"player": "", "name": "turns", "low": "1", "high": ""}
    ask(tuning, "balance", vary=[TURNS], want=[WINS, short])
    eventually(lambda: "progress" not in tuning._balance)
    assert "pull against each other" in tuning._balance["finding"]
    assert tuning._balance["chart"]["title"] == "The trade-off"


def test_a_stopped_search_keeps_its_question_and_has_no_answer(tuning):
    ask(tuning, "balance", vary=[TURNS], want=[WINS])
    ask(tuning, "stop_balance")
    assert tuning._balance["finding"].startswith("Stopped")
    assert tuning._balance["plan"] == {"vary": [TURNS], "want": [WINS]}
    assert tuning.balancing is None


@pytest.mark.parametrize(
    ("vary", "want", "complaint"),
    [
        ([], [WINS], "Add a setting"),
        ([TURNS, TURNS], [WINS], "listed twice"),
        ([TURNS | {"high": "many"}], [WINS], "turn_limit: give two numbers"),
        ([TURNS | {"name": "Gone.damage"}], [WINS], "not a setting"),
        ([TURNS], [WINS | {"high": "170"}], "win_rate: give two percentages"),
        ([TURNS], [WINS | {"name": "dead_turns"}], "win chance"),
    ],
)
def test_a_bad_question_is_refused_at_once(tuning, vary, want, complaint):
    assert complaint in refusal(tuning, "balance", vary=vary, want=want)
    assert tuning._balance == {}


def test_every_setting_on_offer_has_a_range_that_it_allows(ruleset):
    design = bz.load(f"{ruleset}-expansion")
    settings = ask(tuner(design), "choices")["settings"]
    assert any(".does." in each["name"] for each in settings)
    for each in filter(lambda each: each["isNumber"], settings):
        variable = variable_named(design, each["name"])
        low, high = (variable.checked(float(each[end])) for end in ("low", "high"))
        assert low <= variable.current <= high
