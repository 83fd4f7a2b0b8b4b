"""The kernel's half of "Balance for me"."""

import re
import threading

import pytest

import braziers as bz
from braziers.design.variables import variable_named
from braziers.lab.trials import Trials
from braziers_widgets import tuner
from tests.lab.support import NO_REROLL, one_shot
from tests.widgets.page import ask, eventually, refusal
from tests.widgets.tuning import ESTIMATES, edit, refined, take, tune

BALANCING = "braziers_widgets.pages.tuner.balancing"
TURNS = {"name": "turn_limit", "low": "1", "high": "3"}
WINS = {"player": "", "name": "win_rate", "low": "58", "high": "70"}


@pytest.fixture(autouse=True)
def _few_fights(monkeypatch):
    monkeypatch.setattr(f"{BALANCING}.FIGHTS", 1000)
    monkeypatch.setattr(f"{ESTIMATES}.QUICK_BOTS_AT", (200, 3000))
    monkeypatch.setattr(f"{ESTIMATES}.LEARNER_AT", (1000,))


@pytest.fixture
def tuning():
    return tuner(one_shot(), bot=NO_REROLL, seed=1)


def ended(tuning):
    eventually(lambda: "progress" not in tuning._balance)
    assert "problem" not in tuning._balance
    return tuning._balance


def searched(tuning, vary, want=(WINS,)):
    ask(tuning, "balance", vary=vary, want=list(want))
    return [offer["words"] for offer in ended(tuning)["offers"]]


def apply(tuning, words):
    tune(tuning, ask(tuning, "with_offer", words=words))


def test_it_offers_a_design_without_taking_it_and_records_the_search(tuning):
    """Two turns at 2 in 5 win 64%."""
    assert "no finished search" in refusal(tuning, "record_balance", hypothesis="", verdict="")
    [words] = searched(tuning, [TURNS])
    assert ask(tuning, "with_offer", words=words)["rules"]["turn_limit"] == 2
    assert tuning.design == one_shot()
    ask(tuning, "record_balance", hypothesis="Longer is easier", verdict="")
    assert (bz.Journal()[0].kind, bz.Journal()[0].hypothesis) == ("balance", "Longer is easier")


def test_when_nothing_is_found_it_shows_the_trade_off(tuning):
    short = {"player": "", "name": "turns", "low": "1", "high": ""}
    searched(tuning, [TURNS], [WINS, short])
    assert "pull against each other" in tuning._balance["finding"]
    assert tuning._balance["chart"]["title"] == "The trade-off"


def test_apply_keeps_all_that_was_invented_since_the_search_began(tuning):
    ask(tuning, "balance", vary=[TURNS], want=[WINS])
    invented = (
        one_shot(name="Mine", player_hp=33)
        .with_status("Heat", "Deal 1 more damage.")
        .with_new_card("Nettle", "jal", does="Apply 3 Poison. Gain 1 Heat.")
        .with_house_rule("Bell", "When you roll, heal 1.")
        .with_trait("Hide", "Take 1 less damage.")
    )
    take(tuning, invented)
    [offer] = ended(tuning)["offers"]
    assert (tuning._balance["applied"], tuning._balance["isOfAnotherDesign"]) == ([False], True)
    apply(tuning, offer["words"])
    assert tuning.design == invented.replace(turn_limit=2)
    assert (tuning._balance["applied"], tuning._balance["isOfAnotherDesign"]) == ([True], True)


DART = {"name": "Dart.does.1", "low": "9", "high": "10"}
SOME_WINS = WINS | {"low": "36", "high": "48"}


@pytest.fixture
def two_ways():
    """The Dart is 1 short of a kill, which it or the enemy can make up."""
    design = one_shot().with_card("Dart", damage=0, does="Deal 9 damage.")
    tuning = tuner(design, bot=NO_REROLL, seed=1)
    words = searched(tuning, [DART, DART | {"name": "enemy_hp"}], [SOME_WINS])
    assert sorted(words)[:2] == ["Dart.does.1 from 9 to 10", "enemy_hp from 10 to 9"]
    return tuning


def test_one_offer_takes_the_place_of_another(two_ways):
    offers = two_ways.balancing.offers
    for offer in (*offers, offers[0]):
        apply(two_ways, offer.words)
        assert two_ways.design == offer.design
        assert two_ways._balance["applied"] == [each is offer for each in offers]
        assert not two_ways._balance["isOfAnotherDesign"]


@pytest.mark.parametrize(
    "change",
    [
        lambda design: design.replace(cards=[]),
        lambda design: design.with_card("Dart", name="Arrow"),
        lambda design: design.with_card("Dart", does="Heal 2. Deal 9 damage."),
    ],
    ids=["removed", "renamed", "reworded"],
)
def test_an_offer_whose_setting_has_gone_is_refused(two_ways, change):
    take(two_ways, changed := change(two_ways.design))
    complaint = refusal(two_ways, "with_offer", words="Dart.does.1 from 9 to 10")
    assert complaint.startswith("Nothing was changed: Dart.does.1 has been removed, renamed or")
    apply(two_ways, "enemy_hp from 10 to 9")
    assert two_ways.design == changed.replace(enemy_hp=9)


def test_an_offer_that_is_no_longer_listed_is_not_taken_for_the_one_in_its_place(tuning):
    [words] = searched(tuning, [TURNS])
    searched(tuning, [TURNS], [WINS | {"low": "73", "high": "84"}])
    assert "has just been replaced" in refusal(tuning, "with_offer", words=words)


def test_an_answer_is_of_another_design_after_any_change_but_a_name(tuning):
    searched(tuning, [TURNS])
    for changes, is_other in [
        ({"name": "Mine"}, False),
        ({"player_hp": 9}, True),
        ({"player_hp": 50, "turn_limit": 2}, False),
    ]:
        edit(tuning, **changes)
        assert tuning._balance["isOfAnotherDesign"] == is_other


@pytest.mark.parametrize(
    ("bot", "ends", "fights"),
    [(None, ("50", "70"), 1000), ("greedy", ("50", "70"), 1000), ("greedy", ("57", "63"), 4000)],
)
def test_after_apply_the_large_figure_is_the_offers(bot, ends, fights):
    """For the narrow target, the offer has had to play more fights than usual."""
    tuning = tuner("braziers", bot=bot, seed=1)
    enemy = {"name": "enemy_hp", "low": "70", "high": "105"}
    [words] = searched(tuning, [enemy], [WINS | {"low": ends[0], "high": ends[1]}])
    apply(tuning, words)
    [score], estimate = tuning._balance["offers"][0]["scores"], refined(tuning)
    assert (estimate["tuned"]["rate"], estimate["fights"]) == (score["estimate"], fights)


def stopped_before_run(tuning, number, monkeypatch):
    """Search, and stop it as it comes to play a design in full for the `number`th time."""
    runs, run, reached = [], Trials.run, threading.Event()

    def held(trials, trial):
        runs.append(trial)
        if len(runs) == number:
            reached.set()
            trials.options.stop.wait(180)
        return run(trials, trial)

    monkeypatch.setattr(Trials, "run", held)
    ask(tuning, "balance", vary=[TURNS, DART | {"name": "Dart.copies", "low": "1"}], want=[WINS])
    assert reached.wait(180)
    ask(tuning, "stop_balance")
    assert ended(tuning)["isStopped"]
    assert "no finished search" in refusal(tuning, "record_balance", hypothesis="", verdict="")
    return tuning._balance


@pytest.fixture
def long_search(monkeypatch):
    monkeypatch.setattr("braziers.lab.trials.LONG", 0)
    monkeypatch.setattr("braziers.render.progress.PAUSE", 0)


def test_a_search_that_is_stopped_with_no_answer_yet_keeps_its_question(tuning, monkeypatch):
    view = stopped_before_run(tuning, 1, monkeypatch)
    assert (view["plan"]["want"], "offers" in view, tuning.balancing) == ([WINS], False, None)


@pytest.mark.usefixtures("long_search")
def test_stop_keeps_a_design_that_was_only_screened_and_marks_it_rough(tuning, monkeypatch):
    view = stopped_before_run(tuning, 2, monkeypatch)
    [closest] = view["offers"]
    assert (view["found"], closest["isRough"]) == (False, True)
    assert re.fullmatch(r"≈\d+%", closest["scores"][0]["estimate"])
    apply(tuning, closest["words"])
    assert tuning.design == tuning.balancing.closest.design != one_shot()


@pytest.mark.usefixtures("long_search")
def test_stop_keeps_an_offer_that_was_found(tuning, monkeypatch):
    view = stopped_before_run(tuning, 3, monkeypatch)
    [offer] = view["offers"]
    assert (view["found"], offer["isRough"], offer["scores"][0]["met"]) == (True, False, True)


@pytest.mark.usefixtures("long_search")
def test_a_search_says_how_long_is_left(tuning):
    seen = []
    tuning.observe(lambda change: seen.append(change.new.get("progress")), "_balance")
    searched(tuning, [TURNS])
    [*_, last] = (each for each in seen if each and "turn_limit = 2" in each["words"])
    assert re.fullmatch(r"Playing turn_limit = 2, about \d+ (s|min) left", last["words"])
    assert 0 < last["part"] < 1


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
