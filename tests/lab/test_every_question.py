"""What holds for every kind of question: it draws, stores, repeats, stops and runs on a cluster."""

import json
import pickle
import re
import threading
from functools import cache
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
from tests.journal.journals import STORED, of_kind
from tests.lab.support import QUIET, one_shot
from tests.lab.test_report import Page

NAMED = bz.load("wells").replace(name="<i>Mine</i>")

QUESTIONS = {
    "simulate": lambda **o: bz.simulate(NAMED, **o),
    "compare": lambda **o: bz.compare(NAMED, "braziers", bot_b="random", **o),
    "line": lambda **o: bz.sweep(NAMED, pour=[2, 3], measure="turns", **o),
    "dice": lambda **o: bz.sweep(NAMED, number_die=[[1, 2], [1, "blank"]], **o),
    "heatmap": lambda **o: bz.sweep(NAMED, rerolls_pour=[True, False], enemy_hp=[60, 70], **o),
    "tune": lambda **o: bz.tune(NAMED, "pour", win_rate=0.5, between=(2, 4), **o),
    "report": lambda **o: bz.report(one_shot(name=NAMED.name), expert_fights=0, **o),
}
each_kind = pytest.mark.parametrize("kind", QUESTIONS)

TINY = one_shot(name=NAMED.name)
LONGER = {"vary": {"turn_limit": (1, 2)}, "want": {"win_rate": (0.5, 0.8)}, "offers": 1}
OF_A_WHOLE_GAME = {
    "balance": lambda **o: bz.balance(TINY, **LONGER, bot="greedy", **o),
    "matchups": lambda **o: bz.matchups(TINY, [TINY, TINY.replace(enemy_hp=5)], **o),
    "card_values": lambda **o: bz.card_values(TINY, "Dart", bot="greedy", **o),
    "exploits": lambda **o: bz.exploits(TINY, bot="greedy", **o),
    "feel": lambda **o: bz.feel(TINY, **o),
}
"""They are tested for what their own files leave out."""
EVERY = QUESTIONS | OF_A_WHOLE_GAME


@cache
def answer(kind):
    return EVERY[kind](fights=60, **QUIET)


def stored(result):
    text = json.dumps(to_data(as_result(result)), allow_nan=False, sort_keys=True)
    return Answer.model_validate(json.loads(text))


@each_kind
def test_it_draws_itself_with_a_valid_chart_and_names_its_bot(kind):
    result = as_result(answer(kind))
    html = result._repr_html_()
    assert "<svg" in html
    assert "<i>" not in html
    assert result.chart().to_dict()
    assert "learner" in result.sentence


@each_kind
def test_in_a_cell_its_chart_is_an_image_and_so_is_its_journal_entrys(kind):
    """Untrusted notebooks drop inline SVG."""
    for drawn in (answer(kind), bz.Journal().record(answer(kind))):
        page = Page(drawn._repr_html_())
        [source] = page.links
        assert "svg" not in page.tags
        assert fromstring(unquote(source.removeprefix("data:image/svg+xml,"))).findall(".//{*}text")


@each_kind
def test_its_journal_entry_has_the_same_chart(kind):
    bz.Journal().record(answer(kind))
    own, read_back = (each.chart().to_dict() for each in (answer(kind), bz.Journal()[0]))
    assert json.loads(json.dumps(read_back)) == json.loads(json.dumps(own))


@pytest.mark.parametrize("kind", ["simulate", "compare", "sweep", "tune", "report"])
def test_it_and_its_journal_entry_say_how_its_design_differs(kind):
    design = bz.load("braziers").replace(rupture_recoil=2, turn_limit=1)
    few = {"fights": 5, **QUIET}
    result = {
        "simulate": lambda: bz.simulate(design, **few),
        "compare": lambda: bz.compare(design, design.replace(player_hp=60), **few),
        "sweep": lambda: bz.sweep(design, enemy_hp=[1, 2], **few),
        "tune": lambda: bz.tune(design, "enemy_hp", win_rate=0.5, between=(1, 2), **few),
        "report": lambda: bz.report(design, bot="greedy", expert_fights=0, **few),
    }[kind]()
    shown = [each._repr_html_() for each in (result, bz.Journal().record(result))]
    if kind == "report":
        shown += [result.to_html(), result.sections.damage._repr_html_()]
    for page in shown:
        assert re.search("iffers from the default: [^<]*rupture_recoil 4 → 2", page)


@pytest.mark.parametrize("energies", [("base_energy", "roll_cost"), ("roll_cost", "base_energy")])
def test_a_heatmap_with_unplayable_cells_keeps_its_axes_in_order(energies):
    values = {"base_energy": [1, 2, 3], "roll_cost": [0, 1, 2, 3]}
    result = bz.sweep("braziers", {name: values[name] for name in energies}, fights=5, **QUIET)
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


@pytest.mark.parametrize("kind", ["simulate", "line"])
def test_dollar_signs_in_a_name_are_kept_from_mathjax(kind):
    assert "mathjax_ignore" in answer(kind)._repr_html_().partition(">")[0]


@each_kind
def test_even_one_fight_can_be_drawn_stored_and_checked(kind):
    result = QUESTIONS[kind](fights=1, **QUIET)
    assert "<svg" in result._repr_html_()
    assert still_holds(stored(result), result).identical


@each_kind
def test_asked_again_from_json_it_gives_the_same_answer(kind):
    data = stored(answer(kind))
    again = ask_again(data, threads=1, progress=False)
    assert stored(again) == data
    assert repr(again) == repr(answer(kind))
    assert still_holds(data, again)[:2] == (True, True)


def test_fresh_seeds_hold_and_a_real_change_does_not():
    data = stored(bz.simulate(one_shot(), **QUIET))
    assert still_holds(data, ask_again(data, seed=2))[:2] == (True, False)
    check = still_holds(data, bz.simulate(one_shot(empty_roll="lowest_occupied"), **QUIET))
    assert (check.holds, check.moved) == (False, ("Win rate",))


def test_a_tuning_holds_if_its_value_does_though_the_search_settles_elsewhere():
    """Every one of these values gives 2 in 5."""
    options = {"win_rate": 0.4, "between": (5, 10), "fights": 3000, **QUIET}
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


@each_kind
def test_it_can_be_stopped(kind):
    stop = threading.Event()
    threading.Timer(0.05, stop.set).start()
    with pytest.raises(bz.Stopped):
        QUESTIONS[kind](fights=1_000_000, stop=stop, **QUIET)


@pytest.mark.parametrize("kind", OF_A_WHOLE_GAME)
def test_a_whole_games_answer_can_be_copied_and_its_question_stopped(kind):
    assert stored(pickle.loads(pickle.dumps(answer(kind)))) == stored(answer(kind))
    (stop := threading.Event()).set()
    with pytest.raises(bz.Stopped):
        EVERY[kind](fights=60, stop=stop, **QUIET)


def test_a_cluster_gives_identical_answers(monkeypatch):
    kinds = ["compare", "heatmap", "tune", "report"]
    kinds += ["balance", "matchups", "card_values", "exploits"]  # `feel` has a test of its own.
    expected = {kind: stored(answer(kind)) for kind in kinds}
    monkeypatch.delattr("braziers.sim.run.play_on_threads")
    local = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    with (
        LocalCluster(n_workers=1, processes=False, protocol="tcp", **local) as cluster,
        Client(cluster) as client,
    ):
        for kind, data in expected.items():
            assert stored(EVERY[kind](fights=60, client=client, **QUIET)) == data
