"""A long question gives a rough answer first, refines it, and keeps what it has when stopped."""

import json
import threading

import pytest
from jupyter_client.manager import run_kernel

import braziers as bz
from braziers.cli import main
from braziers.lab import trials
from braziers.lab.result import to_data, unfinished
from braziers.render import progress
from braziers.render.progress import Progress
from tests.lab.examples import EXAMPLES, FIGHTS, TINY, TYPES

OPTIONS = {"fights": FIGHTS, "seed": 1}
WITH_DRAFTS = [*(kind for kind in TYPES if kind != "simulate"), "heatmap"]


class Watcher:
    """Keeps each line and each preview, and calls `then` after so many previews."""

    def __init__(self, previews=0, then=None):
        self.lines, self.previews, self.after, self.then = [], [], previews, then

    def draw(self, words, part):
        self.lines.append(words)

    def preview(self, result):
        self.previews.append(result)
        if len(self.previews) == self.after:
            self.then()

    def erase(self):
        pass


def interrupt():
    raise KeyboardInterrupt


@pytest.fixture(autouse=True)
def _every_question_is_long(monkeypatch):
    monkeypatch.setattr(trials, "LONG", -1)
    monkeypatch.setattr(trials, "DRAWING_SHARE", float("inf"))
    monkeypatch.setattr(progress, "PAUSE", 0)


@pytest.mark.parametrize("kind", WITH_DRAFTS)
def test_it_says_how_long_it_will_take_and_its_previews_change_nothing(kind, monkeypatch):
    with Progress(True, watcher := Watcher()):
        result = EXAMPLES[kind](**OPTIONS)
    assert any(line.endswith(" s left") for line in watcher.lines)
    assert watcher.previews
    assert not any(each.finished for each in watcher.previews)
    assert result.finished
    assert not to_data(result)["rough"]
    monkeypatch.setattr(trials, "LONG", float("inf"))
    assert to_data(result) == to_data(EXAMPLES[kind](progress=False, **OPTIONS))


@pytest.mark.parametrize("kind", WITH_DRAFTS)
def test_an_interrupt_gives_the_rough_answer_which_can_be_drawn_and_recorded(kind):
    with Progress(True, Watcher(1, interrupt)), pytest.warns(match="unfinished"):
        result = EXAMPLES[kind](**OPTIONS)
    assert not result.finished
    assert result.sentence.startswith("This was stopped")
    pages = [drawn._repr_html_() for drawn in (result, bz.Journal().record(result))]
    assert all("∞" not in page and "was stopped" in page for page in pages)
    if kind == "playtest":  # Its headlines are people's figures, which no bot refines.
        assert result.by_design["learner_low", "casual_low"].rows() == [(None, None)]
    else:
        assert all(each.estimate.is_rough for each in result.headlines)
        assert all(page.count("≈") > 1 for page in pages)


@pytest.mark.parametrize("kind", [kind for kind in WITH_DRAFTS if kind != "playtest"])
def test_rough_figures_give_no_finding(kind):
    """A playtest's findings are about people's fights, which are never rough."""
    with Progress(True, Watcher(1, interrupt)), pytest.warns(match="unfinished"):
        assert EXAMPLES[kind](**OPTIONS).findings == ()


def test_a_stop_keeps_the_exact_figures_so_far_and_marks_the_rest():
    stop = threading.Event()
    with Progress(True, Watcher(2, stop.set)), pytest.raises(bz.Stopped) as stopped:
        EXAMPLES["sweep"](stop=stop, **OPTIONS)
    exact, *rest = stopped.value.result.headlines
    assert exact.estimate == bz.simulate(TINY.replace(turn_limit=1), **OPTIONS).win_rate
    assert to_data(stopped.value.result)["rough"] == [each.name for each in rest]


def test_no_verdict_rests_on_a_rough_figure():
    stop = threading.Event()
    with Progress(True, Watcher(6, stop.set)), pytest.raises(bz.Stopped) as stopped:
        EXAMPLES["report"](stop=stop, **OPTIONS)
    rows = stopped.value.result.table["verdict", "effect", "low", "high"].rows()
    found = {(verdict == "rough", bz.Estimate(*effect).is_rough) for verdict, *effect in rows}
    assert found == {(True, True), (False, False)}
    assert "≈" in stopped.value.result.to_html()


def test_an_interrupt_before_any_answer_is_an_interrupt(monkeypatch):
    monkeypatch.setattr(trials.Trials, "rough", lambda *_: interrupt())
    with pytest.raises(KeyboardInterrupt):
        EXAMPLES["sweep"](**OPTIONS)


def test_an_interrupted_command_prints_what_it_has_and_fails(capsys):
    with Progress(True, Watcher(1, interrupt)):
        status = main(["compare", "braziers", "--set", "enemy_hp=60", "--fights", "50", "--json"])
    assert (status, json.loads(capsys.readouterr().out)["finished"]) == (130, False)


SLOW = bz.Bot("expert", budget=8)
WITH_A_SLOW_BOT = {
    "compare": lambda **o: bz.compare(TINY, TINY, bot_b=SLOW, **o),
    "card_values": lambda **o: EXAMPLES["card_values"](bot=SLOW, **o),
}


@pytest.mark.parametrize("kind", WITH_A_SLOW_BOT)
def test_a_slow_bot_and_a_quick_one_have_a_rough_answer_together(kind):
    with Progress(True, watcher := Watcher()):
        result = WITH_A_SLOW_BOT[kind](fights=40, seed=1)
    assert result.finished
    assert all(each.estimate.is_rough for each in watcher.previews[0].headlines)


def test_an_answer_that_was_stopped_with_no_rough_figure_is_still_unfinished_in_a_journal():
    with Progress(True, Watcher(2, interrupt)), pytest.warns(match="unfinished"):
        result = EXAMPLES["exploits"](**OPTIONS)
    journal = bz.Journal()
    entry = journal.record(result)
    assert entry.rough == ()
    assert "(unfinished)" in repr(entry)
    assert journal.search("unfinished") == [entry]
    assert journal.rerun(entry, progress=False).status == "unconfirmed"


def test_a_rerun_cannot_confirm_rough_figures():
    with Progress(True, Watcher(1, interrupt)), pytest.warns(match="unfinished"):
        result = EXAMPLES["skill_curve"](**OPTIONS)
    rerun = (journal := bz.Journal()).rerun(journal.record(result), progress=False)
    assert (rerun.status, rerun.holds) == ("unconfirmed", False)


def test_an_interrupted_rerun_does_not_say_that_the_entry_holds():
    entry = (journal := bz.Journal()).record(EXAMPLES["skill_curve"](**OPTIONS))
    with (
        Progress(True, Watcher(1, interrupt)),
        pytest.warns(match="unfinished"),
        pytest.raises(KeyboardInterrupt),
    ):
        journal.rerun(entry)


def test_a_stopped_reports_page_says_so_though_it_has_found_an_exploit():
    easy = bz.load("braziers").replace(enemy_hp=5)
    result = bz.report(easy, bot="greedy", expert_fights=0, **OPTIONS)
    assert result.exploits.found
    assert "was stopped" in unfinished(result, is_stopped=True).to_html()


def test_an_interrupt_in_a_notebook_keeps_the_answer_and_cancels_the_cells_that_wait():
    cell = """if True:
        import braziers as bz
        from braziers.lab import trials

        def interrupted(*_):
            raise KeyboardInterrupt

        trials.LONG, trials.Trials.run = -1, interrupted
        result = bz.sweep("braziers", enemy_hp=[60, 70], bot="random", fights=10)"""
    with run_kernel() as client:
        client.execute(cell)
        client.execute("went_on = True")
        statuses = []
        while len(statuses) < 2:
            reply = client.get_shell_msg(timeout=300)
            if reply["msg_type"] == "execute_reply":  # A slow start leaves other replies waiting.
                statuses.append(reply["content"]["status"])
        check = "assert not result.finished and 'went_on' not in globals()"
        statuses.append(client.execute(check, reply=True, timeout=60)["content"]["status"])
    assert statuses == ["error", "aborted", "ok"]
