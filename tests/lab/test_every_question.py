"""What holds for every kind of question: it draws, stores, repeats, stops and runs on a cluster."""

import json
import pickle
import re
import threading
from urllib.parse import unquote
from xml.etree.ElementTree import fromstring

import pytest
import vl_convert
from distributed import Client, LocalCluster

import braziers as bz
from braziers.journal import exchange
from braziers.lab.answer import Answer
from braziers.lab.ask_again import ask_again, still_holds
from braziers.lab.result import to_data
from braziers.lab.run_result import as_result
from braziers.sim import training
from tests.journal.journals import STORED, of_kind
from tests.lab.examples import EXAMPLES, FIGHTS, REPEATABLE, TYPES, answer
from tests.lab.support import QUIET, one_shot
from tests.lab.test_report import Page


def stored(result):
    text = json.dumps(to_data(as_result(result)), allow_nan=False, sort_keys=True)
    return Answer.model_validate(json.loads(text))


@pytest.mark.parametrize("kind", TYPES)
def test_each_question_asks_the_learner_and_has_one_finding_for_each_subject(kind):
    result = as_result(answer(kind))
    assert (result.question.kind, result.question.bot) == (kind, bz.Bot("learner"))
    assert len({each.subject for each in result.findings}) == len(result.findings)


@pytest.mark.parametrize("example", REPEATABLE)
def test_it_and_its_journal_entry_show_the_same_valid_chart_as_an_image(example):
    """Untrusted notebooks drop inline SVG."""
    result, journal = answer(example), bz.Journal()
    journal.record(result)
    own, read_back = (each.chart().to_dict() for each in (result, journal[0]))
    assert json.loads(json.dumps(read_back)) == json.loads(json.dumps(own))
    for html in (result._repr_html_(), journal[0]._repr_html_()):
        page = Page(html)
        [source] = page.links
        assert "svg" not in page.tags
        assert fromstring(unquote(source.removeprefix("data:image/svg+xml,"))).findall(".//{*}text")
        assert "<i>" not in html
        if example != "matchups":  # It has too many designs to say how each differs.
            assert "iffers from the default: " in html


def test_a_reports_page_and_its_sections_say_how_its_design_differs():
    report = answer("report")
    for page in (report.to_html(), report.sections.damage._repr_html_()):
        assert "iffers from the default: " in page


def test_a_result_and_its_entry_name_the_setting_that_differs_from_the_default():
    design = bz.load("braziers").replace(rupture_recoil=2)
    result = bz.sweep(design, enemy_hp=[1, 2], bot="greedy", fights=5, **QUIET)
    for drawn in (result, bz.Journal().record(result)):
        assert re.search("iffers from the default: [^<]*rupture_recoil 4 → 2", drawn._repr_html_())


@pytest.mark.parametrize("kind", [kind for kind in TYPES if kind != "simulate"])
def test_a_copied_answer_is_the_same_and_reading_it_starts_no_training(kind, monkeypatch):
    result = pickle.loads(pickle.dumps(answer(kind)))
    monkeypatch.setattr(training, "Trainings", lambda *_: pytest.fail("It asked for a training."))
    assert to_data(result) == to_data(answer(kind))
    for figure in [result, *getattr(result, "sections", {}).values()]:
        read = [getattr(figure, name) for name in dir(figure) if not name.startswith("_")]
        assert figure.sentence in [each for each in read if isinstance(each, str)]


@pytest.mark.parametrize("energies", [("base_energy", "roll_cost"), ("roll_cost", "base_energy")])
def test_a_heatmap_with_unplayable_cells_keeps_its_axes_in_order(energies):
    values = {"base_energy": [1, 2, 3], "roll_cost": [0, 1, 2, 3]}
    result = bz.sweep(
        "braziers", {name: values[name] for name in energies}, bot="greedy", fights=5, **QUIET
    )
    across, up = (values[name] for name in energies)
    axes = [", ".join(map(str, each)) for each in (across, reversed(up))]
    for drawn in (result, bz.Journal().record(result)):
        svg = vl_convert.vegalite_to_svg(drawn.chart().to_dict())
        assert re.findall(r"-axis titled [^:]*: ([\d, ]+)", svg) == axes
        assert svg.count(">–</text>") == 3


def test_an_entrys_table_is_in_the_units_of_its_sentence():
    text = Page(of_kind(bz.Journal(STORED), "compare")._repr_html_()).text
    assert "Loss rate" + "17.9%" + "12.2%" + "−5.8 points (−7.5 to −4.1)" in text


def test_a_journals_page_draws_each_entry_as_it_comes(monkeypatch):
    drawn, article = [], exchange.entry_html
    monkeypatch.setattr(exchange, "entry_html", lambda *given: drawn.append(0) or article(*given))

    def entries():
        for number, entry in enumerate(bz.Journal(STORED)):
            assert len(drawn) == number
            yield entry

    page = exchange.page_text(entries(), ["a.json is empty"])
    assert (page.count("<article"), page.count("<svg")) == (6, 6)
    assert "6 entries" in page
    assert "a.json is empty" in page


@pytest.mark.parametrize("kind", ["simulate", "sweep"])
def test_dollar_signs_in_a_name_are_kept_from_mathjax(kind):
    assert "mathjax_ignore" in answer(kind)._repr_html_().partition(">")[0]


@pytest.mark.parametrize("example", REPEATABLE)
def test_even_one_fight_can_be_drawn_stored_and_checked(example):
    result = EXAMPLES[example](fights=1, **QUIET)
    assert "<svg" in result._repr_html_()
    assert still_holds(stored(result), result).identical


@pytest.mark.parametrize("example", REPEATABLE)
def test_asked_again_from_json_it_gives_the_same_answer(example):
    data = stored(answer(example))
    again = ask_again(data, threads=1, progress=False)
    assert stored(again) == data
    assert repr(again) == repr(answer(example))
    assert still_holds(data, again)[:2] == (True, True)


def test_fresh_seeds_hold_and_a_real_change_does_not():
    data = stored(bz.simulate(one_shot(), **QUIET))
    assert still_holds(data, ask_again(data, seed=2))[:2] == (True, False)
    check = still_holds(data, bz.simulate(one_shot(empty_roll="lowest_occupied"), **QUIET))
    assert (check.holds, check.moved) == (False, ("Win rate",))


def test_a_tuning_holds_if_its_value_does_though_the_search_settles_elsewhere():
    """Every one of these values gives 2 in 5."""
    options = {"win_rate": 0.4, "between": (5, 10), "bot": "greedy", "fights": 3000, **QUIET}
    first, second = (bz.tune(one_shot(enemy={"hp": hp}), "enemy_hp", **options) for hp in (5, 10))
    assert first.value != second.value
    assert still_holds(stored(first), second).holds


def test_a_tuning_is_checked_at_its_own_value_though_the_search_never_tries_it():
    """The dart wins 2 in 5 against 10 HP or fewer, and never against more."""
    options = {"win_rate": 0.4, "between": (1, 500), "fights": 500, **QUIET}
    first = bz.tune(one_shot(enemy={"hp": 5}), "enemy_hp", **options)
    same, weaker = (
        bz.tune(one_shot(enemy={"hp": 400}).with_card("Dart", damage=damage), "enemy_hp", **options)
        for damage in (10, 1)
    )
    assert first.closest not in same.table["enemy_hp"]
    assert still_holds(stored(first), same).holds
    assert not still_holds(stored(first), weaker).holds


def test_a_users_bot_is_stored_by_name_and_must_be_passed_in():
    def first(view, moves):
        return moves[0]

    def last(view, moves):
        return moves[-1]

    data = stored(bz.compare(one_shot(), one_shot(), bot=first, bot_b=last, fights=20, **QUIET))
    with pytest.raises(bz.BraziersError, match='"first" is stored by name only'):
        ask_again(data)
    with pytest.raises(bz.BraziersError, match='"last" is stored by name only'):
        ask_again(data, bot=first)
    assert stored(ask_again(data, bot=(first, last))) == data
    with pytest.raises(bz.BraziersError, match="Pass no bot"):
        ask_again(stored(answer("simulate")), bot=first)


def test_two_bots_of_one_name_must_both_be_passed():
    first, last = (lambda view, moves: moves[0]), (lambda view, moves: moves[-1])
    data = stored(bz.compare(one_shot(), one_shot(), bot=first, bot_b=last, fights=20, **QUIET))
    with pytest.raises(bz.BraziersError, match="stored by name only"):
        ask_again(data, bot=first)
    assert stored(ask_again(data, bot=(first, last))) == data


@pytest.mark.parametrize("kind", ["simulate", "two rulesets", "sweep", "tune", "report"])
def test_it_can_be_stopped_while_it_plays(kind):
    stop = threading.Event()
    threading.Timer(0.05, stop.set).start()
    with pytest.raises(bz.Stopped):
        EXAMPLES[kind](fights=1_000_000, stop=stop, **QUIET)


@pytest.mark.parametrize("kind", TYPES)
def test_it_can_be_stopped_before_it_starts(kind):
    stop = threading.Event()
    stop.set()
    with pytest.raises(bz.Stopped):
        EXAMPLES[kind](fights=FIGHTS, stop=stop, **QUIET)


def test_a_cluster_gives_identical_answers(monkeypatch):
    expected = {kind: stored(answer(kind)) for kind in TYPES if kind in REPEATABLE}
    monkeypatch.delattr("braziers.sim.run.play_on_threads")
    local = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    with (
        LocalCluster(n_workers=1, processes=False, protocol="tcp", **local) as cluster,
        Client(cluster) as client,
    ):
        for kind, data in expected.items():
            assert stored(EXAMPLES[kind](fights=FIGHTS, client=client, **QUIET)) == data
